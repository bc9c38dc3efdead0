import type { Cell, CellErrorValue, Style, Worksheet } from "@cj-tech-master/excelts";
import { composeStyles, type IStyleData, type Nullable } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { SheetChart } from "../../taskpane/contract";
import { addressOf } from "../../taskpane/workbook/areas";
import { CHANGE_AN_INPUT } from "../../taskpane/workbook/banner";
import { widestUpright } from "../../taskpane/workbook/sizes";
import { Cells } from "../grid/cells";
import { areaOf } from "../grid/ranges";
import type { CellValue } from "../plain-cells";
import { PIXELS, storedStyle } from "./styles";
import { type Naming, storedFormula } from "./write-formula";

/** The file format has no code for the newer errors, such as #SPILL!. */
const OLD_ERROR = /^#(N\/A|NAME\?|(NULL|DIV\/0|VALUE|REF|NUM)!)$/;
const LONGEST_TEXT = 32_767;
const SAVED_RESULTS = {
  en: "These are saved results, which do not follow their inputs.",
  ko: "저장된 결과이므로 입력값을 따라 바뀌지 않습니다.",
};

const A4 = 9;
/** In inches. */
const MARGINS = { left: 0.4, right: 0.4, top: 0.4, bottom: 0.4, header: 0.2, footer: 0.2 };
/** In pixels. A wider sheet would shrink to under a fifth, so it is spread over more pages. */
const WIDEST_PAGE = 5200;

/** Writes the cells of one sheet after another, and remembers those that had to change. */
export class SheetWriter {
  /** The places of formulas that were written as text. */
  readonly malformed: string[] = [];
  readonly shortened: string[] = [];
  private readonly styles = new Map<string, Partial<Style>>();

  /** Without `naming`, formulas give way to their results. */
  constructor(private readonly naming?: Naming) {}

  write(sheet: FWorksheet, target: Worksheet): void {
    const cells = new Cells(sheet);
    const { cellData, rowData, columnData, mergeData, defaultColumnWidth } = sheet.getSheet().getSnapshot();
    for (const [column, { w, hd, s }] of entriesOf(columnData)) {
      const width = (w ?? defaultColumnWidth) / PIXELS.perDigit;
      Object.assign(target.getColumn(column + 1), { width, hidden: Boolean(hd), style: this.style(sheet, [s]) });
    }
    for (const [row, { h, ia, hd, s }] of entriesOf(rowData)) {
      const height = h && !ia ? h / PIXELS.perPoint : undefined;
      Object.assign(target.getRow(row + 1), { height, hidden: Boolean(hd), style: this.style(sheet, [s]) });
    }
    const writeCell = (row: number, column: number): void => {
      const cell = target.getCell(row + 1, column + 1);
      cell.style = this.style(sheet, [columnData[column]?.s, rowData[row]?.s, cellData[row]?.[column]?.s]);
      cell.value = this.content(sheet, cells, row, column, `${target.name}!${cell.address}`);
      if (!this.naming) keepLegible(cell);
    };
    for (const [row, line] of entriesOf(cellData)) for (const [column] of entriesOf(line)) writeCell(row, column);
    for (const { row, column, rows, columns } of cells.spills()) {
      for (let down = row; down < row + rows; down++) {
        for (let across = column; across < column + columns; across++) {
          if (!cellData[down]?.[across]) writeCell(down, across);
        }
      }
    }
    for (const range of mergeData) target.mergeCellsWithoutStyle(addressOf(areaOf(range)));
    writeView(sheet, target);
  }

  private content(sheet: FWorksheet, cells: Cells, row: number, column: number, place: string): Cell["value"] {
    const result = this.value(cells.value(row, column), place);
    if (!this.naming && typeof result === "string" && result !== "") return withoutInvitation(result);
    if (!this.naming || !cells.hasFormula(row, column)) {
      return result === "" && !cells.spilledInto(row, column) ? null : result;
    }
    const typed = sheet.getRange(row, column).getFormula();
    const stored = storedFormula(typed, this.naming);
    if (!stored) {
      this.malformed.push(place);
      return typed;
    }
    const spill = cells.spillFrom(row, column);
    if (!spill && !stored.needsArray) return { formula: stored.formula, result };
    const ref = addressOf(spill ?? { row, column, rows: 1, columns: 1 });
    return { formula: stored.formula, result, shareType: "array", ref, isDynamicArray: true };
  }

  private value(value: CellValue, place: string): string | number | boolean | CellErrorValue {
    if (typeof value === "object") {
      return { error: OLD_ERROR.test(value.basicValue) ? value.basicValue : "#VALUE!" } as CellErrorValue;
    }
    if (typeof value !== "string" || value.length <= LONGEST_TEXT) return value;
    this.shortened.push(place);
    return value.slice(0, LONGEST_TEXT);
  }

  /** Later layers win. Cells that look alike share one object, which the library then converts once. */
  private style(sheet: FWorksheet, layers: Nullable<IStyleData | string>[]): Partial<Style> {
    const key = JSON.stringify(layers);
    if (!this.styles.has(key)) {
      const known = sheet.getWorkbook().getStyles();
      const styles = layers.flatMap((layer) => known.get(layer) ?? []);
      this.styles.set(key, styles.length > 0 ? storedStyle(composeStyles(...styles)) : {});
    }
    return this.styles.get(key)!;
  }
}

/** The inputs in a file of values are locked, so its sheets must not say to change one. */
function withoutInvitation(text: string): string {
  const language = (["en", "ko"] as const).find((language) => text.startsWith(CHANGE_AN_INPUT[language]));
  return language ? SAVED_RESULTS[language] : text;
}

/** LibreOffice shows TRUE as 1 under a number format, and a long fraction as ### where General is part of one. */
function keepLegible(cell: Cell): void {
  const { value, style, numFmt } = cell;
  if (typeof numFmt !== "string") return;
  if (typeof value === "boolean") cell.style = { ...style, numFmt: undefined };
  if (typeof value !== "number" || !numFmt.includes(";General")) return;
  // LibreOffice also drops the minus sign under the format that sheets of earlier releases have.
  const signed = value < 0 ? numFmt.replace("0;General", "0;[<0]-General;General") : numFmt;
  cell.style = { ...style, numFmt: Number.isInteger(value) ? signed : signed.replace(/General/g, "0.0#######") };
}

function writeView(sheet: FWorksheet, target: Worksheet): void {
  const { freeze, showGridlines, defaultColumnWidth, defaultRowHeight } = sheet.getSheet().getSnapshot();
  const { xSplit, ySplit } = freeze;
  const showGridLines = Boolean(showGridlines);
  target.views = [xSplit || ySplit ? { state: "frozen", xSplit, ySplit, showGridLines } : { showGridLines }];
  target.properties.defaultColWidth = defaultColumnWidth / PIXELS.perDigit;
  target.properties.defaultRowHeight = defaultRowHeight / PIXELS.perPoint;
}

/** Prints the sheet one page wide if it can, with its frozen headers on every page. */
export function writePage(sheet: FWorksheet, charts: SheetChart[], target: Worksheet): void {
  const places = charts.map(({ place }) => place);
  const columns = Math.max(new Cells(sheet).usedArea().columns, ...places.map((area) => area.column + area.columns));
  let width = 0;
  for (let column = 0; column < columns; column++) width += sheet.getColumnWidth(column);
  const frozen = sheet.getFrozenRows();
  Object.assign(target.pageSetup, {
    paperSize: A4,
    margins: MARGINS,
    orientation: width > widestUpright(places) ? "landscape" : "portrait",
    fitToPage: true,
    fitToWidth: Math.max(1, Math.ceil(width / WIDEST_PAGE)),
    fitToHeight: 0,
    printTitlesRow: frozen > 0 ? `1:${frozen}` : undefined,
  });
}

/** Univer keeps rows, columns and cells by their numbers, with gaps. */
function entriesOf<T>(byIndex: Record<number, T>): [number, NonNullable<T>][] {
  return Object.entries(byIndex).flatMap(([index, item]) => (item ? [[Number(index), item]] : []));
}
