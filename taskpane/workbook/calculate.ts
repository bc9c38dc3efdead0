import { CellError, type Language, type Plain, type Result, resultOf } from "../../src/cells";
import type { Argument, Call, Section } from "../contract/section";
import { isReference } from "./sections";
import type { Area } from "../contract/workbook";

/** A section with its formulas' present results, from which its size and formats follow. */
export interface Calculated extends Section {
  results: (Result & { call: Call })[];
  rows: number;
  columns: number;
}

/** The part of a whole that `part` names; what it leaves out runs to the whole's edge. */
export function within(whole: Area, part: Partial<Area> = {}): Area {
  const { row = 0, column = 0, rows = whole.rows - row, columns = whole.columns - column } = part;
  return { row: whole.row + row, column: whole.column + column, rows, columns };
}

/** The area of a section's own cells, from its corner. */
export function cellsArea({ cells = [] }: Section): Area {
  return { row: 0, column: 0, rows: cells.length, columns: Math.max(0, ...cells.map((row) => row.length)) };
}

export function calculate(sections: readonly Section[], language: Language): Calculated[] {
  const withRepeats = (section: Section): Section["cells"] =>
    section.cells?.map((row) =>
      row.map((cell) => (cell.repeats ? { ...cell, value: (valueOf(cell.repeats) as Plain[][])[0]?.[0] } : cell)),
    );

  function valueOf(argument: Argument): unknown {
    if (!isReference(argument)) return argument;
    const section = sections.find(({ id }) => id === argument.section) ?? {};
    const { row, column, rows, columns } = within(cellsArea(section), argument.area);
    const cell = (down: number, across: number): Plain => section.cells?.[row + down]?.[column + across]?.value ?? "";
    return Array.from({ length: rows }, (_, down) => [
      ...(argument.withLabels ? [cell(down, -column)] : []),
      ...Array.from({ length: columns }, (_, across) => cell(down, across)),
    ]);
  }

  return sections.map((section) => {
    const results = (section.calls ?? []).map((call) => {
      const result = resultOf(call.formula, call.args.map(valueOf));
      return {
        ...result,
        call,
        formatAt: (row: number, column: number) => call.format ?? result.formatAt(row, column),
      };
    });
    const own = cellsArea(section);
    const bottoms = results.map(({ call, cells }) => (call.row ?? 0) + Math.max(cells.length, call.room ?? 0));
    const edges = results.map(({ call, cells }) => (call.column ?? 0) + (cells[0]?.length ?? 1));
    const errors = results.flatMap(({ cells }) => cells.flat()).filter((cell) => cell instanceof CellError);
    return {
      ...section,
      cells: withRepeats(section),
      results,
      refusal: section.refusal ?? errors.find(({ code }) => code !== "#N/A")?.message(language),
      rows: Math.max(own.rows, ...bottoms),
      columns: Math.max(own.columns, ...edges),
    };
  });
}
