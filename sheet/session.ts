import type { Injector } from "@univerjs/core";
import type { Language } from "../src/cells";
import type { Host, ThemeName } from "../taskpane/host";
import { mountPane } from "../taskpane/mount";
import { registerFunctions } from "./add-in/bridge";
import type { AddIn } from "./add-in/load";
import { Autosave, STORAGE_KEY } from "./files/autosave";
import { damaged, type SavedWorkbook } from "./files/saved-workbook";
import { copySpilledCells } from "./grid/copy-spills";
import { fitNumbersToColumns } from "./grid/fit-numbers";
import { Spreadsheet } from "./grid/spreadsheet";
import { hideErrorPopups, LOCALES, startUniver } from "./grid/start-univer";
import { scrollByTouch } from "./grid/touch";
import { EmbeddedWorkbook } from "./grid/workbook";
import { element } from "./page/element";
import { Signal } from "./signal";
import { welcomeWorkbook, withWelcomeIn } from "./welcome";

/** Joins the spreadsheet, its autosave and the pane, in one language and theme. */
export class Session {
  readonly spreadsheet: Spreadsheet;
  readonly workbook: EmbeddedWorkbook;
  readonly autosave: Autosave;
  readonly languageChanged = new Signal();
  readonly themeChanged = new Signal();
  private readonly injector: Injector;
  private readonly prefersDark = matchMedia("(prefers-color-scheme: dark)");
  private typingFinished = Promise.resolve();
  private unmountPane?: () => void;

  constructor(
    private readonly addIn: AddIn,
    public language: Language,
  ) {
    const { api, injector } = startUniver(element("grid"), language);
    this.injector = injector;
    this.spreadsheet = new Spreadsheet(api);
    this.workbook = new EmbeddedWorkbook(this.spreadsheet);
    this.autosave = new Autosave(() => localStorage, {
      open: (saved) => this.spreadsheet.open(withWelcomeIn(this.language, saved)),
      save: () => this.spreadsheet.save(),
    });
    if (!this.autosave.restore()) this.spreadsheet.open(welcomeWorkbook(language));
    hideErrorPopups(injector);
    fitNumbersToColumns(injector);
    copySpilledCells(injector, this.spreadsheet);
    scrollByTouch(element("grid"));
    this.applyLanguage();
    this.followTheme();
    this.keepSaved();
    this.showPane();
  }

  readonly theme = (): ThemeName => (this.prefersDark.matches ? "dark" : "light");

  /** Enters a cell that is still being typed in, and waits for what depends on it. */
  finishTyping(): Promise<void> {
    const { api, book } = this.spreadsheet;
    if (book.isCellEditing()) {
      this.typingFinished = book.endEditingAsync(true).then(() => api.getFormula().onCalculationResultApplied());
    }
    return this.typingFinished;
  }

  /** Puts another workbook in this one's place. If it cannot be opened, this one stays. */
  replaceWorkbook(saved: SavedWorkbook): void {
    this.withoutPane(() => {
      const current = this.spreadsheet.save();
      try {
        this.spreadsheet.open(withWelcomeIn(this.language, saved));
      } catch {
        this.spreadsheet.open(current);
        throw damaged();
      }
    });
    this.autosave.noteEdit();
  }

  /** Gives up this tab's workbook for the one that another tab saved. */
  takeStoredWorkbook(): void {
    this.withoutPane(() => this.autosave.restore());
  }

  readonly switchLanguage = (language: Language): void => {
    if (language === this.language) return;
    this.language = language;
    const address = new URL(location.href);
    address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
    this.applyLanguage();
    this.withoutPane(() => {
      const current = this.spreadsheet.save();
      const translated = withWelcomeIn(language, current);
      // Either way every formula runs again, which translates the error messages.
      if (translated === current) this.spreadsheet.api.getFormula().executeCalculation();
      else this.spreadsheet.open(translated);
    });
    element("pane").focus();
    this.languageChanged.raise();
  };

  private applyLanguage(): void {
    // functions.js takes the language of its messages from here.
    document.documentElement.lang = this.language;
    this.spreadsheet.api.setLocale(LOCALES[this.language]);
    registerFunctions(this.injector, this.addIn, this.language);
  }

  private followTheme(): void {
    const apply = (): void => {
      this.spreadsheet.api.toggleDarkMode(this.theme() === "dark");
      this.themeChanged.raise();
    };
    this.prefersDark.addEventListener("change", apply);
    apply();
  }

  private keepSaved(): void {
    const { autosave } = this;
    this.spreadsheet.edited.listen(() => autosave.noteEdit());
    for (const outside of [element("controls"), element("pane")]) {
      outside.addEventListener("pointerdown", () => void this.finishTyping());
    }
    addEventListener("storage", ({ key }) => key === STORAGE_KEY && autosave.checkStorage());
    document.addEventListener("visibilitychange", () => autosave.flush());
    addEventListener("pagehide", () => autosave.flush());
    addEventListener("beforeunload", (event) => {
      void this.finishTyping();
      autosave.flush();
      if (autosave.isBehind) event.preventDefault();
    });
  }

  /** The pane is mounted for one workbook and one language. */
  private withoutPane(work: () => void): void {
    this.unmountPane?.();
    try {
      work();
    } finally {
      this.showPane();
    }
  }

  private showPane(): void {
    const { workbook, language, switchLanguage, theme } = this;
    const onThemeChange = this.themeChanged.listen;
    const host: Host = { workbook, language, switchLanguage, theme, onThemeChange, opensLinks: true };
    this.unmountPane = mountPane(element("pane"), host);
  }
}
