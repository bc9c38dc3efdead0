import type { Language } from "../src/cells";
import type { Host, ThemeName } from "../taskpane/host";
import { mountPane } from "../taskpane/mount";
import type { Workbook } from "../taskpane/workbook/workbook";
import { Autosave, STORAGE_KEY } from "./files/autosave";
import { damaged, type SavedWorkbook } from "./files/saved-workbook";
import type { Spreadsheet } from "./grid/spreadsheet";
import type { Grid } from "./grid/start";
import { element } from "./page/element";
import { Signal } from "./signal";

/** Joins the spreadsheet, its autosave and the pane, in one language and theme. */
export class Session {
  readonly spreadsheet: Spreadsheet;
  readonly workbook: Workbook;
  readonly autosave: Autosave;
  readonly languageChanged = new Signal();
  readonly themeChanged = new Signal();
  private readonly prefersDark = matchMedia("(prefers-color-scheme: dark)");
  private paneState?: string;
  private unmountPane?: () => void;

  constructor(
    readonly grid: Grid,
    public language: Language,
  ) {
    this.spreadsheet = grid.spreadsheet;
    this.workbook = Object.assign(grid.workbook, {
      loadState: () => this.paneState,
      saveState: async (state: string) => {
        if (state === this.paneState) return;
        this.paneState = state;
        this.autosave.noteEdit();
      },
    });
    this.autosave = new Autosave(() => localStorage, { open: (saved) => this.open(saved), save: () => this.save() });
    document.documentElement.lang = language;
    if (!this.autosave.restore()) grid.open();
    this.followTheme();
    this.keepSaved();
    this.showPane();
  }

  readonly theme = (): ThemeName => (this.prefersDark.matches ? "dark" : "light");

  /** Enters a cell that is still being typed in, and waits for what depends on it. */
  finishTyping(): Promise<void> {
    return this.grid.finishTyping();
  }

  save(): SavedWorkbook {
    return { ...this.spreadsheet.save(), paneState: this.paneState };
  }

  private open(saved: SavedWorkbook): void {
    this.grid.open(saved);
    this.paneState = saved.paneState;
  }

  /** Puts another workbook in this one's place. If it cannot be opened, this one stays. */
  replaceWorkbook(saved: SavedWorkbook): void {
    this.withoutPane(() => {
      try {
        this.open(saved);
      } catch {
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
    document.documentElement.lang = language;
    this.withoutPane(() => this.grid.setLanguage(language));
    element("pane").focus();
    this.languageChanged.raise();
  };

  private followTheme(): void {
    const apply = (): void => {
      this.grid.setDark(this.theme() === "dark");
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
    const host: Host = {
      workbook,
      language,
      switchLanguage,
      theme,
      onThemeChange,
      opensLinks: true,
      canDownload: true,
    };
    this.unmountPane = mountPane(element("pane"), host);
  }
}
