import type { Worksheet } from "@cj-tech-master/excelts";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Area } from "../../taskpane/contract";
import { widestUpright } from "../../taskpane/workbook/sizes";
import { Cells } from "../grid/cells";

const A4 = 9;
/** In inches. */
const MARGINS = { left: 0.4, right: 0.4, top: 0.4, bottom: 0.4, header: 0.2, footer: 0.2 };
/** In pixels. A wider sheet would shrink to under a fifth, so it is spread over more pages. */
const WIDEST_PAGE = 5200;

/** Prints the sheet one page wide if it can, with its frozen headers on every page. */
export function writePage(sheet: FWorksheet, charts: Area[], target: Worksheet): void {
  const columns = Math.max(
    new Cells(sheet).usedArea().columns,
    ...charts.map(({ column, columns }) => column + columns),
  );
  let width = 0;
  for (let column = 0; column < columns; column++) width += sheet.getColumnWidth(column);
  const frozen = sheet.getFrozenRows();
  Object.assign(target.pageSetup, {
    paperSize: A4,
    margins: MARGINS,
    orientation: width > widestUpright(charts) ? "landscape" : "portrait",
    fitToPage: true,
    fitToWidth: Math.max(1, Math.ceil(width / WIDEST_PAGE)),
    fitToHeight: 0,
    printTitlesRow: frozen > 0 ? `1:${frozen}` : undefined,
  });
}
