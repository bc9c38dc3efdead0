import { attempt, CellError, Failure, type Language, type Plain } from "../../src/cells";
import type { Call, FormTable, GameModel, Section, Workbook } from "../contract";
import { addressOf, extentOf } from "../workbook/areas";
import { Calculation } from "../workbook/calculate";
import { type Layout, layOut, type Placing } from "../workbook/layout";
import { namesRow, recordNames, tableSection } from "../workbook/sections";
import { likeliestTable, recordsFrom } from "../workbook/selection";
import { exampleArguments, type ExampleFile } from "./example-calls";

type LayOutAt = (place: Omit<Placing, "name">) => Layout;

/** A range that an example reads. If it is one of the game's tables, it has `records` of them. */
interface ExampleTable extends Section {
  id: string;
  records?: { count: number; labelsRun: FormTable["labelsRun"] };
}

export function exampleCall(game: GameModel, name: string, language: Language): Call {
  const given = exampleArguments(game.examples as ExampleFile, name, language);
  const formula = game.formulas[name.slice(game.prefix.length + 1)]!;
  return { formula, args: given.map(({ value, table }) => (table ? { section: table } : value)) };
}

/** Lays out the example of the function with this name, wherever it is to go. */
export function exampleLayout(game: GameModel, name: string, language: Language): LayOutAt {
  return (place) => layOut([{ stacks: [exampleSections(game, name, language)] }], game, language, { name, ...place });
}

/** A function's example: the formula, with each table that it reads below it. */
export function exampleSections(game: GameModel, name: string, language: Language): Section[] {
  const given = exampleArguments(game.examples as ExampleFile, name, language);
  const cellsById = new Map(given.flatMap(({ value, table }) => (table ? [[table, value as Plain[][]] as const] : [])));
  const tables = [...cellsById].map(([id, cells]) => exampleTable(id, cells, game, language));
  const call = exampleCall(game, name, language);
  return [withRecordNames(name, call, tables, language) ?? { calls: [call] }, ...tables];
}

/** One of the game's tables is formatted as Create sheet formats it; any other range is plain input. */
function exampleTable(id: string, cells: Plain[][], game: GameModel, language: Language): ExampleTable {
  const table = likeliestTable(game.tables, cells);
  const records = table && attempt(() => recordsFrom(table, cells));
  if (!table || !records || records instanceof CellError) {
    return { id, cells: cells.map((row) => row.map((value) => ({ value, style: "input" }))) };
  }
  const formatted = tableSection(table, records, language, { spare: 0 }).cells;
  return { id, cells: formatted, records: { count: records.length, labelsRun: table.labelsRun } };
}

/** A result with one value for each record has no names of its own, so each value gets its record's beside it. */
function withRecordNames(name: string, call: Call, tables: ExampleTable[], language: Language): Section | undefined {
  const [first] = tables;
  if (!first?.records || first.records.count < 2) return undefined;
  const { count, labelsRun } = first.records;
  const { hasHeader, cells } = new Calculation([{ calls: [call] }, ...tables], language).sections[0]!.results[0]!;
  if (hasHeader || cells.flat().length !== count) return undefined;

  const calls = [{ ...call, row: 1, column: 1 }];
  if (labelsRun === "down")
    return { cells: [namesRow("", first.id, count, 0), [{ value: name, style: "label" }]], calls };
  const header = ["", name].map((value) => ({ value, style: "header" as const }));
  const names = recordNames(first.id, count, labelsRun).map((cell) => [cell]);
  return { cells: [header, ...names], calls };
}

/** Writes an example at the selection, and gives the address. Throws a Failure rather than overwrite a cell. */
export async function insertAtSelection(workbook: Workbook, layOutAt: LayOutAt): Promise<string> {
  const { sheetId, row, column } = await workbook.selection();
  const { blocks } = layOutAt({ corner: { row, column } }).sheets[0]!;
  const end = extentOf(blocks);
  const area = { row, column, rows: end.rows - row, columns: end.columns - column };
  const address = addressOf(area);
  if (!(await workbook.isFree({ ...area, sheetId }))) {
    throw new Failure({
      en: `The example needs ${address}, which is not empty. Nothing was written. Select a free place, or use a new sheet.`,
      ko: `예제를 넣으려면 ${address} 범위가 비어 있어야 합니다. 아무것도 쓰지 않았습니다. 빈 곳을 선택하거나 새 시트에 넣으세요.`,
    });
  }
  await workbook.write(sheetId, blocks);
  return address;
}

/** Writes an example on a new sheet, and gives that sheet's name in quotes. */
export async function insertOnNewSheet(workbook: Workbook, layOutAt: LayOutAt): Promise<string> {
  const { sheets } = layOutAt({ takenNames: await workbook.sheetNames() });
  await workbook.addSheets(sheets);
  return `"${sheets[0]!.name}"`;
}
