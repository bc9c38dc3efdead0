import type { Inputs } from "./inputs";
import type { GameState, PaneState } from "./stored";

export function withGame(state: PaneState, id: string, changes: GameState): PaneState {
  return { ...state, games: { ...state.games, [id]: { ...state.games[id], ...changes } } };
}

/** Undo swaps the two, so that undoing by mistake loses nothing either. */
export function withUndone(state: PaneState, id: string): PaneState {
  const { inputs, previous } = state.games[id] ?? {};
  return previous ? withGame(state, id, { inputs: previous, previous: inputs }) : state;
}

/** `example` stands in for inputs that were never changed. */
export function withEdit(
  state: PaneState,
  id: string,
  example: Inputs,
  change: (inputs: Inputs) => Inputs,
  isUndoable: boolean,
): PaneState {
  const before = state.games[id]?.inputs ?? example;
  return withGame(state, id, { inputs: change(before), ...(isUndoable && { previous: before }) });
}
