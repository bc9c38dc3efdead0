import { badInput } from "../../src/cells";
import type { Asking } from "../answers/asking";
import { addressOf } from "./addresses";
import { calculate } from "./calculate";
import { layOut } from "./layout";
import type { Section } from "./sections";
import { unusedSheetName } from "./sheet-names";
import type { Workbook } from "./workbook";

export interface CreatedSheet {
  name: string;
  /** A line for each section that these inputs cannot fill. */
  leftOut: string[];
}

/** Writes the sections on a new sheet, under `name` or the first free name like it. */
export async function createSheet(
  workbook: Workbook,
  name: string,
  sections: Section[],
  asking: Asking,
): Promise<CreatedSheet> {
  const calculated = await calculate(sections, asking);
  const usable = calculated.filter(({ refusal }) => refusal === undefined);
  const { blocks, columnWidths, tallRows, charts } = layOut(usable, asking.game, { row: 0, column: 0 });
  const freeName = unusedSheetName(name, await workbook.sheetNames());
  await workbook.addSheet({ name: freeName, blocks, columnWidths, tallRows, charts });
  const leftOut = calculated.flatMap(({ heading, refusal }) =>
    refusal === undefined ? [] : `${heading} – ${refusal}`,
  );
  return { name: freeName, leftOut };
}

/** Writes the sections at the selection, and gives its address. Throws a CellError rather than overwrite a cell. */
export async function insertAtSelection(workbook: Workbook, sections: Section[], asking: Asking): Promise<string> {
  const calculated = await calculate(sections, asking);
  const { sheetId, row, column } = await workbook.selection();
  const { blocks, area } = layOut(calculated, asking.game, { row, column });
  const address = addressOf(area);
  if (!(await workbook.isFree({ ...area, sheetId }))) {
    throw badInput(
      `The example needs ${address}, which is not empty. Nothing was written. Select a free place, or use a new sheet.`,
      `예제를 넣으려면 ${address} 범위가 비어 있어야 합니다. 아무것도 쓰지 않았습니다. 빈 곳을 선택하거나 새 시트에 넣으세요.`,
    );
  }
  await workbook.write(sheetId, blocks);
  return address;
}
