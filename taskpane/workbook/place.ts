import { Failure } from "../../src/cells";
import type { Workbook } from "../contract";
import { addressOf } from "./addresses";
import { extentOf } from "./blocks";
import type { Layout } from "./layout";
import { unusedSheetName } from "./sheet-names";

/** Writes an example on a new sheet, and gives the name that was free for it. */
export async function insertOnNewSheet(workbook: Workbook, { sheets: [sheet] }: Layout): Promise<string> {
  const name = unusedSheetName(sheet!.name, await workbook.sheetNames());
  await workbook.addSheets([{ ...sheet!, name }]);
  return name;
}

/** Writes an example at the selection, and gives the address. Throws a Failure rather than overwrite a cell. */
export async function insertAtSelection(
  workbook: Workbook,
  layOutAt: (corner: { row: number; column: number }) => Promise<Layout>,
): Promise<string> {
  const { sheetId, row, column } = await workbook.selection();
  const { blocks } = (await layOutAt({ row, column })).sheets[0]!;
  const end = extentOf(blocks);
  const area = { row, column, rows: end.rows - row, columns: end.columns - column };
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
