import { Failure, type Language } from "../src/cells";
import type { Host, ThemeName, Workbook } from "../taskpane/contract";
import { mountPane } from "../taskpane/shell/mount";
import type { SavedWorkbook } from "./files/saved-workbook";
import type { Grid } from "./grid/start";
import { rememberLanguage } from "./language-choice";
import type { OpenWorkbook } from "./open-workbook";
import { element } from "./page/element";
import { openPane } from "./page/layout";
import { keepKeyboardFromGrid } from "./page/regions";
import { paneWorkbook } from "./pane-workbook";
import { Signal } from "./signal";

/** Joins the workbook, the pane and the grid, in one language and theme. The grid loads when it is first needed. */
export class Session {
  readonly workbook: Workbook;
  readonly languageChanged = new Signal();
  readonly themeChanged = new Signal();
  /** The grid has started, or has failed to. */
  readonly gridChanged = new Signal();
  readonly gridStarted: Promise<Grid>;
  gridFailure?: Failure;
  private readonly chartAsked = new Signal();
  private readonly prefersDark = matchMedia("(prefers-color-scheme: dark)");
  private starting?: Promise<Grid>;
  private unmountPane?: () => void;

  constructor(
    readonly open: OpenWorkbook,
    public language: Language,
  ) {
    this.gridStarted = new Promise((resolve) => this.gridChanged.listen(() => open.grid && resolve(open.grid)));
    this.workbook = paneWorkbook(open, this);
    this.prefersDark.addEventListener("change", () => {
      open.grid?.setDark(this.theme() === "dark");
      this.themeChanged.raise();
    });
    this.showPane();
  }

  readonly theme = (): ThemeName => (this.prefersDark.matches ? "dark" : "light");

  /** Rejects with a Failure. The next call tries again. */
  startGrid(): Promise<Grid> {
    return (this.starting ??= this.loadGrid());
  }

  /** Puts `saved`, or a new workbook, in this one's place. If it cannot be opened, this one stays. */
  async replaceWorkbook(saved?: SavedWorkbook): Promise<void> {
    const grid = await this.startGrid();
    await this.withoutPane(async () => this.open.replace(grid, saved));
  }

  /** Gives up this tab's workbook for the one that another tab saved. */
  takeStoredWorkbook(): Promise<void> {
    return this.withoutPane(() => this.open.autosave.takeStored());
  }

  readonly switchLanguage = (language: Language): void => {
    if (language === this.language) return;
    this.language = language;
    rememberLanguage(language);
    document.documentElement.lang = language;
    this.open.grid?.setLanguage(language);
    this.languageChanged.raise();
  };

  readonly chartSelection = (): void => {
    openPane();
    this.chartAsked.raise();
  };

  private async loadGrid(): Promise<Grid> {
    this.setGridFailure(undefined);
    try {
      const { startGrid } = await import("./grid/start");
      const [language, isDark] = [this.language, this.theme() === "dark"];
      const grid = await startGrid({ container: element("grid"), language, isDark });
      // The language may have been switched meanwhile.
      grid.setLanguage(this.language);
      keepKeyboardFromGrid(grid.spreadsheet.api);
      this.open.attach(grid);
      this.gridChanged.raise();
      return grid;
    } catch (cause) {
      this.starting = undefined;
      this.setGridFailure(
        new Failure({
          en: `The spreadsheet could not start. Check the connection and reload the page. Your saved work is untouched. (${cause})`,
          ko: `스프레드시트를 시작하지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요. 저장된 작업은 그대로 있습니다. (${cause})`,
        }),
      );
      throw this.gridFailure;
    }
  }

  private setGridFailure(failure?: Failure): void {
    this.gridFailure = failure;
    this.gridChanged.raise();
  }

  private async withoutPane(work: () => Promise<void>): Promise<void> {
    this.unmountPane?.();
    await work().finally(() => this.showPane());
  }

  /** The pane is mounted for one workbook. */
  private showPane(): void {
    const { workbook, language, switchLanguage, theme } = this;
    const onThemeChange = this.themeChanged.listen;
    const host: Host = {
      workbook,
      savingClearsUndo: false,
      language,
      switchLanguage,
      theme,
      onThemeChange,
      onChartCommand: this.chartAsked.listen,
      opensLinks: true,
      canDownload: true,
    };
    document.documentElement.lang = language;
    this.unmountPane = mountPane(element("pane"), host);
  }
}
