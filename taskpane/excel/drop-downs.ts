import { listsSheetFor } from "../workbook/sheet-names";
import type { Block } from "../contract";
import { patches } from "./patches";
import { asText, rangeOf } from "./ranges";

/**
 * The sheet of lists, and each of its columns as JSON, from column A to the last one in use. It stays in view, because
 * hiding a sheet clears Undo on the desktop.
 */
async function openLists(
  context: Excel.RequestContext,
  name: string,
): Promise<{ store: Excel.Worksheet; lists: string[] }> {
  const store = context.workbook.worksheets.getItemOrNullObject(name);
  await context.sync();
  if (store.isNullObject) return { store: context.workbook.worksheets.add(name), lists: [] };
  const used = store.getUsedRange().getBoundingRect("A1");
  used.load("values");
  await context.sync();
  const rows: unknown[][] = used.values;
  const lists = rows[0]!.map((_, column) => {
    const items = rows.map((row) => row[column]);
    while (items[items.length - 1] === "") items.pop();
    return JSON.stringify(items);
  });
  return { store, lists };
}

/**
 * Queues a drop-down list for each cell that has choices. A list written into the rule itself is limited to 255
 * characters and splits at commas, and one beside the table would lose an item whenever a row was deleted.
 */
export async function addDropDowns(sheet: Excel.Worksheet, blocks: Block[]): Promise<void> {
  const targets = blocks.flatMap((block) =>
    patches(block, ({ choices }) => (choices?.length ? JSON.stringify(choices) : undefined)),
  );
  if (targets.length === 0) return;
  const { store, lists } = await openLists(sheet.context, listsSheetFor(targets.map(({ key }) => key)));
  for (const target of targets) {
    const choices = JSON.parse(target.key) as string[];
    const known = lists.indexOf(target.key);
    const source = rangeOf(store, {
      row: 0,
      column: known < 0 ? lists.length : known,
      rows: choices.length,
      columns: 1,
    });
    if (known < 0) {
      source.values = choices.map((choice) => [asText(choice)]);
      lists.push(target.key);
    }
    const validation = rangeOf(sheet, target).dataValidation;
    validation.clear();
    validation.rule = { list: { inCellDropDown: true, source } };
    // The list only suggests: the functions also take short forms and the other language.
    validation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
  }
}
