import { createRoot } from "react-dom/client";
import { keepSaved } from "./keep-saved";
import { chosenLanguage } from "./language-choice";
import { OpenWorkbook } from "./open-workbook";
import "./page.css";
import { element } from "./page/element";
import { Page } from "./page/page";
import { Session } from "./session";

async function start(): Promise<void> {
  const open = new OpenWorkbook();
  keepSaved(open);
  await open.autosave.start();
  const session = new Session(open, chosenLanguage());
  element("starting").remove();
  createRoot(element("controls")).render(<Page session={session} />);

  // For the browser's console, and for tests.
  const theorycraft = { workbook: session.workbook };
  Object.assign(globalThis, { theorycraft });
  Object.assign(theorycraft, { univer: (await session.gridStarted).spreadsheet.api });
}

void start();
