import type { Language, Plain } from "../../src/cells";
import { likeliestTable, recordsFrom } from "../forms/tables";
import type { GameModel } from "../games/model";
import { type Argument, type Section, tableSection } from "../workbook/sections";

type Worded<T> = Record<Language, T>;
type ExampleArgument = Plain | null | Plain[][] | Worded<Plain | Plain[][]> | { table: string };

interface Examples {
  tables: Record<string, Worded<Plain[][]>>;
  calls: Record<string, ExampleArgument[]>;
}

/** A function's example: the formula, with each table that it reads below it. */
export function exampleSections(game: GameModel, name: string, language: Language): Section[] {
  const examples = game.examples as Examples;
  const formula = game.formulas[name.slice(game.prefix.length + 1)]!;
  const tables: Section[] = [];
  const args = (examples.calls[name] ?? []).map((argument): Argument => {
    if (typeof argument !== "object" || argument === null || Array.isArray(argument)) return argument;
    if (!("table" in argument)) return argument[language];
    tables.push({
      id: argument.table,
      cells: inputCells(examples.tables[argument.table]?.[language] ?? [], game, language),
    });
    return { section: argument.table };
  });
  return [{ calls: [{ formula, args }] }, ...tables];
}

/** One of the game's tables is formatted as Create sheet formats it; any other range is plain input. */
function inputCells(cells: Plain[][], game: GameModel, language: Language): Section["cells"] {
  const table = likeliestTable(game.tables, cells);
  if (!table) return cells.map((row) => row.map((value) => ({ value, style: "input" })));
  return tableSection(table, recordsFrom(table, cells), language).cells;
}
