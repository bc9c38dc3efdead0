import { parseA1Ref } from "@borgar/fx/xlsx";
import type { DropDown } from "../grid/drop-downs";
import type { StoredList } from "./parts";
import { areaAt, boundsOf } from "./references";
import { savedValue, type StoredBook, type StoredSheet } from "./stored-book";
import type { Targets } from "./targets";

/** A sheet's drop-downs, with the items that they had when it was saved. One that a formula fills has none. */
export function dropDownsOf(sheet: StoredSheet, book: StoredBook, targets: Targets): DropDown[] {
  const lists: StoredList[] = [...(book.parts.extraLists.get(`xl/worksheets/sheet${sheet.sheetNo}.xml`) ?? [])];
  for (const [key, rule] of Object.entries(sheet.dataValidations ?? {})) {
    if (rule?.type === "list") lists.push({ addresses: key.replace("range:", ""), source: String(rule.formulae?.[0]) });
  }
  const bySource = new Map<string, DropDown>();
  for (const { addresses, source } of lists) {
    if (!bySource.has(source)) bySource.set(source, { areas: [], choices: choicesOf(source, sheet, targets) });
    bySource.get(source)!.areas.push(...addresses.split(/\s+/).map(areaAt));
  }
  return [...bySource.values()];
}

function choicesOf(source: string, sheet: StoredSheet, targets: Targets): string[] {
  const [, items] = /^"(.*)"$/s.exec(source) ?? [];
  if (items !== undefined) return items.split(",").map((item) => item.trim().replace(/""/g, '"'));
  const reference = parseA1Ref(targets.storedName(source, sheet.name)?.formula ?? source);
  if (!reference || !("range" in reference) || reference.workbookName) return [];
  const { top, bottom, left, right } = boundsOf(reference.range);
  const rows = targets.storedSheet(reference.sheetName || sheet.name)?.rows ?? [];
  return rows
    .filter(({ number }) => isBetween(number - 1, top, bottom))
    .flatMap(({ cells }) => cells)
    .filter(({ address }) => isBetween(areaAt(address).column, left, right))
    .map((cell) => String(savedValue(cell).value ?? ""))
    .filter(Boolean);
}

function isBetween(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}
