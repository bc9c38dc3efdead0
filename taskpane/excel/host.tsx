import { type ReactElement, useCallback, useState } from "react";
import { inEachLanguage, type Language } from "../../src/cells";
import type { GameModel, Host } from "../contract";
import { Message } from "../shell/message";
import { ask } from "../shell/worker/ask";
import { useCells } from "../workbook/use-cells";
import { onChange, onSelect } from "./events";
import { type SelectedError, selectedError } from "./selected-error";
import { currentTheme, onThemeChange } from "./theme";
import { isPaneShown, paneOpened } from "./visibility";
import { openWorkbook } from "./workbook";

/** All that may change what the selected cell shows. */
const SELECTED_CELL = {
  onChange(listener: () => void): () => void {
    const stops = [onSelect, onChange, paneOpened.listen].map((listen) => listen(listener));
    return () => stops.forEach((stop) => stop());
  },
};

/** The selected cell's error message, which Excel on the desktop may not show (office-js #4813, #4971). */
function ErrorBanner({ games }: { games: readonly GameModel[] }): ReactElement | null {
  const read = useCallback(async () => {
    if (!isPaneShown()) return undefined;
    // There is no active cell while a chart is selected.
    return selectedError(games, (call) => ask("slow", (service) => service.refusal(call))).catch(() => undefined);
  }, [games]);
  const error = useCells(SELECTED_CELL, read);
  const [dismissed, setDismissed] = useState<SelectedError>();

  if (!error || error === dismissed) return null;
  const text = inEachLanguage((language) => `${error.address} (${error.code}): ${error.message[language]}`);
  return <Message notice={{ intent: "warning", text }} onDismiss={() => setDismissed(error)} />;
}

export async function excelHost(language: Language): Promise<Host> {
  return {
    workbook: await openWorkbook(),
    savingClearsUndo: true,
    language,
    theme: currentTheme,
    onThemeChange,
    opensLinks: false,
    // On a Mac a download from the pane does nothing (office-js #2700).
    canDownload: Office.context.platform !== Office.PlatformType.Mac,
    Banner: ErrorBanner,
  };
}
