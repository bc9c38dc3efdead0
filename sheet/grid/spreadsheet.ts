import { CommandType, type ICellData, type IWorkbookData, ObjectMatrix } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import {
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
} from "@univerjs/engine-formula";
import {
  type IInsertSheetMutationParams,
  InsertSheetMutation,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
  SetWorksheetRowAutoHeightMutation,
} from "@univerjs/sheets";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import type { SavedWorkbook } from "../files/saved-workbook";
import { Signal } from "../signal";
import { WELCOME_ID } from "../welcome";
import { ROOM } from "./cell-data";

/** The open workbook in Univer, with what is saved beside its cells. Works with or without a screen. */
export class Spreadsheet {
  /** Something that is saved has changed. */
  readonly edited = new Signal();
  /** Cells were edited or recalculated. */
  readonly changed = new Signal();
  /** Another cell or sheet may be selected. */
  readonly selected = new Signal();
  private extras: Pick<SavedWorkbook, "paneState" | "untouchedWelcome"> = {};

  constructor(readonly api: FUniver) {
    api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
      if (id === InsertSheetMutation.id) makeRoom(params);
      if (id === SetFormulaCalculationResultMutation.id) dropOldMessages(params);
    });
    api.addEvent(api.Event.CommandExecuted, ({ id, type, params, options }) => {
      const openId = api.getActiveWorkbook()?.getId();
      if (!openId) return;
      if (id === SetFormulaCalculationResultMutation.id) return this.changed.raise();
      if (id === SetSelectionsOperation.id || id === SetWorksheetActiveOperation.id) return this.selected.raise();
      const isEdit =
        type === CommandType.MUTATION && !options?.onlyLocal && id !== SetWorksheetRowAutoHeightMutation.id;
      const { unitId, subUnitId } = (params ?? {}) as { unitId?: string; subUnitId?: string };
      if (!isEdit || unitId !== openId) return;
      if (subUnitId === WELCOME_ID) this.extras.untouchedWelcome = undefined;
      this.edited.raise();
      this.changed.raise();
    });
  }

  get book(): FWorkbook {
    const book = this.api.getActiveWorkbook();
    if (!book) throw new Error("No workbook is open.");
    return book;
  }

  sheet(id: string): FWorksheet {
    const sheet = this.book.getSheetBySheetId(id);
    if (!sheet) throw new Error("That sheet is gone.");
    return sheet;
  }

  get paneState(): string | undefined {
    return this.extras.paneState;
  }

  set paneState(state: string | undefined) {
    if (state === this.extras.paneState) return;
    this.extras.paneState = state;
    this.edited.raise();
  }

  /** Replaces the open workbook. */
  open({ workbook, activeSheet, paneState, untouchedWelcome }: SavedWorkbook): void {
    const previous = this.api.getActiveWorkbook()?.getId();
    if (previous) this.api.disposeUnit(previous);
    // A new id, so that nothing that Univer remembers of one workbook reaches the next.
    const book = this.api.createWorkbook({ ...structuredClone(workbook), id: undefined });
    if (activeSheet && book.getSheetBySheetId(activeSheet)) book.setActiveSheet(activeSheet);
    this.extras = { paneState, untouchedWelcome };
    // Spills are not saved, and a saved result may be another version's.
    this.api.getFormula().executeCalculation();
    this.changed.raise();
  }

  save(): SavedWorkbook {
    const workbook: IWorkbookData = this.book.save();
    return { ...this.extras, activeSheet: this.book.getActiveSheet().getSheetId(), workbook };
  }
}

function makeRoom({ sheet }: IInsertSheetMutationParams): void {
  sheet.rowCount = Math.max(sheet.rowCount, ROOM.rows);
  sheet.columnCount = Math.max(sheet.columnCount, ROOM.columns);
}

/** Univer keeps a cell's custom data, where its error message is, unless a new result says null. */
function dropOldMessages({ unitData }: ISetFormulaCalculationResultMutation): void {
  for (const sheet of Object.values(unitData).flatMap((sheets) => Object.values(sheets ?? {}))) {
    new ObjectMatrix(sheet).forValue((_row, _column, cell) => {
      if (cell) (cell as ICellData).custom ??= null;
    });
  }
}
