import { isBlank, isEmpty } from "./cell";
import { badInput } from "./errors";
import { isNumberField } from "./fields";
import { headsNotes, type TableKind } from "./labels";
import type { FieldLine } from "./lines";
import { nameKey } from "./names";
import { parseNumber } from "./numbers";
import { type Orientation, valuesFit } from "./orientation";
import { readValue } from "./values";
import { quote } from "./wording";

const TOTALS = new Set(["total", "totals", "grand total", "sum", "합계", "총계", "총합", "계"].map(nameKey));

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

/** A record's own name, or "". */
export function nameAt(table: Orientation, lines: readonly FieldLine[], position: number): string {
  const names = lines.find(({ key }) => key === "name");
  const name = names && readValue(names.field, table.cell(names.line, position));
  return typeof name === "string" ? name : "";
}

export function isTotalName(name: string): boolean {
  return TOTALS.has(nameKey(name));
}

/** Refuses a last record named as a total, if the records are added up or one of its figures is the others' sum. */
export function checkNoTotal(table: Orientation, lines: FieldLine[], positions: number[], kind: TableKind): void {
  const last = positions.at(-1) ?? 0;
  const name = nameAt(table, lines, last);
  if (!isTotalName(name)) return;

  const isSummed = lines.some(({ line, field }) => {
    // Beside one other record, an equal figure is no sign of a sum.
    if (!isNumberField(field) || positions.length < 3) return false;
    const figureAt = (position: number): number =>
      Number(readValue({ kind: "number", label: field.label }, table.cell(line, position)));
    const sum = positions.slice(0, -1).reduce((total, position) => total + figureAt(position), 0);
    return sum !== 0 && Math.abs(figureAt(last) / sum - 1) < 1e-6;
  });
  if (!kind.addsUp && !isSummed) return;
  throw badInput({
    en: `${quote(name)} looks like a total of the other records, and would count as one more. Leave it out of the range, or rename it.`,
    ko: `${quote(name)} 줄은 다른 레코드의 합계로 보이는데, 그대로 두면 레코드 하나로 계산됩니다. 범위에서 빼거나 이름을 바꾸세요.`,
  }).within(kind.argument);
}
