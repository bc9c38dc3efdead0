import type { ComponentType } from "react";
import type { Language } from "../../src/cells";
import type { GameModel } from "./game";
import type { Workbook } from "./workbook";

export type ThemeName = "light" | "dark";

/** What the page around the pane provides: Excel's, or the embedded sheet's. */
export interface Host {
  workbook: Workbook;
  /** A save of the pane's state may clear the spreadsheet's Undo, as any write does in Excel before ExcelApi 1.20. */
  savingClearsUndo: boolean;
  /** The host's own language. The pane's switch may override it. */
  language: Language;
  /** Present where the whole page follows the pane's language switch. */
  switchLanguage?: (language: Language) => void;
  theme(): ThemeName;
  /** Returns the way to stop listening. */
  onThemeChange(listener: () => void): () => void;
  /** For a host that has a command of its own for Chart the selection. Returns the way to stop listening. */
  onChartCommand?(listener: () => void): () => void;
  /** Whether the page's own address may hold a share link, as the embedded sheet's does. */
  opensLinks: boolean;
  /** Not in Excel on a Mac, where a download from the pane does nothing. */
  canDownload: boolean;
  /** Shown among the messages, for what the host itself has to say. */
  Banner?: ComponentType<{ games: readonly GameModel[] }>;
}
