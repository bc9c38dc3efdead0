import type { GameModel, Inputs } from "../contract";
import { type Following, idOf, isPartedBy, unparted } from "./following";
import { differences } from "./inputs";

/** What Undo or Redo goes to. */
export interface Step {
  inputs: Inputs;
  /** The ids of the followings that these inputs were equal to. Coming back here takes them up again. */
  followed?: readonly string[];
  /** Something, such as a link or a file, replaced these inputs. No amount of typing pushes them out of the history. */
  wasReplaced?: boolean;
}

/** What the pane keeps for one game. */
export interface GameState {
  /** Absent until the player changes the example. */
  inputs?: Inputs;
  followings?: readonly Following[];
  /** The nearest step is last in both. */
  past?: readonly Step[];
  future?: readonly Step[];
  view?: string;
}

/** How an edit enters the history: as a step, as one that is kept longer, or as more typing in the last one. */
export type EditKind = "step" | "replacement" | "typingOn";

/** Of the replacements, and again of the other steps. */
const MOST_STEPS = 100;

/** The state once its inputs, `before`, have become `after`. A change that changes no input is no step. */
export function withEdit(game: GameModel, state: GameState, before: Inputs, after: Inputs, kind: EditKind): GameState {
  if (changedBoxes(game, before, after).length === 0) {
    const isSame = before.selected === after.selected && differences(before, after).length === 0;
    return isSame ? state : { ...state, inputs: after };
  }
  const { past = [] } = state;
  const step = { inputs: before, followed: unparted(state.followings), wasReplaced: kind === "replacement" };
  const steps = kind === "typingOn" && past.length > 0 ? past : withStep(past, step);
  const origin = steps.at(-1)!;
  return changedBoxes(game, origin.inputs, after).length === 0
    ? { ...movedTo(game, state, before, { ...origin, inputs: after }), past: steps.slice(0, -1) }
    : { ...movedTo(game, state, before, { inputs: after }), past: steps, future: [] };
}

/** Undo goes to the past, and Redo to the future. `inputs` are the present ones. */
export function withTravel(game: GameModel, state: GameState, inputs: Inputs, to: "past" | "future"): GameState {
  const step = state[to]?.at(-1);
  if (!step) return state;
  const behind = to === "past" ? "future" : "past";
  const wayBack = { inputs, followed: unparted(state.followings), wasReplaced: step.wasReplaced };
  return {
    ...movedTo(game, state, inputs, step),
    [to]: state[to]?.slice(0, -1),
    [behind]: [...(state[behind] ?? []), wayBack],
  };
}

/** The differences that are inputs, rather than the choice of what the form shows. */
export function changedBoxes({ settings }: GameModel, before: Inputs, after: Inputs): string[] {
  const unlisted = Object.values(settings).flatMap(({ key, isUnlisted }) => (isUnlisted ? `/${key}` : []));
  return differences(before, after).filter((path) => !unlisted.includes(path));
}

function withStep(past: readonly Step[], step: Step): Step[] {
  const alike = past.filter(({ wasReplaced = false }) => wasReplaced === step.wasReplaced);
  return [...past.filter((other) => alike.length < MOST_STEPS || other !== alike[0]), step];
}

/** Edits, Undo and Redo all pass here, so none of them can part the form from its cells unmarked. */
function movedTo(game: GameModel, state: GameState, before: Inputs, { inputs, followed = [] }: Step): GameState {
  const followings = state.followings?.map((following) => ({
    ...following,
    hasParted:
      !followed.includes(idOf(following)) && (following.hasParted || isPartedBy(following, game, before, inputs)),
  }));
  return { ...state, inputs, followings };
}
