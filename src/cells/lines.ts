import { checkDeadline } from "../math/deadline";
import { isBlank } from "./cell";
import { badInput, type CellError, orThrow } from "./errors";
import type { Field } from "./fields";
import type { KnownLabel, Labels } from "./labels";
import { nameKey } from "./names";
import { hasValues, labelOf, valuesFit, wordsIn, type Orientation } from "./orientation";
import { quote } from "./wording";

interface Line {
  line: number;
  /** As typed; "" for a line of names that no known label heads. */
  label: string;
  meaning?: KnownLabel;
  hasValues: boolean;
}

/** A line of a table that holds a field. */
export type FieldLine = Omit<Line, "meaning"> & KnownLabel & { scale: number };

/** At most this many edits from a label, an unknown one is more likely a slip than a title. */
const SLIPS = 2;
/** These head a line of names, as a blank does, even if the names are numbers. */
const CORNERS = new Set(["stat", "stats", "label", "field", "item", "항목", "구분", "스탯", "능력치"].map(nameKey));

/** Says which field each line holds, leaves out titles, headings and notes, and refuses the rest. */
export function fieldLines(table: Orientation, labels: Labels): FieldLine[] {
  const lines = withoutLabelTitles(table, withoutHeadings(classify(table, labels)));
  const firstField = lines.findIndex(({ meaning }) => meaning);
  const leading = lines.slice(0, Math.max(0, firstField));
  const names = lines.some(({ meaning }) => meaning?.key === "name") ? undefined : lineOfNames(table, leading);
  if (names && !isCorner(names.label) && looksLikeNames(table, leading.at(-2))) throw unknownLine(table, names, labels);
  for (const entry of leading) {
    checkDeadline();
    if (entry === names && isCorner(entry.label)) continue;
    if (couldHoldValues(table, entry, labels)) throw unknownLine(table, entry, labels, entry === names);
  }

  const name = { key: "name", field: labels.kind.fields.name, scale: 1, saysPercent: false };
  const found: FieldLine[] = names ? [{ ...name, line: names.line, label: "", hasValues: true }] : [];
  for (const entry of lines.slice(leading.length)) {
    const { line, label, meaning, hasValues } = entry;
    if (!meaning) throw unknownLine(table, entry, labels);
    const { key, field, scale, saysPercent } = meaning;
    const earlier = field.list ? undefined : found.find((other) => other.key === key);
    if (earlier) throw repeated(field, earlier.label, label);
    found.push({ line, label, key, field, scale: orThrow(scale), saysPercent, hasValues });
  }
  return found;
}

/** The lines that are not skipped. */
function classify(table: Orientation, labels: Labels): Line[] {
  const lines: Line[] = [];
  const skipped: string[] = [];
  for (const line of table.lines) {
    checkDeadline();
    const label = orThrow(labelOf(table, line));
    const meaning = labels.meaningOf(label);
    if (meaning !== "skipped") lines.push({ line, label, meaning, hasValues: hasValues(table, line) });
    else if (hasValues(table, line)) skipped.push(label);
  }
  const keys = new Set(lines.map(({ meaning }) => meaning?.key));
  for (const label of skipped) {
    checkDeadline();
    orThrow(labels.whyNotSkipped(label, keys));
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

/** The last line before the known labels holds the names, unless it is a centred title. */
function lineOfNames(table: Orientation, leading: Line[]): Line | undefined {
  const last = leading.at(-1);
  if (!last) return undefined;
  const isOneCell = last.label === "" && valuesOf(table, last.line).length === 1 && table.positions.length > 1;
  return isOneCell && hasGapAfter(table, last.line) ? undefined : last;
}

/** Several cells beside a blank corner. A line directly under them is a field's, rather than the names. */
function looksLikeNames(table: Orientation, entry: Line | undefined): boolean {
  return entry?.label === "" && valuesOf(table, entry.line).length > 1 && !hasGapAfter(table, entry.line);
}

function isCorner(label: string): boolean {
  return label === "" || CORNERS.has(nameKey(label));
}

function hasGapAfter({ positions, labelPosition, cell }: Orientation, line: number): boolean {
  return [labelPosition, ...positions].every((position) => isBlank(cell(line + 1, position)));
}

/** Taking such a line for a title or the names would drop its values without a word. */
function couldHoldValues(table: Orientation, { line, label }: Line, labels: Labels): boolean {
  const texts = valuesOf(table, line).map(wordsIn);
  if (texts.some((words) => words === undefined || labels.isValue(words))) return true;
  const likely = isCorner(label) ? [] : labels.vocabulary.nearest(label).filter(({ slips }) => slips <= SLIPS);
  const fields = likely.map(({ term }) => labels.kind.fields[term.value]!);
  return fields.some((field) => field.kind !== "text" && valuesFit(table, line, field));
}

function valuesOf(table: Orientation, line: number): unknown[] {
  return table.positions.map((position) => table.cell(line, position)).filter((cell) => !isBlank(cell));
}

function unknownLine(table: Orientation, { line, label }: Line, labels: Labels, mayHeadNames = false): CellError {
  if (label !== "") return labels.refuse(label, mayHeadNames);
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
