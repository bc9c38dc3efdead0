import type { Language } from "../../src/cells";
import { registerFunctions } from "../add-in/bridge";
import { type AddIn, loadAddIn } from "../add-in/load";
import type { SavedWorkbook } from "../files/saved-workbook";
import { welcomeWorkbook, withWelcomeIn } from "../welcome";
import { onStart } from "./on-start";
import { patchScreen } from "./patches";
import { Spreadsheet } from "./spreadsheet";
import { LOCALES, startUniver } from "./start-univer";
import { scrollByTouch } from "./patches/touch";
import { addTools, type ToolsPage } from "./tools";
import { readEntriesAsExcel } from "./tools/typing";
import { EmbeddedWorkbook } from "./workbook";

interface GridOptions {
  container: HTMLElement;
  language: Language;
  isDark: boolean;
}

/** Shows the grid, with no workbook until one is opened. */
export async function startGrid(options: GridOptions): Promise<Grid> {
  return new Grid(await loadAddIn(), options);
}

/** The spreadsheet on the screen, with the add-in's functions. */
export class Grid {
  readonly spreadsheet: Spreadsheet;
  readonly workbook: EmbeddedWorkbook;
  private language: Language;
  private typingFinished?: Promise<unknown>;

  constructor(
    private readonly addIn: AddIn,
    { container, language, isDark }: GridOptions,
  ) {
    const { univer, api } = startUniver(container, language);
    this.language = language;
    this.spreadsheet = new Spreadsheet(univer, api);
    this.workbook = new EmbeddedWorkbook(this.spreadsheet);
    onStart(univer, "grid", (injector) => {
      registerFunctions(injector, addIn, this.language);
      patchScreen(injector, this.spreadsheet);
      readEntriesAsExcel(injector, this.spreadsheet);
    });
    scrollByTouch(container);
    this.setDark(isDark);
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

  setLanguage(language: Language): void {
    const { spreadsheet } = this;
    if (language === this.language) return;
    this.language = language;
    spreadsheet.api.setLocale(LOCALES[language]);
    if (!spreadsheet.api.getActiveWorkbook()) return;
    registerFunctions(spreadsheet.book.getActiveSheet().getInject(), this.addIn, language);
    spreadsheet.translateWelcome(language);
    // An error's message is made when its formula is calculated.
    spreadsheet.calculation.recalculate();
  }

  addTools(page: ToolsPage): void {
    addTools(this.spreadsheet, page);
  }

  setDark(isDark: boolean): void {
    this.spreadsheet.api.toggleDarkMode(isDark);
  }

  /** Enters a cell that is still being typed in, and waits until every formula has its result. */
  async finishTyping(): Promise<void> {
    const { book, calculation } = this.spreadsheet;
    if (book.isCellEditing()) this.typingFinished = book.endEditingAsync(true);
    await this.typingFinished;
    await calculation.finished();
  }
}
