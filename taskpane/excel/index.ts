import { languageOf } from "../../src/cells/wording";
import { keepKeysInPane } from "./keys";
import { showNotice } from "./notice";
import { whenShown } from "./visibility";
import "./taskpane.css";

/** Runs after functions.js. All that is heavy is imported from here on, so that no formula waits for it. */
async function start(container: HTMLElement): Promise<void> {
  const browserLanguage = languageOf(navigator.language);
  if (typeof Office === "undefined") return showNotice(container, "officeMissing", browserLanguage);

  // office.js gives `addin`, though its typings lack it.
  const { host, addin }: { host: unknown; addin?: { visibilityMode: string } | null } = await Office.onReady();
  if (host !== Office.HostType.Excel) return showNotice(container, "outsideExcel", browserLanguage);

  const language = languageOf(Office.context.displayLanguage);
  document.documentElement.lang = language;
  // Safari has had it since 15.4, the oldest that the build is held to.
  if (!("hasOwn" in Object)) return showNotice(container, "oldBrowser", language);
  keepKeysInPane();
  await whenShown(addin?.visibilityMode === Office.VisibilityMode.hidden);
  try {
    const [{ mountPane }, { excelHost }] = await Promise.all([import("../shell/mount"), import("./host")]);
    mountPane(container, await excelHost(language));
  } catch (error) {
    console.error(error);
    showNotice(container, "paneMissing", language);
  }
}

void start(document.getElementById("pane")!);
