import { openWorkbook } from "../../../taskpane/excel/workbook";
import { readManifest } from "./manifest";
import { Workbook } from "./model";
import { useOffice } from "./office";
import { StandInExcel } from "./stand-in";

/** The oldest Excel that the manifest admits. There, office.js itself refuses any later member. */
export const OLDEST = { excelApi: readManifest("manifest.xml").requirements.ExcelApi };

/** Boots office.js once for the tests around it, and gives each of them an empty workbook. */
export function useWorkbook(host) {
  const excel = new StandInExcel(host);
  const book = {
    excel,
    sheet: undefined,
    /** The add-in's side of it. */
    workbook: {},
    area: (row, column, rows = 1, columns = 1) => ({ sheetId: book.sheet.Id, row, column, rows, columns }),
  };
  beforeAll(async () => {
    await useOffice(excel);
    await excel.ready;
    Object.assign(book.workbook, await openWorkbook());
  });
  beforeEach(() => {
    Object.assign(excel, { workbook: new Workbook(), failing: undefined, editing: undefined, batches: [] });
    book.sheet = excel.workbook.Worksheets.active;
  });
  return book;
}

/** Resolves once `condition` holds. */
export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 1));
}
