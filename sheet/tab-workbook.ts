import { Failure } from "../src/cells";
import { Autosave } from "./files/autosave";
import { type Contents, Unreadable } from "./files/browser-storage";
import { damaged, packWorkbook, type SavedWorkbook, unpackWorkbook } from "./files/saved-workbook";
import type { Grid } from "./grid/start";
import { pageChanged, update } from "./page/state";

/** The workbook of this tab. Its sheets stay packed until there is a grid to open them in. */
class TabWorkbook {
  readonly autosave = new Autosave(this);
  /** Resolves if and when something has started the grid. */
  readonly gridStarted = new Promise<Grid>((resolve) => pageChanged.listen(() => this.grid && resolve(this.grid)));
  grid?: Grid;
  paneState?: string;
  private starting?: Promise<Grid>;
  private sheets?: string;
  /** Whether the grid holds changes that `sheets` lacks. Packing is slow, so the pane's edits skip it. */
  private isEdited = false;

  /** Loads the grid if it is not there yet. If that fails, the next call tries again. */
  startGrid(): Promise<Grid> {
    return (this.starting ??= this.loadGrid().catch((cause: unknown) => {
      const failure = new Failure({
        en: `The spreadsheet could not start. Check the connection and reload the page. Your saved work is untouched. (${cause})`,
        ko: `스프레드시트를 시작하지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요. 저장된 작업은 그대로 있습니다. (${cause})`,
      });
      this.starting = undefined;
      update({ gridFailure: failure });
      throw failure;
    }));
  }

  /** The grid, once what is being typed is in its cell, and every formula has its result. */
  async settledGrid(): Promise<Grid> {
    const grid = await this.startGrid();
    await grid.finishTyping();
    return grid;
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

  /** The grid holds the sheets from then on. */
  private async loadGrid(): Promise<Grid> {
    update({ gridFailure: undefined });
    const grid = (this.grid = await (await import("./grid/start")).startGrid());
    try {
      this.load({ sheets: this.sheets, paneState: this.paneState });
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      this.autosave.keepUnreadable(thrown);
      this.load({ paneState: this.paneState });
    }
    grid.spreadsheet.edited.listen(() => this.noteSheetEdit());
    pageChanged.raise();
    return grid;
  }

  private noteSheetEdit(): void {
    this.isEdited = true;
    this.autosave.noteEdit();
  }
}

export const tabWorkbook = new TabWorkbook();
