import type { Block } from "../contract";
import { cellsIn } from "../workbook/areas";
import { listsSheetFor } from "../workbook/sheet-names";
import { patches } from "./patches";
import { asText, rangeOf, synced } from "./ranges";

/** Each column of the sheet of lists as JSON, from column A to the last one in use. */
async function listsOn(store: Excel.Worksheet): Promise<string[]> {
  const { values } = await synced(store.getUsedRange().getBoundingRect("A1").load("values"));
  return values[0]!.map((_, column) => {
    const items = values.map((row) => row[column]);
    while (items.at(-1) === "") items.pop();
    return JSON.stringify(items);
  });
}

/**
 * Queues a drop-down list for each cell that has choices. A list written into the rule itself is limited to 255
 * characters and splits at commas, and one beside the table would lose an item whenever a row was deleted. So the lists
 * have a sheet of their own. It stays in view, because hiding a sheet clears Undo on the desktop.
 */
export async function addDropDowns(
  { worksheets }: Excel.Workbook,
  sheet: Excel.Worksheet,
  blocks: Block[],
): Promise<void> {
  const targets = blocks.flatMap((block) =>
    patches(block, ({ choices }) => (choices?.length ? JSON.stringify(choices) : undefined)),
  );
  if (targets.length === 0) return;
  // Some choices are English in both languages, so the labels count too.
  const labels = cellsIn(blocks).flatMap(({ cell }) => (cell.style === "label" ? String(cell.value) : []));
  const name = listsSheetFor([...labels, ...targets.map(({ key }) => key)]);
  const found = await synced(worksheets.getItemOrNullObject(name));
  const [store, lists] = found.isNullObject ? [worksheets.add(name), []] : [found, await listsOn(found)];
  for (const target of targets) {
    const choices = JSON.parse(target.key) as string[];
    const isNew = !lists.includes(target.key);
    if (isNew) lists.push(target.key);
    const source = rangeOf(store, { row: 0, column: lists.indexOf(target.key), rows: choices.length, columns: 1 });
    if (isNew) source.values = choices.map((choice) => [asText(choice)]);
    const validation = rangeOf(sheet, target).dataValidation;
    validation.clear();
    validation.rule = { list: { inCellDropDown: true, source } };
    // The list only suggests: the functions also take short forms and the other language.
    validation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
  }
}
