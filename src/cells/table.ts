import QuickLRU from "quick-lru";
import { checkDeadline } from "../math/deadline";
import { isBlank, type Matrix, matrixOf, plainOf } from "./cell";
import { attempt, badInput, CellError, orThrow } from "./errors";
import { type FieldSet, isKnown, Labels, type TableKind } from "./labels";
import { checkLimit, LIMITS } from "./limits";
import { type FieldLine, fieldLines } from "./lines";
import { isKorean } from "./names";
import { checkNoTotal, isAside, nameAt } from "./non-records";
import { cellFor, labelOf, orient } from "./orientation";
import { type Entry, type FieldCell, recordReader } from "./record";
import { inEachLanguage, type Language } from "./wording";

/** A larger range is not worth the memory that its key would hold on to. */
const LARGEST_REMEMBERED = 400_000;

/** Calls share a table that was read before, so neither it nor its records may be changed. */
export interface Table<T> {
  argument: string;
  /** A bad record is its error, and a blank one between two others, a heading or a note is undefined. */
  slots: readonly (T | CellError | undefined)[];
  recordsLie: "across" | "down";
  /** That of most of its labels, and so of a report on it. */
  language: Language;
  labelled: ReadonlySet<string>;
}

/** Reads one kind of labelled table. `build` makes a record of an entry; what it throws is said of that record. */
export class TableReader<Fields extends FieldSet, T> {
  private readonly labels: Labels;
  /** Excel sends a fresh copy of a table with every call that uses it. */
  private readonly recent = new QuickLRU<string, Table<T>>({ maxSize: 4 });

  constructor(
    readonly kind: TableKind<Fields>,
    private readonly build: (entry: Entry<Fields>) => T,
  ) {
    this.labels = new Labels(kind);
  }

  /** Throws if the table as a whole is wrong. `name` is the argument's, where it is not the usual one. */
  read(argument: unknown, name: string = this.kind.argument): Table<T> {
    const table = this.readIfTable(argument, name);
    if (table) return table;
    // An error in place of the whole table, as from a deleted range, passes through.
    orThrow(plainOf(matrixOf(argument, name).cells[0]?.[0], { en: name, ko: name }));
    throw this.lacksLabels(name);
  }

  /** Undefined if the range has no known label, for an argument that may be a table or something else. */
  readIfTable(argument: unknown, name: string = this.kind.argument): Table<T> | undefined {
    const matrix = matrixOf(argument, name);
    const key = matrix.rows * matrix.columns > LARGEST_REMEMBERED ? undefined : JSON.stringify(matrix.cells);
    const table = (key === undefined ? undefined : this.recent.get(key)) ?? this.readAnew(matrix, name);
    if (table && key !== undefined) this.recent.set(key, table);
    return table && { ...table, argument: name };
  }

  /** A record whose fields are known, as a form's are, so that there is nothing to guess. */
  readRecord(name: string, cells: readonly FieldCell[]): T | CellError {
    return recordReader(this.kind.fields, new Set(cells.map(({ key }) => key)), this.build)(name, cells);
  }

  /** How many known labels the range has, and half of one more if it has all that it needs: for telling kinds apart. */
  likeness(argument: unknown): number {
    const oriented = orient(matrixOf(argument, this.kind.argument), this.labels);
    const meanings = oriented?.lines.map((line) => this.labels.meaningOf(String(labelOf(oriented, line)))) ?? [];
    const keys = new Set(meanings.flatMap((meaning) => (isKnown(meaning) ? meaning.key : [])));
    return keys.size + (this.labels.areEnough(keys) ? 0.5 : 0);
  }

  private readAnew(matrix: Matrix, argument: string): Table<T> | undefined {
    const oriented = orient(matrix, this.labels);
    if (!oriented) return undefined;
    const lines = attempt(() => fieldLines(oriented, this.labels));
    if (lines instanceof CellError) throw lines.within(argument);
    const labelled = new Set(lines.map(({ key }) => key));
    if (!this.labels.areEnough(labelled)) throw this.lacksLabels(argument);

    const filled = oriented.positions.filter((position) =>
      lines.some(({ line }) => !isBlank(oriented.cell(line, position))),
    );
    const positions = filled.filter((position) => !isAside(oriented, lines, position, this.kind));
    checkLimit(positions.length, LIMITS.records, { en: `records in ${argument}`, ko: `${argument}의 레코드` });
    const first = filled[0] ?? 0;
    if (positions.length === 0 && !this.kind.mayBeEmpty) throw noRecords(argument);
    checkNoTotal(oriented, lines, positions, { ...this.kind, argument });

    const slots = new Array<T | CellError | undefined>((filled.at(-1) ?? -1) - first + 1).fill(undefined);
    const recordOf = recordReader(this.kind.fields, labelled, this.build);
    positions.forEach((position, index) => {
      checkDeadline();
      const name = nameAt(oriented, lines, position) || `${this.kind.noun} ${index + 1}`;
      // Some hosts send an empty line as zeros, so a line of nothing else holds no typed 0.
      const cells = lines.map(({ key, field, line, scale, saysPercent, hasValues }) => {
        return { key, scale, saysPercent, cell: hasValues ? cellFor(field, oriented.cell(line, position)) : "" };
      });
      const record = recordOf(name, cells);
      slots[position - first] = record instanceof CellError ? record.within(name) : record;
    });
    return { argument, slots, recordsLie: oriented.recordsLie, language: languageOfLabels(lines), labelled };
  }

  private lacksLabels(argument: string): CellError {
    const { needs, fields } = this.kind;
    const { en, ko } = inEachLanguage((language) => {
      const [and, or] = language === "en" ? [" and ", ", or "] : [", ", " 또는 "];
      return needs.map((set) => set.map((key) => `"${fields[key]?.label[language]}"`).join(and)).join(or);
    });
    return badInput({
      en: `${argument} must be a table that has the label ${en}. Select its labels (the first column or row) with its values.`,
      ko: `${argument}에는 ${ko} 항목이 있는 표가 필요합니다. 항목 이름(첫 열이나 첫 행)과 값을 함께 선택하세요.`,
    });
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

function noRecords(argument: string): CellError {
  return badInput({
    en: `${argument} has labels but no values. Select the values with their labels.`,
    ko: `${argument}에 항목 이름만 있고 값이 없습니다. 값과 항목 이름을 함께 선택하세요.`,
  });
}
