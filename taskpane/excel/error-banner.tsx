import { type ReactElement, useEffect, useState } from "react";
import { inEachLanguage } from "../../src/cells";
import { GAMES } from "../games";
import { Message } from "../shell/message";
import { connect } from "../workers";
import { onChange, onSelect } from "./events";
import type { refusalOf } from "./refusals";
import { type SelectedError, selectedError } from "./selected-error";

/** In milliseconds. An arrow key held down reports many selections. */
const SETTLING = 150;

let worker: ReturnType<typeof connect<{ refusalOf: typeof refusalOf }>> | undefined;

const refusalFromWorker: typeof refusalOf = (call) => {
  worker ??= connect(new Worker(new URL("./refusals.worker.ts", import.meta.url)));
  return worker((service) => service.refusalOf(call));
};

/** The selected cell's error message, which Excel on the desktop may not show (office-js #4813, #4971). */
export function ErrorBanner(): ReactElement | null {
  const [error, setError] = useState<SelectedError>();

  useEffect(() => {
    let latest: number | undefined;
    function lookSoon(): void {
      clearTimeout(latest);
      const timer = window.setTimeout(async () => {
        // There is no active cell while a chart is selected.
        const found = await selectedError(GAMES, refusalFromWorker).catch(() => undefined);
        if (latest === timer) setError(found);
      }, SETTLING);
      latest = timer;
    }
    lookSoon();
    const stops = [onSelect(lookSoon), onChange(lookSoon), () => clearTimeout(latest)];
    return () => stops.forEach((stop) => stop());
  }, []);

  if (!error) return null;
  const text = inEachLanguage((language) => `${error.address} (${error.code}): ${error.message[language]}`);
  return <Message notice={{ intent: "warning", text }} onDismiss={() => setError(undefined)} />;
}
