import { LifecycleService, LifecycleStages } from "@univerjs/core";
import { registerFunctions } from "../add-in/bridge";
import { type AddIn, loadAddIn } from "../add-in/load";
import type { SavedWorkbook } from "../files/saved-workbook";
import { element } from "../page/dom";
import { keepKeyboardFromGrid } from "../page/regions";
import { page, pageChanged, theme } from "../page/state";
import { welcomeWorkbook, withWelcomeIn } from "../welcome";
import { errorNote } from "./error-note";
import { copySpilledCells, pasteExactValues } from "./patches/clipboard";
import { filterSpilledCells, keepNewRowsInView } from "./patches/filter";
import { closeListOnEscape, fillSelectionAsExcel, takeSuggestionsByTab } from "./patches/keys";
import { fitNumbersToColumns, keepNumeralsAsText } from "./patches/shown-numbers";
import { scrollByTouch } from "./patches/touch";
import { Spreadsheet } from "./spreadsheet";
import { LOCALES, startUniver } from "./start-univer";
import { addTools } from "./tools";
import { readEntriesAsExcel } from "./tools/typing";
import { EmbeddedWorkbook } from "./workbook";

/** Those that only a grid on the screen needs. They lean on Univer's insides, so check each before upgrading it. */
const PATCHES = [
  closeListOnEscape,
  fitNumbersToColumns,
  keepNumeralsAsText,
  copySpilledCells,
  pasteExactValues,
  filterSpilledCells,
  keepNewRowsInView,
  fillSelectionAsExcel,
  takeSuggestionsByTab,
];

/** Shows the grid, with no workbook until one is opened. */
export async function startGrid(): Promise<Grid> {
  return new Grid(await loadAddIn());
}

/** The spreadsheet on the screen, with the add-in's functions, in the page's language and theme. */
export class Grid {
  readonly spreadsheet: Spreadsheet;
  readonly workbook: EmbeddedWorkbook;
  private language = page.language;
  private typingFinished?: Promise<unknown>;

  constructor(private readonly addIn: AddIn) {
    const { univer, api } = startUniver(element("grid"), this.language);
    const spreadsheet = (this.spreadsheet = new Spreadsheet(univer, api));
    this.workbook = new EmbeddedWorkbook(spreadsheet);
    spreadsheet.onStart("grid", () => {
      registerFunctions(spreadsheet.injector, addIn, this.language);
      for (const patch of PATCHES) patch(spreadsheet);
      readEntriesAsExcel(spreadsheet);
    });
    const ready = spreadsheet.injector.get(LifecycleService).onStage(LifecycleStages.Ready);
    void ready.then(() => addTools(spreadsheet));
    scrollByTouch(element("grid"));
    keepKeyboardFromGrid(api);
    this.followPage();
    pageChanged.listen(() => this.followPage());
  }

  /** Puts a workbook in the open one's place. If that throws, the open one stays. */
  open(saved: SavedWorkbook = welcomeWorkbook(this.language)): void {
    const { spreadsheet } = this;
    const current = spreadsheet.api.getActiveWorkbook() && spreadsheet.save();
    try {
      spreadsheet.open(withWelcomeIn(this.language, saved));
    } catch (thrown) {
      if (current) spreadsheet.open(current);
      throw thrown;
    }
  }

  /** Enters a cell that is still being typed in, and waits until every formula has its result. */
  async finishTyping(): Promise<void> {
    const { book, calculation } = this.spreadsheet;
    if (book.isCellEditing()) this.typingFinished = book.endEditingAsync(true);
    await this.typingFinished;
    await calculation.finished();
  }

  selectedError(): { title: string; text: string } | undefined {
    const sheet = this.spreadsheet.book.getActiveSheet();
    const cell = sheet.getActiveCell();
    const note = cell && errorNote(sheet, cell.getRow(), cell.getColumn(), this.language);
    return note ? { title: `${cell.getA1Notation()} ${note.code}`, text: note.message } : undefined;
  }

  private followPage(): void {
    const { api, injector, calculation } = this.spreadsheet;
    if (api.isDarkMode() !== (theme() === "dark")) api.toggleDarkMode(theme() === "dark");
    if (this.language === page.language) return;
    this.language = page.language;
    api.setLocale(LOCALES[this.language]);
    registerFunctions(injector, this.addIn, this.language);
    this.spreadsheet.translateWelcome(this.language);
    // An error's message is made when its formula is calculated.
    calculation.recalculate();
  }
}
