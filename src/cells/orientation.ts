import { isBlank, type Matrix, plainOf } from "./cell";
import { CellError } from "./errors";
import { type Field, isNumberField } from "./fields";
import { headsNotes, isKnown, type Labels } from "./labels";
import { parseNumber } from "./numbers";
import { readValue } from "./values";

/** A table seen with its labels one way: a line holds a label, then that field's value at each record's position. */
export interface Orientation {
  recordsLie: "across" | "down";
  /** Those that are not blank, in order. */
  lines: number[];
  labelPosition: number;
  /** Those after the labels that are not blank, in order. */
  positions: number[];
  cell(line: number, position: number): unknown;
}

/** Enough of a table to tell which way it lies, so that a huge one costs no more. */
const SAMPLE = { titles: 20, lines: 2_000, values: 100 };
const LONE_DASH = /^\s*[$£€]?\s*[-‐–—−－]\s*$/;
/** A lone dash is blank, but neither a typed 0 nor one of the empty cells beside a heading. */
const DASH = { basicValue: "" };
const FREE = /^\s*(free|무료)\s*$/i;
const LABEL = { en: "A label", ko: "항목 이름" };

/** Finds the row or column of labels: the one with the most known labels whose values fit them. */
export function orient({ cells }: Matrix, labels: Labels): Orientation | undefined {
  const { rows, columns } = filledLines(cells);
  const orientations = [
    ...candidates({ recordsLie: "across", lines: rows, cell: (line, at) => undashed(cells[line]?.[at]) }, columns),
    ...candidates({ recordsLie: "down", lines: columns, cell: (line, at) => undashed(cells[at]?.[line]) }, rows),
  ];
  let best: { table: Orientation; score: number[] } | undefined;
  for (const table of orientations) {
    const score = scoreOf(table, labels);
    if (score && (!best || isGreater(score, best.score))) best = { table, score };
  }
  return best?.table;
}

function undashed(cell: unknown): unknown {
  return typeof cell === "string" && cell.length < 8 && LONE_DASH.test(cell) ? DASH : cell;
}

/** A cell as a field takes it from a table, where a price may be "free". */
export function cellFor(field: Field, cell: unknown): unknown {
  return typeof cell === "string" && isNumberField(field) && field.unit?.sizes.dollars && FREE.test(cell) ? 0 : cell;
}

/** A line's label as text, "" if blank. */
export function labelOf(table: Orientation, line: number): string | CellError {
  const cell = table.cell(line, table.labelPosition);
  // A title may be of any length.
  const label = typeof cell === "string" && !isBlank(cell) ? cell : plainOf(cell, LABEL);
  return label instanceof CellError ? label : label === 0 ? "" : String(label);
}

export function valuesFit(table: Orientation, line: number, field: Field, scale = 1): boolean {
  return table.positions.slice(0, SAMPLE.values).every((position) => {
    const cell = table.cell(line, position);
    if (isBlank(cell) || plainOf(cell, LABEL) instanceof CellError) return true;
    return !(readValue(field, cellFor(field, cell), LABEL, scale) instanceof CellError);
  });
}

/** A cell's text if it holds words, as a title or a name does, rather than a figure. */
export function wordsIn(cell: unknown): string | undefined {
  const plain = plainOf(cell, LABEL);
  return typeof plain === "string" && parseNumber(plain) === undefined ? plain : undefined;
}

function filledLines(cells: Matrix["cells"]): { rows: number[]; columns: number[] } {
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  for (const [row, line] of cells.entries()) {
    for (let column = 0; column < line.length; column++) {
      if (isBlank(line[column])) continue;
      rows.add(row);
      columns.add(column);
    }
  }
  return { rows: [...rows], columns: [...columns].sort((a, b) => a - b) };
}

/** The labels may lie at the first position, or at any that has only titles or group headings before it. */
function candidates(way: Pick<Orientation, "recordsLie" | "lines" | "cell">, positions: number[]): Orientation[] {
  const orientations: Orientation[] = [];
  const sample = way.lines.slice(0, SAMPLE.lines);
  for (const [index, labelPosition] of positions.slice(0, SAMPLE.titles).entries()) {
    const filled = sample.map((line) => way.cell(line, labelPosition)).filter((value) => !isBlank(value));
    orientations.push({ ...way, labelPosition, positions: positions.slice(index + 1) });
    if (filled.length === 1 || /^\s*#/.test(typeof filled[0] === "string" ? filled[0] : "")) continue;
    // Several cells could be a record, so they count as headings only in words.
    if (!filled.every(wordsIn)) break;
  }
  return orientations;
}

/** How well a reading fits, as measures of which the first matters most. Undefined if it has no known label. */
function scoreOf(table: Orientation, labels: Labels): number[] | undefined {
  const keys = new Set<string>();
  const records = { ...table, positions: table.positions.slice(0, SAMPLE.values) };
  let [fitting, unknown, skipped, hasNames] = [0, 0, 0, false];
  for (const line of table.lines.slice(0, SAMPLE.lines)) {
    const label = labelOf(table, line);
    const meaning = label instanceof CellError || label === "" ? "skipped" : labels.meaningOf(label);
    const isUnknown = (meaning === undefined || label === "") && hasValues(table, line);
    // Before any known label, such a line would be the names.
    if (isUnknown && keys.size > 0) unknown++;
    else if (isUnknown || (isKnown(meaning) && meaning.key === "name")) {
      hasNames = true;
      // Notes beside the records fit no label, and must not count against this reading.
      records.positions = records.positions.filter((position) => !headsNotes(table.cell(line, position)));
    }
    if (meaning === "skipped" && label !== "") skipped++;
    if (!isKnown(meaning)) continue;
    // Only a list's label may repeat, so many records named like one label are no sign of labels.
    if (keys.has(meaning.key) && !meaning.field.list) continue;
    keys.add(meaning.key);
    if (valuesFit(records, line, meaning.field, typeof meaning.scale === "number" ? meaning.scale : 1)) fitting++;
  }
  if (keys.size === 0) return undefined;
  if (hasNames) keys.add("name");
  const isLabelsAlone = keys.size > 1 && keys.size + skipped === table.lines.length;
  const isReadable = (table.positions.length > 0 || isLabelsAlone) && labels.areEnough(keys);
  // Of two readings that are as good, labels down a column win, and then those that lie past the most titles.
  return [Number(isReadable), fitting, -unknown, Number(table.recordsLie === "across"), table.labelPosition];
}

export function hasValues(table: Orientation, line: number): boolean {
  return table.positions.some((position) => !isBlank(table.cell(line, position)));
}

function isGreater(score: number[], other: number[]): boolean {
  const index = score.findIndex((measure, place) => measure !== other[place]);
  return (score[index] ?? 0) > (other[index] ?? 0);
}
