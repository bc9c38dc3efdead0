import { useEffect, useRef, useState } from "react";
import { Failure } from "../../src/cells";
import type { Game } from "../games/game";
import type { Workbook } from "../workbook/workbook";
import { FRESH_STATE, type PaneState, readState, writeState } from "./stored";

export interface StoredState {
  state: PaneState;
  setState(change: (state: PaneState) => PaneState): void;
  /** Why the workbook's state could not be read. Nothing is saved over it until `discardUnreadable`. */
  unreadable: Failure | undefined;
  discardUnreadable(): void;
  saveFailed: boolean;
}

/** The pane's state, loaded from the workbook and saved to it at every change. */
export function useStoredState(workbook: Workbook, games: readonly Game[]): StoredState {
  const [loaded] = useState(() => {
    const text = workbook.loadState();
    return text === undefined ? FRESH_STATE : readState(text, games);
  });
  const [state, setState] = useState(loaded instanceof Failure ? FRESH_STATE : loaded);
  const [unreadable, setUnreadable] = useState(loaded instanceof Failure ? loaded : undefined);
  const [saveFailed, setSaveFailed] = useState(false);
  const saving = useRef({ queue: Promise.resolve(), newest: state });

  useEffect(() => {
    if (unreadable || state === loaded) return;
    const turn = saving.current;
    turn.newest = state;
    // One save at a time, and only the newest of those that waited.
    turn.queue = turn.queue.then(async () => {
      if (turn.newest !== state) return;
      const [outcome] = await Promise.allSettled([workbook.saveState(writeState(state))]);
      setSaveFailed(outcome.status === "rejected");
    });
  }, [workbook, state, loaded, unreadable]);

  return { state, setState, unreadable, discardUnreadable: () => setUnreadable(undefined), saveFailed };
}
