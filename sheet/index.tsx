import { createRoot } from "react-dom/client";
import { languageOf, sayIn } from "../src/cells";
import { startGrid } from "./grid/start";
import "./page.css";
import { element } from "./page/element";
import { Page } from "./page/page";
import { Session } from "./session";

const language = languageOf(new URLSearchParams(location.search).get("lang") || navigator.language);

async function start(): Promise<void> {
  const session = new Session(await startGrid({ container: element("grid"), language, isDark: false }), language);
  element("starting").remove();
  createRoot(element("controls")).render(<Page session={session} />);
  // For the browser's console, and for tests.
  Object.assign(globalThis, { theorycraft: { workbook: session.workbook, univer: session.spreadsheet.api } });
}

start().catch((cause: unknown) => {
  const failure = sayIn(language)(
    "The spreadsheet could not start. Check the connection and reload the page. Your saved work is untouched.",
    "스프레드시트를 시작하지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요. 저장된 작업은 그대로 있습니다.",
  );
  document.documentElement.lang = language;
  element("page").dataset.pane = "closed";
  element("starting").textContent = `${failure} (${String(cause)})`;
});
