import type { Language, Plain } from "../../src/cells";

type Constant = Plain | null | Plain[][];

/** What a game's examples.json holds. The finder and the reference both read it through this file. */
export interface ExampleFile {
  tables: Record<string, Record<Language, Plain[][]>>;
  calls: Record<string, (Constant | Record<Language, Constant> | { table: string })[]>;
}

/** The arguments of a function's example. One that is among the file's tables also has that table's name. */
export function exampleArguments(
  { tables, calls }: ExampleFile,
  name: string,
  language: Language,
): { value: Constant; table?: string }[] {
  return (calls[name] ?? []).map((argument) => {
    if (typeof argument !== "object" || argument === null || Array.isArray(argument)) return { value: argument };
    if (!("table" in argument)) return { value: argument[language] };
    const cells = tables[argument.table];
    if (!cells) throw new Error(`The example of ${name} reads a table ${argument.table}, which is not there.`);
    return { value: cells[language], table: argument.table };
  });
}
