import {
  addA1RangeBounds,
  isFunction,
  isRange,
  parseA1Ref,
  stringifyA1Ref,
  type Token,
  tokenize,
} from "@borgar/fx/xlsx";
import { type ICellData, type IRange, ObjectMatrix, Rectangle } from "@univerjs/core";
import type { FWorksheet } from "@univerjs/sheets/facade";
import { Failure } from "../../../src/cells";

/** Each row that is sorted, and where it goes. */
export type Destinations = Map<number, number>;

interface Reference {
  cells: IRange;
  /** It has a $ before its row. */
  isFixed: boolean;
  onRow(row: number): string;
}

/** The reference that a token of a formula on the sheet `from` makes, if it is to cells of `to`. */
function referenceIn(token: Token, from: FWorksheet, to: FWorksheet): Reference | undefined {
  const parsed = isRange(token) ? parseA1Ref(token.value) : undefined;
  if (!parsed || !("range" in parsed)) return undefined;
  if ((parsed.sheetName || from.getSheetName()).toLowerCase() !== to.getSheetName().toLowerCase()) return undefined;
  const { top, left, bottom, right } = addA1RangeBounds({ ...parsed.range });
  return {
    cells: { startRow: top!, startColumn: left!, endRow: bottom!, endColumn: right! },
    isFixed: Boolean(parsed.range.$top),
    onRow: (row) => stringifyA1Ref({ ...parsed, range: { ...parsed.range, top: row, bottom: row } }),
  };
}

/** The ranges of its own sheet that a cell's formula uses. */
export function referencesIn(sheet: FWorksheet, row: number, column: number): IRange[] {
  const tokens = tokenize(sheet.getSheet().getCellRaw(row, column)?.f ?? "");
  return tokens.flatMap((token) => referenceIn(token, sheet, sheet)?.cells ?? []);
}

/**
 * The formulas of `sheet` that must be written once the rows of `range` on `sorted` have moved, in their new places.
 * A reference to a cell that moves follows it, and any other stays, so every formula keeps its result.
 */
export function formulasAfterSort(
  sheet: FWorksheet,
  sorted: FWorksheet,
  range: IRange,
  destinations: Destinations,
): ObjectMatrix<ICellData> {
  const formulas = new ObjectMatrix<ICellData>();
  const isSameSheet = sheet.getSheetId() === sorted.getSheetId();
  const entered = sheet.getSheet().getCellMatrix();
  entered.forValue((row, column, cell) => {
    if (!cell?.f) return;
    const isInTable = isSameSheet && column >= range.startColumn && column <= range.endColumn;
    const isMoving = isInTable && destinations.has(row);
    const tokens = tokenize(cell.f);
    const refuse = (): Failure => tiedToItsPlace(sheet.getRange(row, column).getA1Notation());
    if (isMoving && findsCellsByPlace(tokens)) throw refuse();

    const rewritten = tokens.map((token) => {
      const reference = referenceIn(token, sheet, sorted);
      if (!reference || !Rectangle.intersects(reference.cells, range)) return token.value;
      const { startRow, endRow } = reference.cells;
      const isWholeColumn = startRow <= range.startRow && endRow >= range.endRow;
      const isOneRow = startRow === endRow && (startRow === row || reference.isFixed);
      if (isMoving && !isWholeColumn && !isOneRow) throw refuse();
      // A formula that stands beside the table describes whichever row comes to stand beside it.
      const isBeside = isSameSheet && !isInTable && startRow === row;
      const destination = startRow === endRow && !isBeside ? destinations.get(startRow) : undefined;
      return destination === undefined ? token.value : reference.onRow(destination);
    });
    const f = rewritten.join("");
    if (isMoving || f !== cell.f) formulas.setValue(isMoving ? destinations.get(row)! : row, column, { f });
  });
  return formulas;
}

function findsCellsByPlace(tokens: Token[]): boolean {
  const calls = tokens.filter(isFunction).map(({ value }) => value.toUpperCase());
  return calls.includes("OFFSET") || calls.includes("INDIRECT") || (calls.includes("ROW") && tokens.some(isRange));
}

function tiedToItsPlace(address: string): Failure {
  return new Failure({
    en: `The formula in ${address} depends on the order of the rows, so sorting would change its meaning. Copy the table, paste its values with Ctrl+Shift+V, and sort those.`,
    ko: `${address}의 수식은 행 순서에 따라 달라지므로 정렬하면 뜻이 바뀝니다. 표를 복사해 Ctrl+Shift+V로 값만 붙여 넣은 뒤 정렬하세요.`,
  });
}
