import type { Inputs } from "../contract/inputs";
import type { GameModel } from "../contract/model";
import { type Following, followingAfter } from "./following";
import { differences } from "./inputs";

/** What Undo or Redo goes to. */
export interface Step {
  inputs: Inputs;
  following?: Following;
}

/** What the pane keeps for one game. */
export interface GameState {
  /** Absent until the player changes the example. */
  inputs?: Inputs;
  following?: Following;
  /** The nearest step is last in both. */
  past?: readonly Step[];
  future?: readonly Step[];
  view?: string;
}

const MOST_STEPS = 100;

/**
 * The state once its inputs, `before`, have become `after`. A change that changes no input is no step, and one that
 * `goesOn` from the last, as typing does, joins it.
 */
export function withEdit(game: GameModel, state: GameState, before: Inputs, after: Inputs, goesOn = false): GameState {
  if (changedBoxes(game, before, after).length === 0) {
    const isSame = before.selected === after.selected && differences(before, after).length === 0;
    return isSame ? state : { ...state, inputs: after };
  }
  const { past = [], following } = state;
  const steps = goesOn && past.length > 0 ? past : [...past, { inputs: before, following }].slice(-MOST_STEPS);
  const origin = steps.at(-1)!;
  if (changedBoxes(game, origin.inputs, after).length === 0)
    return { ...state, following: origin.following, inputs: after, past: steps.slice(0, -1) };
  return {
    ...state,
    inputs: after,
    following: following && followingAfter(following, game, before, after),
    past: steps,
    future: [],
  };
}

/** The differences that are inputs, rather than the choice of what the form shows. */
export function changedBoxes({ settings }: GameModel, before: Inputs, after: Inputs): string[] {
  const unlisted = Object.values(settings).flatMap(({ key, isUnlisted }) => (isUnlisted ? `/${key}` : []));
  return differences(before, after).filter((path) => !unlisted.includes(path));
}

/** Undo goes to the past, and Redo to the future. `inputs` are the present ones. */
export function withTravel(state: GameState, inputs: Inputs, to: "past" | "future"): GameState {
  const step = state[to]?.at(-1);
  if (!step) return state;
  const behind = to === "past" ? "future" : "past";
  return {
    ...state,
    inputs: step.inputs,
    following: step.following,
    [to]: state[to]?.slice(0, -1),
    [behind]: [...(state[behind] ?? []), { inputs, following: state.following }],
  };
}

/** Every mark in the workbook that the state, or any of its steps, still follows. */
export function bindingsOf({ following, past = [], future = [] }: GameState): Set<string> {
  return new Set(
    [{ following }, ...past, ...future].flatMap((step) => step.following?.ranges.map(({ binding }) => binding) ?? []),
  );
}
