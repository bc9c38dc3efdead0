import { type ReactElement, useCallback, useState } from "react";
import { inEachLanguage } from "../../src/cells";
import type { GameModel } from "../contract";
import { Message } from "../shell/message";
import { ask } from "../shell/worker/ask";
import { useCells } from "../workbook/use-cells";
import { onChange, onSelect } from "./events";
import { type SelectedError, selectedError } from "./selected-error";
import { isPaneShown, onShown } from "./visibility";

/** All that may change what the selected cell shows. */
const SELECTED_CELL = {
  onChange(listener: () => void): () => void {
    const stops = [onSelect, onChange, onShown].map((listen) => listen(listener));
    return () => stops.forEach((stop) => stop());
  },
};

/** The selected cell's error message, which Excel on the desktop may not show (office-js #4813, #4971). */
export function ErrorBanner({ games }: { games: readonly GameModel[] }): ReactElement | null {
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
