import { STORAGE_KEY } from "./files/browser-storage";
import type { OpenWorkbook } from "./open-workbook";
import { element } from "./page/element";

/** Tells autosave what happens to the page: another tab saves, or this one is hidden or closed. */
export function keepSaved(open: OpenWorkbook): void {
  const { autosave } = open;
  const finishTyping = (): void => void open.grid?.finishTyping();
  for (const outside of [element("controls"), element("pane")]) outside.addEventListener("pointerdown", finishTyping);

  const tabs = new BroadcastChannel(STORAGE_KEY);
  autosave.wrote.listen(() => tabs.postMessage("saved"));
  tabs.onmessage = () => void autosave.checkStorage();

  // A phone may close a hidden page without any further event, and a frozen one may have missed a message.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? autosave.prepareToClose() : autosave.checkStorage(),
  );
  addEventListener("pagehide", () => autosave.prepareToClose());
  addEventListener("beforeunload", (event) => {
    finishTyping();
    if (!autosave.prepareToClose()) event.preventDefault();
  });
}
