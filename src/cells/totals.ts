import { badInput, type CellError } from "./errors";
import { isNumberField } from "./fields";
import type { TableKind } from "./labels";
import type { FieldLine } from "./lines";
import { nameKey } from "./names";
import type { Orientation } from "./orientation";
import { readValue } from "./values";
import { quote } from "./wording";

const TOTALS = new Set(["total", "totals", "grand total", "sum", "합계", "총계", "총합", "계"].map(nameKey));

export function isTotalName(name: string): boolean {
  return TOTALS.has(nameKey(name));
}

/** Refuses a last record named as a total, if the records are added up or one of its figures is the others' sum. */
export function totalsFault(
  table: Orientation,
  lines: readonly FieldLine[],
  positions: readonly number[],
  kind: TableKind,
): CellError | undefined {
  const last = positions.at(-1) ?? 0;
  const names = lines.find(({ key }) => key === "name");
  const name = names && readValue(names.field, table.cell(names.line, last));
  if (typeof name !== "string" || !isTotalName(name)) return undefined;

  const isSummed = lines.some(({ line, field }) => {
    // Beside one other record, an equal figure is no sign of a sum.
    if (!isNumberField(field) || positions.length < 3) return false;
    const figureAt = (position: number): number =>
      Number(readValue({ kind: "number", label: field.label }, table.cell(line, position)));
    const sum = positions.slice(0, -1).reduce((total, position) => total + figureAt(position), 0);
    return sum !== 0 && Math.abs(figureAt(last) / sum - 1) < 1e-6;
  });
  if (!kind.addsUp && !isSummed) return undefined;
  return badInput({
    en: `${quote(name)} looks like a total of the other records, and would count as one more. Leave it out of the range, or rename it.`,
    ko: `${quote(name)} 줄은 다른 레코드의 합계로 보이는데, 그대로 두면 레코드 하나로 계산됩니다. 범위에서 빼거나 이름을 바꾸세요.`,
  });
}
