import {
  type ICellData,
  ICommandService,
  type IMutationInfo,
  type Injector,
  type IStyleData,
  IUndoRedoService,
  ObjectMatrix,
  Range,
} from "@univerjs/core";
import { EmptyMutation, MoveRangeCommand, SheetInterceptorService } from "@univerjs/sheets";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import type { Area } from "../../taskpane/contract";
import { Cells } from "./cells";
import { setInLastStep } from "./patches/last-step";
import { afterMove, type Move, moveIn } from "./patches/moves";
import type { Marks } from "./marks";
import { cornerOf, rangeOf } from "./ranges";

interface MarkedBook {
  readonly book: FWorkbook;
  readonly marks: Marks;
  sheet(id: string): FWorksheet;
}

type Styles = ObjectMatrix<IStyleData | null>;

/**
 * A row or column inserted through a spill pushes the formats apart, but the results stay together, each then under
 * its neighbour's format. This lays the formats again from the spill's corner, in the same step of Undo.
 */
export function keepSpillFormats(injector: Injector, spreadsheet: MarkedBook): void {
  let due: { sheet: FWorksheet; styles: Styles; token: IMutationInfo } | undefined;

  injector.get(SheetInterceptorService).interceptCommand({
    getMutations(command) {
      const move = moveIn(command, spreadsheet.book);
      // Cells that are cut and pasted take their formats along, as the user meant.
      if (!move || move.id === MoveRangeCommand.id) return { redos: [], undos: [] };
      const sheet = spreadsheet.sheet(move.params.fromSubUnitId);
      due = { sheet, styles: stylesAfter(move, sheet, spreadsheet), token: { id: EmptyMutation.id, params: {} } };
      return { redos: [due.token], undos: [] };
    },
  });
  injector.get(ICommandService).onCommandExecuted(() => {
    // The move is complete when its step, which the token identifies, is in the history.
    if (!due || !injector.get(IUndoRedoService).pitchTopUndoElement()?.redoMutations.includes(due.token)) return;
    const { sheet, styles } = due;
    due = undefined;
    restyle(sheet, styles);
  });
}

/** The styles that the cells in and around each spill should have after `move`. */
function stylesAfter(move: Move, sheet: FWorksheet, { book, marks }: MarkedBook): Styles {
  const sheetId = sheet.getSheetId();
  const cells = new Cells(sheet);
  const moved = (area: Area): Area | null => afterMove({ ...area, sheetId }, move, book);
  const styles: Styles = new ObjectMatrix();
  for (const spill of [...marks.spills(sheetId), ...cells.spills()]) {
    const [corner, stretched] = [moved(cornerOf(spill)), moved(spill)];
    if (!corner || !stretched || !cells.hasFormula(spill.row, spill.column)) continue;
    Range.foreach(rangeOf(stretched), (row, column) => {
      if (!styles.getValue(row, column)) styles.setValue(row, column, null);
    });
    Range.foreach(rangeOf(spill), (row, column) => {
      styles.setValue(corner.row + row - spill.row, corner.column + column - spill.column, styleAt(sheet, row, column));
    });
  }
  return styles;
}

function styleAt(sheet: FWorksheet, row: number, column: number): IStyleData | null {
  return sheet.getWorkbook().getStyles().getStyleByCell(sheet.getSheet().getCellRaw(row, column)) ?? null;
}

function restyle(sheet: FWorksheet, styles: Styles): void {
  const [cleared, restyled] = [new ObjectMatrix<ICellData>(), new ObjectMatrix<ICellData>()];
  styles.forValue((row, column, style) => {
    const { v, p, f, si } = sheet.getSheet().getCellRaw(row, column) ?? {};
    const isUsersOwn = (v ?? "") !== "" || p || f || si;
    if (isUsersOwn || JSON.stringify(style) === JSON.stringify(styleAt(sheet, row, column))) return;
    cleared.setValue(row, column, { s: null });
    restyled.setValue(row, column, { s: style });
  });
  if (!cleared.hasValue()) return;
  // Univer merges a new style into the old one, so that is cleared first.
  for (const cells of [cleared, restyled]) setInLastStep(sheet, cells.getMatrix());
}
