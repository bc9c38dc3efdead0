import type { BoundArea, SheetArea } from "../contract";
import { rangeOf, run, sheetAreaOf } from "./ranges";

/** A binding outlives its cells and its sheet, and any use of it then fails (office-js #804, #6122). */
function unlessGone(error: unknown): undefined {
  const { code } = error as { code?: string };
  if (code !== "InvalidBinding" && code !== "ItemNotFound") throw error;
}

export function bind(area: SheetArea): Promise<string> {
  // Random, because co-authors add bindings too, and a copied workbook keeps its old ones.
  const id = `theorycraft.${crypto.randomUUID()}`;
  return run(async (context) => {
    const range = rangeOf(context.workbook.worksheets.getItem(area.sheetId), area);
    context.workbook.bindings.add(range, "Range", id);
    await context.sync();
    return id;
  });
}

export function boundArea(id: string): Promise<BoundArea | undefined> {
  return run(async (context) => {
    const range = context.workbook.bindings.getItem(id).getRange();
    const sheet = range.worksheet.load("name");
    return { ...(await sheetAreaOf(range)), sheetName: sheet.name };
  }).catch(unlessGone);
}

export function unbind(id: string): Promise<void> {
  return run(async (context) => context.workbook.bindings.getItem(id).delete()).catch(unlessGone);
}
