import type { GameModel, Inputs } from "../contract";

/** A table of the form, or one of its settings. */
export interface FollowTarget {
  kind: "table" | "setting";
  key: string;
}

export interface FollowedRange extends FollowTarget {
  /** The workbook's mark on its cells. */
  binding: string;
}

/** The cells that a form is kept equal to. Each of a game's modes may have its own. */
export interface Following {
  ranges: readonly FollowedRange[];
  /** They are the inputs of a created sheet, and so the whole form. Otherwise they are tables that were selected. */
  isSheet: boolean;
  /** The form has been changed since. It is kept so that the pane can say so, and take it up again. */
  hasParted?: boolean;
}

/** The workbook's mark on its first range serves as its id. */
export function idOf({ ranges }: Following): string {
  return ranges[0]?.binding ?? "";
}

/** The ids of the followings that the form is still equal to. */
export function unparted(followings: readonly Following[] = []): string[] {
  return followings.filter(({ hasParted }) => !hasParted).map(idOf);
}

/** Whether the followed cells belong to the mode that the form shows. A table that both modes have does not decide it. */
export function isInUse({ ranges }: Following, game: GameModel, inputs: Inputs): boolean {
  const ofOneMode = game.tables.filter(({ key, when }) => when && ranges.some((range) => range.key === key));
  return ofOneMode.length === 0 || ofOneMode.some(({ when }) => when?.(inputs));
}

/** Whether a change of the form from `before` to `after` makes it differ from the cells. */
export function isPartedBy(following: Following, game: GameModel, before: Inputs, after: Inputs): boolean {
  const textAt = ({ kind, key }: FollowTarget, inputs: Inputs): string =>
    JSON.stringify((kind === "table" ? inputs.tables[key] : inputs.settings[key]) ?? "");
  const isEdited = following.ranges.some((range) => textAt(range, before) !== textAt(range, after));
  return isEdited || (following.isSheet && isInUse(following, game, after));
}
