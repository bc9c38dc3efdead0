import { isBlank, isEmpty } from "./cell";
import { headsNotes, type TableKind } from "./labels";
import type { FieldLine } from "./lines";
import { parseNumber } from "./numbers";
import { type Orientation, valuesFit } from "./orientation";

/** Whether what lies where a record would is none: notes beside the records, a heading among them, or a footnote. */
export function isAside(table: Orientation, lines: readonly FieldLine[], position: number, kind: TableKind): boolean {
  const names = lines.find(({ key }) => key === "name");
  const name = names && table.cell(names.line, position);
  if (isBlank(name) || lines.length === 1) return false;
  if (kind.hasHeadings && lines.every((entry) => entry === names || isEmpty(table.cell(entry.line, position))))
    return true;
  if (!headsNotes(name)) return false;

  const filled = lines.filter((entry) => entry !== names && !isBlank(table.cell(entry.line, position)));
  const isText = (cell: unknown): boolean => typeof cell === "string" && parseNumber(cell) === undefined;
  // A soldier named "#1" may be all words, too. His words fit their labels.
  if (filled.length === 0) return !/[#＃]/.test(String(name));
  return (
    filled.every(({ line }) => isText(table.cell(line, position))) &&
    !filled.every(({ line, field }) => valuesFit({ ...table, positions: [position] }, line, field))
  );
}
