import { Failure } from "../../src/cells";
import { addressOf } from "./addresses";
import type { Layout } from "./layout";
import { unusedSheetName } from "./sheet-names";
import type { Workbook } from "../contract/workbook";

/** Writes a new sheet, under `name` or the first free name like it, and gives its name and id. */
export async function createSheet(
  workbook: Workbook,
  name: string,
  layout: Layout,
): Promise<{ name: string; sheetId: string }> {
  const { blocks, columnWidths, tallRows, charts } = layout;
  const freeName = unusedSheetName(name, await workbook.sheetNames());
  return {
    name: freeName,
    sheetId: await workbook.addSheet({ name: freeName, blocks, columnWidths, tallRows, charts }),
  };
}

/** Writes at the selection, and gives the address. Throws a Failure rather than overwrite a cell. */
export async function insertAtSelection(
  workbook: Workbook,
  layOutAt: (corner: { row: number; column: number }) => Promise<Layout>,
): Promise<string> {
  const { sheetId, row, column } = await workbook.selection();
  const { blocks, area } = await layOutAt({ row, column });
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
