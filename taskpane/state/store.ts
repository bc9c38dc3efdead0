import { Failure } from "../../src/cells";
import type { GameModel, Host, Inputs } from "../contract";
import { Signal } from "../signal";
import { type GameState, readLocal, withLocal, writeLocal } from "./history";
import { type PaneState, readState, writeState } from "./stored";

interface Snapshot {
  state: PaneState;
  /** Why the workbook's state could not be read. Nothing is saved over it until `discardUnreadable`. */
  unreadable?: Failure;
  saveFailure?: unknown;
}

/** The pane's state. Its inputs are saved with the workbook, and its history on this machine. */
export class PaneStore {
  snapshot: Snapshot;
  /** Resolves once this machine's history has joined the state. */
  readonly loaded: Promise<void>;
  readonly changed = new Signal();
  private readonly id: string;
  private saved: PaneState["games"];

  constructor(
    private readonly host: Pick<Host, "workbook" | "savingClearsUndo">,
    games: readonly GameModel[],
  ) {
    const text = host.workbook.loadState();
    const read = text === undefined ? { games: {} } : readState(text, games);
    this.snapshot = read instanceof Failure ? { state: { games: {} }, unreadable: read } : { state: read };
    const { state } = this.snapshot;
    // Not randomUUID, which a page served over plain http lacks.
    this.id = state.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.saved = state.games;
    this.loaded = this.load(state.games);
    // Formats 1 and 2 kept the history in the file.
    if (Object.values(state.games).some(({ past, future }) => past?.length || future?.length)) this.save();
  }

  game(id: string): GameState {
    return this.snapshot.state.games[id] ?? {};
  }

  set(changes: Partial<PaneState>): void {
    this.publish({ state: { ...this.snapshot.state, ...changes } });
    this.save();
  }

  setGame(id: string, changes: GameState): void {
    const before = this.game(id);
    this.show(id, changes);
    this.save();
    const kept = bindingsOf(this.game(id));
    // A mark that cannot be removed does no harm.
    for (const binding of bindingsOf(before))
      if (!kept.includes(binding)) this.host.workbook.unbind(binding).catch(() => undefined);
  }

  /** Where a save after each edit of a cell would clear the sheet's Undo, these wait for the next one. */
  takeFollowed(id: string, inputs: Inputs): void {
    this.show(id, { inputs });
    if (this.host.savingClearsUndo) this.keepLocally();
    else this.save();
  }

  discardUnreadable(): void {
    this.publish({ unreadable: undefined });
    this.save();
  }

  private async load(opened: PaneState["games"]): Promise<void> {
    // Without the browser's storage, the history lasts until the pane is closed.
    const local = await readLocal(this.id).catch(() => undefined);
    if (!local) return;
    for (const id of Object.keys(local.games)) this.show(id, withLocal(id, this.game(id), opened[id]?.inputs, local));
  }

  private save(): void {
    if (this.snapshot.unreadable) return;
    this.saved = this.snapshot.state.games;
    this.keepLocally();
    this.host.workbook.saveState(writeState({ ...this.snapshot.state, id: this.id })).then(
      () => this.snapshot.saveFailure && this.publish({ saveFailure: undefined }),
      (saveFailure: unknown) => this.publish({ saveFailure }),
    );
  }

  private keepLocally(): void {
    this.loaded
      .then(() => writeLocal(this.id, { games: this.snapshot.state.games, saved: this.saved }))
      .catch(() => undefined);
  }

  private show(id: string, changes: GameState): void {
    const { state } = this.snapshot;
    this.publish({ state: { ...state, games: { ...state.games, [id]: { ...this.game(id), ...changes } } } });
  }

  private publish(changes: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    this.changed.raise();
  }
}

function bindingsOf({ followings = [] }: GameState): string[] {
  return followings.flatMap(({ ranges }) => ranges.map(({ binding }) => binding));
}
