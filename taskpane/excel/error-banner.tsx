import { type ReactElement, useEffect, useState } from "react";
import { inEachLanguage } from "../../src/cells";
import type { GameModel } from "../contract/model";
import { Message } from "../shell/message";
import { ask } from "../shell/worker/ask";
import { onChange, onSelect } from "./events";
import { type SelectedError, selectedError } from "./selected-error";
import { isPaneShown, onShown } from "./visibility";

/** In milliseconds. An arrow key held down reports many selections. */
const SETTLING = 150;

/** The selected cell's error message, which Excel on the desktop may not show (office-js #4813, #4971). */
export function ErrorBanner({ games }: { games: readonly GameModel[] }): ReactElement | null {
  const [error, setError] = useState<SelectedError>();

  useEffect(() => {
    let latest: number | undefined;
    function lookSoon(): void {
      clearTimeout(latest);
      if (!isPaneShown()) return;
      const timer = window.setTimeout(async () => {
        // There is no active cell while a chart is selected.
        const finding = selectedError(games, (call) => ask("slow", (service) => service.refusal(call)));
        const found = await finding.catch(() => undefined);
        if (latest === timer) setError(found);
      }, SETTLING);
      latest = timer;
    }
    lookSoon();
    const stops = [onSelect(lookSoon), onChange(lookSoon), onShown(lookSoon), () => clearTimeout(latest)];
    return () => stops.forEach((stop) => stop());
  }, [games]);

  if (!error) return null;
  const text = inEachLanguage((language) => `${error.address} (${error.code}): ${error.message[language]}`);
  return <Message notice={{ intent: "warning", text }} onDismiss={() => setError(undefined)} />;
}
