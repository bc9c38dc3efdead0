import type { Workbook, Worksheet } from "@cj-tech-master/excelts";
import { DataValidationType, type IDataValidationRule } from "@univerjs/core";
import { deserializeListOptions } from "@univerjs/sheets";
import { addressOf } from "../../taskpane/workbook/addresses";
import { listsSheetFor, unusedSheetName } from "../../taskpane/workbook/sheet-names";
import { areaOf } from "../grid/ranges";
import { referenceTo } from "./references";
import type { StoredFormula } from "./write-formula";

export const isList = ({ type, formula1 }: IDataValidationRule): boolean =>
  type === DataValidationType.LIST && Boolean(formula1);

/** Writes drop-downs, with their items on a hidden sheet: a rule itself holds 255 characters, and splits at commas. */
export class ListWriter {
  private store?: Worksheet;
  private readonly sources = new Map<string, string>();

  constructor(
    private readonly book: Workbook,
    private readonly stored: (formula: string) => StoredFormula | undefined,
  ) {}

  write(target: Worksheet, { formula1 = "", ranges, showErrorMessage }: IDataValidationRule): void {
    const source = formula1.startsWith("=") ? (this.stored(formula1)?.formula ?? "#REF!") : this.sourceOf(formula1);
    for (const range of ranges) {
      const rule = { type: "list" as const, formulae: [source], allowBlank: true, showErrorMessage };
      target.dataValidations.add(`range:${addressOf(areaOf(range))}`, rule);
    }
  }

  private sourceOf(list: string): string {
    const known = this.sources.get(list);
    if (known) return known;
    const takenNames = this.book.worksheets.map(({ name }) => name);
    const store = (this.store ??= this.book.addWorksheet(unusedSheetName(listsSheetFor(takenNames), takenNames), {
      state: "hidden",
    }));
    const [items, column] = [deserializeListOptions(list), this.sources.size];
    items.forEach((item, row) => (store.getCell(row + 1, column + 1).value = item));
    const source = referenceTo(store.name, { row: 0, column, rows: Math.max(1, items.length), columns: 1 });
    this.sources.set(list, source);
    return source;
  }
}
