import type { Language, Plain } from "../../src/cells";
import { likeliestTable, recordsFrom } from "../forms/tables";
import type { GameModel } from "../games/model";
import { type Section, tableSection } from "../workbook/sections";
import { exampleArguments, type ExampleFile } from "./example-calls";

/** A function's example: the formula, with each table that it reads below it. */
export function exampleSections(game: GameModel, name: string, language: Language): Section[] {
  const given = exampleArguments(game.examples as ExampleFile, name, language);
  const formula = game.formulas[name.slice(game.prefix.length + 1)]!;
  const args = given.map(({ value, table }) => (table ? { section: table } : value));
  const tables = given.flatMap(({ value, table }) =>
    table ? { id: table, cells: inputCells(value as Plain[][], game, language) } : [],
  );
  return [{ calls: [{ formula, args }] }, ...tables];
}

/** One of the game's tables is formatted as Create sheet formats it; any other range is plain input. */
function inputCells(cells: Plain[][], game: GameModel, language: Language): Section["cells"] {
  const table = likeliestTable(game.tables, cells);
  if (!table) return cells.map((row) => row.map((value) => ({ value, style: "input" })));
  return tableSection(table, recordsFrom(table, cells), language).cells;
}
