import { checkTextCells, isBlank, type Matrix, matrixOf, plainOf } from "./cell";
import { attempt, badInput, CellError, orThrow } from "./errors";
import { isNumberField, subjectOf, type ValueOf } from "./fields";
import { type FieldSet, Labels, type TableKind } from "./labels";
import { checkLimit, LIMITS } from "./limits";
import { type FieldLine, fieldLines } from "./lines";
import { isKorean } from "./names";
import { parseNumber } from "./numbers";
import { labelOf, orient, type View } from "./orientation";
import { RecentTables } from "./recent-tables";
import { totalsFault } from "./totals";
import { defaultValue, isZero, readValue } from "./values";
import { inEachLanguage, type Language } from "./wording";

export type RecordValues<Fields> = {
  -readonly [K in keyof Fields]: Fields[K] extends { list: true } ? ValueOf<Fields[K]>[] : ValueOf<Fields[K]>;
};

/** One record as the table gives it. */
export interface Entry<Fields> {
  /** Its own name, or "Build 2". `values.name` is "" for the latter. */
  name: string;
  /** Every field, with its default where the table has none. */
  values: RecordValues<Fields>;
  /** The fields whose cell is neither blank nor 0. */
  given: ReadonlySet<keyof Fields>;
  /** The fields that the table has a label for. */
  labelled: ReadonlySet<keyof Fields>;
}

/** Calls share a table that was read before, so neither it nor its records may be changed. */
export interface Table<T> {
  argument: string;
  /** A bad record is its error, and a blank one between two others is undefined. */
  slots: readonly (T | CellError | undefined)[];
  recordsLie: "across" | "down";
  /** That of most of its labels, and so of a report on it. */
  language: Language;
  labelled: ReadonlySet<string>;
}

/** Reads one kind of labelled table. `build` makes a record of an entry; what it throws is said of that record. */
export class TableReader<Fields extends FieldSet, T> {
  private readonly labels: Labels;
  private readonly recent = new RecentTables<Table<T>>();

  constructor(
    readonly kind: TableKind<Fields>,
    private readonly build: (entry: Entry<Fields>) => T,
  ) {
    this.labels = new Labels(kind);
  }

  /** Throws if the table as a whole is wrong. `name` is the argument's, where it is not the usual one. */
  read(argument: unknown, name: string = this.kind.argument): Table<T> {
    const matrix = matrixOf(argument, name);
    return { ...this.recent.get(matrix, () => this.readAnew(matrix, name)), argument: name };
  }

  /** Whether the range has any known label, for an argument that may be a table or something else. */
  recognizes(argument: unknown, name: string = this.kind.argument): boolean {
    const matrix = matrixOf(argument, name);
    return this.recent.has(matrix) || orient(matrix, this.labels) !== undefined;
  }

  /** How many known labels the range has, and half of one more if it has all that it needs: for telling kinds apart. */
  likeness(argument: unknown): number {
    const view = orient(matrixOf(argument, this.kind.argument), this.labels);
    const meanings = view?.lines.map((line) => this.labels.meaningOf(String(labelOf(view, line)))) ?? [];
    const keys = new Set(meanings.flatMap((meaning) => (typeof meaning === "object" ? meaning.key : [])));
    return keys.size + (this.labels.areEnough(keys) ? 0.5 : 0);
  }

  private readAnew(matrix: Matrix, argument: string): Table<T> {
    checkTextCells([matrix], LIMITS.textCells.table);
    const view = orient(matrix, this.labels);
    if (!view) throw firstError(matrix, argument) ?? this.lacksLabels(argument);
    const lines = attempt(() => fieldLines(view, this.labels));
    if (lines instanceof CellError) throw lines.within(argument);
    const labelled = new Set(lines.map(({ key }) => key));
    if (!this.labels.areEnough(labelled)) throw this.lacksLabels(argument);

    const positions = view.positions.filter((position) =>
      lines.some(({ line }) => !isBlank(view.cell(line, position))),
    );
    checkLimit(positions.length, LIMITS.records, { en: `records in ${argument}`, ko: `${argument}의 레코드` });
    const first = positions[0];
    if (first === undefined) throw noRecords(argument);
    const totals = totalsFault(view, lines, positions);
    if (totals) throw totals.within(argument);

    const slots = new Array<T | CellError | undefined>((positions.at(-1) ?? first) - first + 1).fill(undefined);
    const absent = this.absentValues(labelled);
    positions.forEach((position, index) => {
      slots[position - first] = this.record(view, lines, position, `${this.kind.noun} ${index + 1}`, absent, labelled);
    });
    return { argument, slots, recordsLie: view.recordsLie, language: languageOfLabels(lines), labelled };
  }

  private absentValues(labelled: Set<string>): Record<string, unknown> {
    const valueOf = (key: string, field: Fields[string]): unknown =>
      field.list ? [] : labelled.has(key) ? undefined : orThrow(defaultValue(field));
    const fields = Object.entries(this.kind.fields) as [string, Fields[string]][];
    return Object.fromEntries(fields.map(([key, field]) => [key, valueOf(key, field)]));
  }

  private record(
    view: View,
    lines: FieldLine[],
    position: number,
    numberedName: string,
    absent: Record<string, unknown>,
    labelled: Set<string>,
  ): T | CellError {
    const values = { ...absent };
    const given = new Set<string>();
    let fault: CellError | undefined;
    for (const { line, key, field, scale } of lines) {
      // After a fault only the name matters, for its message.
      if (fault && key !== "name") continue;
      const subject = subjectOf(field);
      const plain = plainOf(view.cell(line, position), subject);
      const cell = typeof plain === "string" && isNumberField(field) ? (parseNumber(plain) ?? plain) : plain;
      const isGiven = cell instanceof CellError || !isZero(cell);
      if (field.list && !isGiven) continue;
      const value = cell instanceof CellError ? cell : readValue(field, cell, subject, scale);
      if (value instanceof CellError) fault ??= value;
      else if (!field.list) values[key] = value;
      else if (given.has(key)) (values[key] as unknown[]).push(value);
      else values[key] = [value];
      if (isGiven) given.add(key);
    }
    const name = (values.name as string | undefined) || numberedName;
    const record =
      fault ?? attempt(() => this.build({ name, values: values as RecordValues<Fields>, given, labelled }));
    return record instanceof CellError ? record.within(name) : record;
  }

  private lacksLabels(argument: string): CellError {
    const { needs, fields } = this.kind;
    const { en, ko } = inEachLanguage((language) => {
      const [and, or] = language === "en" ? [" and ", ", or "] : [", ", " 또는 "];
      return needs.map((set) => set.map((key) => `"${fields[key]?.label[language]}"`).join(and)).join(or);
    });
    return badInput(
      `${argument} must be a table that has the label ${en}. Select its labels (the first column or row) with its values.`,
      `${argument}에는 ${ko} 항목이 있는 표가 필요합니다. 항목 이름(첫 열이나 첫 행)과 값을 함께 선택하세요.`,
    );
  }
}

/** Every record, for a report. Throws at a bad one, since a report may leave none out. */
export function recordsOf<T>(table: Table<T>): T[] {
  return table.slots.flatMap((slot) => (slot === undefined ? [] : [orThrow(slot)]));
}

function languageOfLabels(lines: FieldLine[]): Language {
  const labels = lines.map(({ label }) => label.replace(/[([].*/s, "")).filter((label) => label !== "");
  return labels.filter(isKorean).length * 2 > labels.length ? "ko" : "en";
}

/** An error in place of the whole table, as from a deleted range, passes through. */
function firstError({ cells }: Matrix, argument: string): CellError | undefined {
  const corner = plainOf(cells[0]?.[0], { en: argument, ko: argument });
  return corner instanceof CellError ? corner : undefined;
}

function noRecords(argument: string): CellError {
  return badInput(
    `${argument} has labels but no values. Select the values with their labels.`,
    `${argument}에 항목 이름만 있고 값이 없습니다. 값과 항목 이름을 함께 선택하세요.`,
  );
}
