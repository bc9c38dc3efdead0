import { languageOf } from "../../src/cells/wording";
import { showNotice } from "./notice";
import { whenShown } from "./visibility";
import "./taskpane.css";

/**
 * On the web, office.js listens on the window. It moves the focus on Tab by a list of its own, which knows no tab strip
 * or menu, and it leaves the pane on every Escape. So it hears no Tab, and only an Escape that the pane had no use for.
 */
function keepKeyInPane(event: KeyboardEvent): void {
  const { key, target, defaultPrevented } = event;
  // A menu or a dialog says that it took the key. A search box clears itself without saying so.
  const clearsSearch = target instanceof HTMLInputElement && target.type === "search" && target.value !== "";
  if (key === "Tab" || (key === "Escape" && (defaultPrevented || clearsSearch))) event.stopPropagation();
}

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
  document.addEventListener("keydown", keepKeyInPane);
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
