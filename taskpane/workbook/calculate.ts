import { CellError, type Column, type Language, type Plain, report, type Result, resultOf } from "../../src/cells";
import type { Area, Argument, Call, LiveColumn, Reference, Section } from "../contract";

/** A formula's present result, in the area of its section that is kept for it. */
export interface Spill extends Result, Area {
  source: Call | Reference | LiveColumn;
}

/** A section with its formulas' present results, from which its size and formats follow. */
export interface Calculated extends Section {
  results: Spill[];
  /** With the room that it may grow into. */
  size: Area;
}

export interface Located {
  section: Calculated;
  /** From the section's corner. */
  area: Area;
}

/** How far past its present end a report that has nothing under it is formatted and referred to. */
const OPEN_ROWS = 40;

/** The part of a whole that `part` names; what it leaves out runs to the whole's edge. */
export function within(whole: Area, part: Partial<Area> = {}): Area {
  const { row = 0, column = 0, rows = whole.rows - row, columns = whole.columns - column } = part;
  return { row: whole.row + row, column: whole.column + column, rows, columns };
}

/** The spill that has a place for the area's first cell. */
export function spillAt({ section, area }: Located): Spill | undefined {
  const isWithin = (offset: number, count: number): boolean => offset >= 0 && offset < count;
  return section.results.find(
    ({ row, rows, column, columns }) => isWithin(area.row - row, rows) && isWithin(area.column - column, columns),
  );
}

/** What the area's first cell holds, whether typed or spilled. */
export function valueAt(located: Located): Plain | CellError {
  const [{ row, column }, spill] = [located.area, spillAt(located)];
  const typed = located.section.cells?.[row]?.[column]?.value;
  return (spill ? spill.cells[row - spill.row]?.[column - spill.column] : typed) ?? "";
}

export function valuesAt({ section, area }: Located): (Plain | CellError)[][] {
  return Array.from({ length: area.rows }, (_, row) =>
    Array.from({ length: area.columns }, (_, column) => valueAt({ section, area: within(area, { row, column }) })),
  );
}

/** The column of a table's labels. */
export function labelsOf({ section }: Reference): Reference {
  return { section, area: { columns: 1 } };
}

function partOf(section: Calculated, { line, key }: Reference): Area | undefined {
  const { cells = [], size } = section;
  const below = (column: number): Area | undefined =>
    column >= 0 && column < size.columns ? within(size, { row: 1, column, columns: 1 }) : undefined;
  if (key !== undefined) {
    const [first = []] = cells;
    if (first[1]?.key) return below(first.findIndex((label) => label.key === key));
    const row = cells.findIndex(([label]) => label?.key === key);
    return row < 0 ? undefined : within(size, { row, rows: 1, column: 1 });
  }
  if (line === undefined) return size;
  if (typeof line === "number") return below(line);
  const [headers = []] = valuesAt({ section, area: { ...size, rows: 1 } });
  return below(headers.findIndex((header) => header === line.en || header === line.ko));
}

/** What sections that may refer to one another come to, from the very cells that would be written. */
export class Calculation {
  readonly sections: Calculated[];
  private readonly done = new Map<Section, Calculated>();

  /** The sections in `open` have nothing under them. */
  constructor(
    private readonly given: readonly Section[],
    readonly language: Language,
    private readonly open: ReadonlySet<Section> = new Set(),
  ) {
    this.sections = given.map((section) => this.of(section));
  }

  of(section: Section): Calculated {
    if (!this.done.has(section)) {
      // Its formulas may read its own cells.
      this.done.set(section, { ...section, results: [], size: sizeOf(section, []) });
      this.done.set(section, this.calculate(section));
    }
    return this.done.get(section)!;
  }

  /** Undefined if its section is left out, or is a report that has no answer and so no columns. */
  locate(reference: Reference): Located | undefined {
    const named = this.given.filter((section) => section.id === reference.section).map((section) => this.of(section));
    const kept = named.filter(({ refusal }) => refusal === undefined);
    for (const section of kept) {
      const whole = partOf(section, reference);
      if (whole) return { section, area: within(whole, reference.area) };
    }
    const isUnanswered = kept.some(({ results }) => results.some(({ cells }) => cells[0]?.[0] instanceof CellError));
    if (kept.length < named.length || isUnanswered) return undefined;
    throw new Error(`There is no ${JSON.stringify(reference)}.`);
  }

  private argument(argument: Argument): unknown {
    if (typeof argument !== "object" || argument === null || Array.isArray(argument)) return argument;
    if ("live" in argument) return argument.value;
    const located = this.locate(argument)!;
    // Excel runs each link of such a chain as a separate, slow batch.
    if (spillAt(located)) throw new Error(`A function is given the result ${argument.section}.`);
    const labels = argument.withLabels ? valuesAt(this.locate(labelsOf(argument))!) : [];
    return valuesAt(located).map((line, row) => [...(labels[row] ?? []), ...line]);
  }

  private called(call: Call, isOpen: boolean): Spill {
    const { formula, args, row = 0, column = 0, room = 0, shape } = call;
    const given = args.map((argument) => this.argument(argument));
    const outcome = resultOf(formula, given);
    const [corner] = outcome.cells[0] ?? [];
    const hasNoAnswer = corner instanceof CellError && corner.code === "#N/A";
    const result = shape && hasNoAnswer ? report(this.language, shape as Column<never>[], []) : outcome;
    const rows = Math.max(room, result.cells.length + (isOpen && result.hasHeader ? OPEN_ROWS : 0));
    return { ...result, source: call, row, column, rows, columns: result.cells[0]?.length ?? 1 };
  }

  /** One column of another report, with its header. */
  private repeated(source: Reference): Spill | undefined {
    const located = this.locate(source);
    const spill = located && spillAt(located);
    if (!spill) return undefined;
    const column = located.area.column - spill.column;
    const cells = spill.cells.map((line) => line.slice(column, column + 1));
    return { ...spill, source, cells, columns: 1, formatAt: (row) => spill.formatAt(row, column) };
  }

  /** A live column is as long as the first repeated one. Only the spreadsheet knows its values. */
  private sideBySide(columns: readonly (Reference | LiveColumn)[]): Spill[] {
    const [model] = columns.flatMap((source) => ("live" in source ? [] : (this.repeated(source) ?? [])));
    if (!model) return [];
    const spills = columns.flatMap((source) => {
      if (!("live" in source)) return this.repeated(source) ?? [];
      const cells = model.cells.map((_, row) => [row === 0 ? source.header : source.sample]);
      return { ...model, source, cells, formatAt: () => source.format ?? "auto" };
    });
    return spills.map((spill, column) => ({ ...spill, column }));
  }

  private calculate(section: Section): Calculated {
    const { calls = [], columns } = section;
    const called = calls.map((call) => this.called(call, this.open.has(section)));
    const results = columns ? this.sideBySide(columns) : called;
    const errors = called.flatMap(({ cells }) => cells.flat()).filter((cell) => cell instanceof CellError);
    const refusal = section.refusal ?? errors.find(({ code }) => code !== "#N/A")?.message(this.language);
    return { ...section, results, size: sizeOf(section, results), refusal };
  }
}

function sizeOf({ cells = [] }: Section, results: readonly Spill[]): Area {
  const rows = Math.max(cells.length, ...results.map(({ row, rows }) => row + rows));
  const edges = [...cells.map((line) => line.length), ...results.map(({ column, columns }) => column + columns)];
  return { row: 0, column: 0, rows, columns: Math.max(0, ...edges) };
}
