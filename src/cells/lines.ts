import { isBlank } from "./cell";
import { badInput, type CellError, orThrow } from "./errors";
import type { Field } from "./fields";
import type { KnownLabel, Labels } from "./labels";
import { checkLimit, LIMITS } from "./limits";
import { nameKey } from "./names";
import { hasValues, isWords, labelOf, valuesFit, type Orientation } from "./orientation";
import { quote } from "./wording";

/** A line of a table that holds a field. */
export interface FieldLine {
  line: number;
  /** As typed; "" for a line of names that no known label heads. */
  label: string;
  key: string;
  field: Field;
  scale: number;
}

interface Line {
  line: number;
  label: string;
  meaning: KnownLabel | undefined;
  hasValues: boolean;
}

/** At most this many edits from a label, an unknown corner is more likely a slip than a heading for names. */
const SLIPS = 2;
/** These head a line of names even if the names are numbers. */
const CORNERS = new Set(["stat", "stats", "label", "field", "item", "항목", "구분", "스탯", "능력치"].map(nameKey));
/** A long list repeats a few labels. */
const REMEMBERED_LABELS = 1_000;
const LABELS = { en: "labels", ko: "항목" };

/** Says which field each line holds, leaves out titles, headings and notes, and refuses the rest. */
export function fieldLines(table: Orientation, labels: Labels): FieldLine[] {
  const lines = withoutLabelTitles(table, withoutHeadings(classify(table, labels)));
  const firstField = lines.findIndex(({ meaning }) => meaning);
  const isNamed = lines.some(({ meaning }) => meaning?.key === "name");
  const leading = lines.slice(0, Math.max(0, firstField));
  const [names, stray] = withoutTitles(table, leading, isNamed);

  const found: FieldLine[] = [];
  if (names && (isNamed || !couldBeNames(table, names, labels))) throw unknownLine(table, names, labels);
  if (stray) throw unknownLine(table, stray, labels);
  if (names) found.push({ line: names.line, label: "", key: "name", field: labels.kind.fields.name, scale: 1 });

  const firstLabels = new Map<string, string>();
  for (const entry of lines.slice(leading.length)) {
    const { line, label, meaning } = entry;
    if (!meaning) throw unknownLine(table, entry, labels);
    const { key, field } = meaning;
    const earlier = firstLabels.get(key);
    if (earlier !== undefined && !field.list) throw repeated(field, earlier, label);
    firstLabels.set(key, label);
    found.push({ line, label, key, field, scale: orThrow(meaning.scale) });
  }
  return found;
}

function classify(table: Orientation, labels: Labels): Line[] {
  const meanings = new Map<string, ReturnType<Labels["meaningOf"]>>();
  const lines: Line[] = [];
  for (const line of table.lines) {
    const label = orThrow(labelOf(table, line));
    const meaning = meanings.get(label) ?? labels.meaningOf(label);
    if (meanings.size < REMEMBERED_LABELS) meanings.set(label, meaning);
    if (meaning !== "skipped") lines.push({ line, label, meaning, hasValues: hasValues(table, line) });
    checkLimit(lines.length, LIMITS.labelledLines, LABELS);
  }
  return lines;
}

/** A known label without values is a field of zeros, unless the field is also given elsewhere: then it is a heading. */
function withoutHeadings(lines: Line[]): Line[] {
  const given = new Set(lines.filter((line) => line.hasValues).map((line) => line.meaning?.key));
  const paired = new Set(
    lines.flatMap(({ label, meaning, hasValues }) => (hasValues && meaning?.field.keepsBlanks ? nameKey(label) : [])),
  );
  return lines.filter(({ label, meaning, hasValues }) => {
    // In a paired list an empty line holds its place, so that the next is not paired with the wrong entry.
    if (hasValues || (meaning?.field.keepsBlanks && paired.has(nameKey(label)))) return true;
    return meaning !== undefined && meaning.key !== "name" && !given.has(meaning.key) && given.add(meaning.key);
  });
}

/** A title may happen to be a label, such as "Capacity". Its place gives it away: set apart, over the line of names. */
function withoutLabelTitles(table: Orientation, lines: Line[]): Line[] {
  const first = lines.findIndex(({ hasValues }) => hasValues);
  const top = lines[first];
  if (!top || (top.meaning && top.meaning.key !== "name")) return lines;
  return lines.filter(({ line }, index) => index >= first || (top.label !== "" && !hasGapAfter(table, line)));
}

/** Of the lines before the first known label, drops the titles. The first that is left should be the line of names. */
function withoutTitles(table: Orientation, leading: Line[], isNamed: boolean): Line[] {
  const records = table.positions.length;
  const isOverBlankCorner = !isNamed && leading.at(-1)?.label === "";
  const hasNamesBelow = isNamed || isOverBlankCorner || CORNERS.has(nameKey(leading.at(-1)?.label ?? ""));
  let isSetApart = false;
  const kept = [...leading].reverse().filter(({ line, label }, fromEnd) => {
    const values = valuesOf(table, line);
    const [isPartial, isAllWords] = [values.length < records, values.every(isWords)];
    const isOneCell = label === "" && values.length === 1 && isAllWords && (isNamed || isPartial);
    if (fromEnd === 0 && !isNamed) return !(isOneCell && hasGapAfter(table, line));
    isSetApart ||= hasGapAfter(table, line);
    return !(
      isOneCell ||
      // Group headings, over the names.
      (label === "" && isAllWords && hasNamesBelow) ||
      (isSetApart && (isAllWords || isPartial)) ||
      (isOverBlankCorner && isPartial && label !== "")
    );
  });
  return kept.reverse();
}

function hasGapAfter({ positions, labelPosition, cell }: Orientation, line: number): boolean {
  return [labelPosition, ...positions].every((position) => isBlank(cell(line + 1, position)));
}

/** Taking a misspelt first label for the corner would drop its values without a word. */
function couldBeNames(table: Orientation, { line, label }: Line, labels: Labels): boolean {
  if (label === "" || CORNERS.has(nameKey(label))) return true;
  if (!valuesOf(table, line).some(isWords)) return false;
  return !labels.vocabulary.nearest(label).some(({ term, slips }) => {
    const field = labels.kind.fields[term.value];
    return slips <= SLIPS && field !== undefined && field.kind !== "text" && valuesFit(table, line, field);
  });
}

function valuesOf(table: Orientation, line: number): unknown[] {
  return table.positions.map((position) => table.cell(line, position)).filter((cell) => !isBlank(cell));
}

function unknownLine(table: Orientation, { line, label }: Line, labels: Labels): CellError {
  if (label !== "") return labels.refuse(label);
  const [en, ko] = table.recordsLie === "across" ? ["Row", "행"] : ["Column", "열"];
  return badInput({
    en: `${en} ${line + 1} of the range has values but no label. Give it one, or # to skip it.`,
    ko: `범위의 ${line + 1}번째 ${ko}에 값은 있는데 항목 이름이 없습니다. 이름을 붙이거나, 건너뛰려면 #을 넣으세요.`,
  });
}

function repeated({ label }: Field, first: string, second: string): CellError {
  return badInput({
    en: `${label.en} is given twice, as ${quote(first)} and ${quote(second)}. Keep one, or put # before the other to skip it.`,
    ko: `${label.ko} 항목이 두 번 나옵니다(${quote(first)}, ${quote(second)}). 하나만 남기거나, 건너뛸 쪽 앞에 #을 붙이세요.`,
  });
}
