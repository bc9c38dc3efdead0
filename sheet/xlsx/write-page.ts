import type { Worksheet } from "@cj-tech-master/excelts";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Area } from "../../taskpane/contract/workbook";
import { Cells } from "../grid/cells";

const A4 = 9;
/** In inches. */
const MARGINS = { left: 0.4, right: 0.4, top: 0.4, bottom: 0.4, header: 0.2, footer: 0.2 };
/** What those margins leave of the page, in pixels. */
const PAPER = { short: 717, long: 1045 };
/** A sheet that would have to shrink further is spread over more pages. */
const LEAST_SCALE = 0.2;
/** Another program's columns and rows come out a little wider or taller. */
const SAFE_SHARE = 0.9;

/** Prints the sheet one page wide if it can, with no chart cut in two, nor a report where that can be helped. */
export function writePage(sheet: FWorksheet, charts: Area[], target: Worksheet): void {
  const cells = new Cells(sheet);
  const columns = Math.max(cells.usedArea().columns, ...charts.map(({ column, columns }) => column + columns));
  let width = 0;
  for (let column = 0; column < columns; column++) width += sheet.getColumnWidth(column);
  const isWide = width > PAPER.long;
  const [across, down] = isWide ? [PAPER.long, PAPER.short] : [PAPER.short, PAPER.long];
  const fitToWidth = Math.max(1, Math.ceil((width * LEAST_SCALE) / across));
  const scale = Math.min(1, (across * fitToWidth) / width);
  Object.assign(target.pageSetup, { paperSize: A4, margins: MARGINS, orientation: isWide ? "landscape" : "portrait" });
  Object.assign(target.pageSetup, { fitToPage: true, fitToWidth, fitToHeight: 0 });

  const frozen = sheet.getFrozenRows();
  if (frozen > 0) target.pageSetup.printTitlesRow = `1:${frozen}`;

  const end = Math.max(0, ...charts.map(({ row, rows }) => row + rows));
  // With the heading or note above it.
  const reports = cells.spills().map((spill) => ({ ...spill, row: spill.row - 1, rows: spill.rows + 1 }));
  for (let row = 0, top = 0, height = 0; row < end; row++) {
    height += sheet.getRowHeight(row);
    if (height * scale <= down * SAFE_SHARE) continue;
    let first = lastBreak([...charts, ...reports], top, row);
    if (first === top) first = lastBreak(charts, top, row);
    if (first > top) target.getRow(first).addPageBreak();
    else first = row + 1;
    [top, row, height] = [first, first - 1, 0];
  }
}

/** The last row after `top`, up to `latest`, that can start a page and cut none of the areas; or else `top`. */
function lastBreak(areas: readonly Area[], top: number, latest: number): number {
  let first = latest;
  while (first > top && areas.some(({ row, rows }) => row <= first && first < row + rows)) first--;
  return first;
}
