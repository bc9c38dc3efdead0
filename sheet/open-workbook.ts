import { Failure } from "../src/cells";
import { Autosave } from "./files/autosave";
import { type Contents, Unreadable } from "./files/browser-storage";
import { damaged, packWorkbook, type SavedWorkbook, unpackWorkbook } from "./files/saved-workbook";
import type { Grid } from "./grid/start";

/** The workbook of this tab. Its sheets stay packed until there is a grid to open them in. */
export class OpenWorkbook {
  readonly autosave = new Autosave(this);
  grid?: Grid;
  paneState?: string;
  private sheets?: string;
  /** Whether the grid holds changes that `sheets` lacks. Packing is slow, so the pane's edits skip it. */
  private isEdited = false;

  /** Opens the sheets in the grid, which holds them from then on. */
  attach(grid: Grid): void {
    this.grid = grid;
    try {
      this.load({ sheets: this.sheets, paneState: this.paneState });
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      this.autosave.keepUnreadable(thrown);
      this.load({ paneState: this.paneState });
    }
    grid.spreadsheet.edited.listen(() => this.noteSheetEdit());
  }

  /** Throws Unreadable, and changes nothing, if the sheets cannot be opened. */
  load({ sheets, paneState }: Contents): void {
    try {
      this.grid?.open(sheets === undefined ? undefined : unpackWorkbook(sheets));
    } catch (thrown) {
      throw new Unreadable(thrown instanceof Failure ? thrown : damaged(), sheets ?? "");
    }
    [this.sheets, this.paneState, this.isEdited] = [sheets, paneState, false];
  }

  contents(): Contents {
    if (this.grid && this.isEdited) this.sheets = packWorkbook(this.grid.spreadsheet.save());
    this.isEdited = false;
    return { sheets: this.sheets, paneState: this.paneState };
  }

  setPaneState(state: string): void {
    if (state === this.paneState) return;
    this.paneState = state;
    this.autosave.noteEdit();
  }

  /** Puts `saved`, or a new workbook, in this one's place. If it cannot be opened, this one stays. */
  replace(grid: Grid, saved?: SavedWorkbook): void {
    try {
      grid.open(saved);
    } catch {
      throw damaged();
    }
    this.paneState = saved?.paneState;
    this.noteSheetEdit();
  }

  private noteSheetEdit(): void {
    this.isEdited = true;
    this.autosave.noteEdit();
  }
}
