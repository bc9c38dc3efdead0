import type { Language, Plain } from "../../src/cells";
import elsword from "../../src/elsword/examples.json";
import mtw from "../../src/mtw/examples.json";
import rct from "../../src/rct/examples.json";
import type { Asking } from "../answers/asking";
import { recordsFrom, tableOfCells } from "../forms/tables";
import { type Argument, type Section, tableSection } from "../workbook/sections";

type Worded<T> = Record<Language, T>;
type ExampleArgument = Plain | null | Plain[][] | Worded<Plain | Plain[][]> | { table: string };

interface Examples {
  tables: Record<string, Worded<Plain[][]>>;
  calls: Record<string, ExampleArgument[]>;
}

const EXAMPLES: Examples[] = [elsword, mtw, rct];

/** A function's example: the formula, with each table that it reads below it. */
export function exampleSections(formula: string, asking: Asking): Section[] {
  const { language } = asking;
  const examples = EXAMPLES.find(({ calls }) => formula in calls);
  const tables: Section[] = [];
  const args = (examples?.calls[formula] ?? []).map((argument): Argument => {
    if (typeof argument !== "object" || argument === null || Array.isArray(argument)) return argument;
    if (!("table" in argument)) return argument[language];
    tables.push({ id: argument.table, cells: inputCells(examples?.tables[argument.table]?.[language] ?? [], asking) });
    return { section: argument.table };
  });
  return [{ calls: [{ formula, args }] }, ...tables];
}

/** One of the game's tables is formatted as Create sheet formats it; any other range is plain input. */
function inputCells(cells: Plain[][], asking: Asking): Section["cells"] {
  const found = tableOfCells(asking.game, cells);
  if (!found) return cells.map((row) => row.map((value) => ({ value, style: "input" })));
  const [key, table] = found;
  return tableSection(asking, key, recordsFrom(table, cells)).cells;
}
