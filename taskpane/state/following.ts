import type { Inputs } from "../contract/inputs";
import type { GameModel } from "../contract/model";

/** A table of the form, or one of its settings. */
export interface FollowTarget {
  kind: "table" | "setting";
  key: string;
}

export interface FollowedRange extends FollowTarget {
  /** The workbook's mark on its cells. */
  binding: string;
}

/** The cells that a form is kept equal to. */
export interface Following {
  ranges: readonly FollowedRange[];
  /** They are the inputs of a created sheet, and so the whole form. Otherwise they are tables that were selected. */
  isSheet: boolean;
  /** The player has edited the form since. It is kept so that the pane can say so, and take it up again. */
  hasParted?: boolean;
}

/** Not while the form shows another of the game's modes, whose inputs are its own. */
export function isInUse({ ranges }: Following, game: GameModel, inputs: Inputs): boolean {
  return game.tables.some(({ key, when }) => ranges.some((range) => range.key === key) && (when?.(inputs) ?? true));
}

/** What is left of a following once the form has been edited from `before` to `after`. */
export function followingAfter(following: Following, game: GameModel, before: Inputs, after: Inputs): Following {
  const textAt = ({ kind, key }: FollowTarget, inputs: Inputs): string =>
    JSON.stringify((kind === "table" ? inputs.tables[key] : inputs.settings[key]) ?? "");
  const isEdited = following.ranges.some((range) => textAt(range, before) !== textAt(range, after));
  return isEdited || (following.isSheet && isInUse(following, game, after))
    ? { ...following, hasParted: true }
    : following;
}
