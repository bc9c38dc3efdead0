import type { IRange } from "@univerjs/core";
import { type IFindMatch, IFindReplaceService, SheetReplaceCommand } from "@univerjs/preset-sheets-find-replace";
import type { Spreadsheet } from "../spreadsheet";
import { replacedCells, type Replacing } from "./replace";

type Match = IFindMatch<{ subUnitId: string; range: IRange }>;

/** Follows Univer's Find and Replace dialog, and replaces what it has found. */
export class Replacer {
  readonly replacing: Replacing = { findString: "", replaceString: "", caseSensitive: false };
  private readonly found = { all: [] as IFindMatch[], current: [] as IFindMatch[] };
  private readonly dialog: IFindReplaceService;

  constructor(private readonly spreadsheet: Spreadsheet) {
    this.dialog = spreadsheet.book.getActiveSheet().getInject().get(IFindReplaceService);
    this.dialog.stateUpdates$.subscribe((changes) => Object.assign(this.replacing, changes));
    this.dialog.replaceables$.subscribe((matches) => (this.found.all = matches));
    this.dialog.currentMatch$.subscribe((match) => (this.found.current = match?.replaceable ? [match] : []));
  }

  /** Gives the number of cells that changed. It is one step of Undo. */
  async replace(which: "all" | "current"): Promise<number> {
    const { api, book } = this.spreadsheet;
    const places = (this.found[which] as Match[]).map((match) => match.range);
    const replacements = book.getSheets().flatMap((sheet) => {
      const subUnitId = sheet.getSheetId();
      const onSheet = places.filter((place) => place.subUnitId === subUnitId).map(({ range }) => range);
      const cells = replacedCells(sheet, onSheet, this.replacing);
      return cells.hasValue() ? { subUnitId, value: cells.getMatrix(), count: cells.toNativeArray().length } : [];
    });
    await api.executeCommand(SheetReplaceCommand.id, { unitId: book.getId(), replacements });
    // A search that went on would end by warning that it finds nothing.
    if (which === "all") this.dialog.changeFindString("");
    else if (replacements.length === 0) this.dialog.moveToNextMatch();
    return replacements.reduce((sum, { count }) => sum + count, 0);
  }
}
