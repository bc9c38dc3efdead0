import { badInput, type CellError } from "./errors";
import { isNumberField } from "./fields";
import type { FieldLine } from "./lines";
import { nameKey } from "./names";
import type { Orientation } from "./orientation";
import { readValue } from "./values";
import { quote } from "./wording";

const TOTALS = new Set(["total", "totals", "grand total", "sum", "합계", "총계", "계"].map(nameKey));

/** Refuses a last record that is a line of totals: one so named, with a figure that is the sum of the others'. */
export function totalsFault(
  table: Orientation,
  lines: readonly FieldLine[],
  positions: readonly number[],
): CellError | undefined {
  const last = positions.at(-1) ?? 0;
  const names = lines.find(({ key }) => key === "name");
  const name = names && readValue(names.field, table.cell(names.line, last));
  // Beside one other record, an equal figure is no sign of a sum.
  if (positions.length < 3 || typeof name !== "string" || !TOTALS.has(nameKey(name))) return undefined;

  const isSummed = lines.some(({ line, field }) => {
    if (!isNumberField(field)) return false;
    const figureAt = (position: number): number =>
      Number(readValue({ kind: "number", label: field.label }, table.cell(line, position)));
    const sum = positions.slice(0, -1).reduce((total, position) => total + figureAt(position), 0);
    return sum !== 0 && Math.abs(figureAt(last) / sum - 1) < 1e-6;
  });
  if (!isSummed) return undefined;
  return badInput({
    en: `${quote(name)} adds up the other records, and would count as one more. Leave it out of the range, or rename it.`,
    ko: `${quote(name)} 줄은 다른 레코드의 합계인데, 그대로 두면 레코드 하나로 계산됩니다. 범위에서 빼거나 이름을 바꾸세요.`,
  });
}
