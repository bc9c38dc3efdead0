import { messageOf } from "../../taskpane/messages";
import type { Session } from "../session";
import type { Actions } from "./actions";
import { Keeping } from "./keeping";
import type { PageNotice } from "./notice";
import type { Ask } from "./question";

/** Runs what a button asks for, and tells the user if it fails. */
export interface Commands {
  onWorkbook(command: (keeping: Keeping) => Promise<unknown>): void;
  /** Loads the grid, and the code that reads and writes files. */
  onFiles(command: (actions: Actions) => Promise<unknown>): void;
}

export function commandsOf(
  session: Session,
  ask: Ask,
  tell: (notice?: PageNotice) => void,
  showSheet: () => void,
): Commands {
  const keeping = new Keeping(session, ask);
  const report = (thrown: unknown): void => tell({ intent: "error", text: messageOf(thrown)[session.language] });
  return {
    onWorkbook: (command) => void command(keeping).catch(report),
    onFiles: (command) =>
      void Promise.all([session.startGrid(), import("./actions")])
        .then(([grid, { Actions }]) => command(new Actions({ session, grid, ask, tell, showSheet, keeping })))
        .catch(report),
  };
}
