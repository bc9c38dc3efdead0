import { type Say, sayIn } from "../../src/cells";
import { messageOf } from "../../taskpane/messages";
import type { Session } from "../session";
import type { Actions } from "./actions";
import { Keeping } from "./keeping";
import type { PageNotice } from "./notice";
import type { Ask } from "./question";

type Tell = (notice?: PageNotice) => void;

/** Runs what a button asks for, and tells the user if it fails. */
export interface Commands {
  onWorkbook(command: (keeping: Keeping) => Promise<unknown>): void;
  /** Loads the grid, and the code that reads and writes files. */
  onFiles(command: (actions: Actions) => Promise<unknown>): void;
}

export function commandsOf(session: Session, ask: Ask, tell: Tell, showSheet: () => void): Commands {
  const keeping = new Keeping(session, ask);
  const report = reporter(session, tell);
  return {
    onWorkbook: (command) => void command(keeping).catch(report),
    onFiles: (command) =>
      void Promise.all([session.startGrid(), import("./actions")])
        .then(([grid, { Actions }]) => command(new Actions({ session, grid, ask, tell, showSheet, keeping })))
        .catch(report),
  };
}

/** Lets the grid's own buttons ask and tell through the page. */
export async function addGridTools(session: Session, ask: Ask, tell: Tell): Promise<void> {
  const say: Say = (en, ko) => sayIn(session.language)(en, ko);
  const { chartSelection } = session;
  (await session.gridStarted).addTools({ say, ask, tell, report: reporter(session, tell), chartSelection });
}

function reporter(session: Session, tell: Tell): (thrown: unknown) => void {
  return (thrown) => tell({ intent: "error", text: messageOf(thrown)[session.language] });
}
