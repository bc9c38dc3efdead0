import { numfmt } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { CsvValue } from "../files/write-csv";
import { Cells, formatAt } from "./cells";

/** A sheet's values, with each number that is shown as a date or a time spelt as spreadsheets everywhere read it. */
export function valuesWithDates(sheet: FWorksheet): CsvValue[][] {
  const [cells, worksheet] = [new Cells(sheet), sheet.getSheet()];
  return cells.map(cells.usedArea(), (row, column) => {
    const value = cells.value(row, column);
    const shown = typeof value === "number" && value >= 0 && formatAt(worksheet, row, column);
    if (!shown || !numfmt.isDateFormat(shown)) return value;
    const { year, month, day } = numfmt.getFormatDateInfo(shown);
    const withDay = Number.isInteger(value) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
    return { date: numfmt.format(year || month || day ? withDay : "[hh]:mm:ss", value) };
  });
}
