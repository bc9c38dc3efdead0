import { createRoot } from "react-dom/client";
import { STORAGE_KEY } from "./files/browser-storage";
import { tabWorkbook } from "./tab-workbook";
import "./page.css";
import { element } from "./page/dom";
import { Page } from "./page/page";
import { moveBetweenRegions } from "./page/regions";
import { pageChanged } from "./page/state";
import { showPane, workbook } from "./pane";

const { autosave } = tabWorkbook;

/** Tells autosave what happens to the page: another tab saves, or this one is hidden or closed. */
function keepSaved(): void {
  const finishTyping = (): void => void tabWorkbook.grid?.finishTyping();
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

async function start(): Promise<void> {
  keepSaved();
  await autosave.start();
  element("starting").remove();
  const root = createRoot(element("controls"));
  for (const signal of [pageChanged, autosave.statusChanged]) signal.listen(() => root.render(<Page />));
  root.render(<Page />);
  showPane();
  addEventListener("keydown", moveBetweenRegions, true);

  // For the browser's console, and for tests.
  const theorycraft = { workbook };
  Object.assign(globalThis, { theorycraft });
  Object.assign(theorycraft, { univer: (await tabWorkbook.gridStarted).spreadsheet.api });
}

void start();
