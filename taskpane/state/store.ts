import { Failure } from "../../src/cells";
import type { Game } from "../contract/game";
import type { Workbook } from "../contract/workbook";
import { bindingsOf, type GameState } from "./history";
import { FRESH_STATE, type PaneState, readState, writeState } from "./stored";

export interface Snapshot {
  state: PaneState;
  /** Why the workbook's state could not be read. Nothing is saved over it until `discardUnreadable`. */
  unreadable?: Failure;
  saveFailed?: boolean;
}

/** The pane's state, loaded from the workbook and saved to it. */
export class PaneStore {
  snapshot: Snapshot;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly workbook: Workbook,
    games: readonly Game[],
  ) {
    const text = workbook.loadState();
    const loaded = text === undefined ? FRESH_STATE : readState(text, games);
    this.snapshot = loaded instanceof Failure ? { state: FRESH_STATE, unreadable: loaded } : { state: loaded };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  game(id: string): GameState {
    return this.snapshot.state.games[id] ?? {};
  }

  set(changes: Partial<PaneState>): void {
    this.publish({ state: { ...this.snapshot.state, ...changes } });
    this.save();
  }

  setGame(id: string, next: GameState): void {
    const before = this.game(id);
    if (next === before) return;
    this.showGame(id, next);
    this.save();
    const kept = bindingsOf(next);
    // A mark that cannot be removed does no harm.
    for (const binding of bindingsOf(before))
      if (!kept.has(binding)) this.workbook.unbind(binding).catch(() => undefined);
  }

  /** Without saving, for what was read from followed cells: a save after each of their edits would clear Excel's Undo. */
  showGame(id: string, next: GameState): void {
    const { state } = this.snapshot;
    this.publish({ state: { ...state, games: { ...state.games, [id]: next } } });
  }

  discardUnreadable(): void {
    this.publish({ unreadable: undefined });
    this.save();
  }

  private save(): void {
    if (this.snapshot.unreadable) return;
    void Promise.allSettled([this.workbook.saveState(writeState(this.snapshot.state))]).then(([{ status }]) => {
      const saveFailed = status === "rejected";
      if (saveFailed !== Boolean(this.snapshot.saveFailed)) this.publish({ saveFailed });
    });
  }

  private publish(changes: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    for (const listener of this.listeners) listener();
  }
}
