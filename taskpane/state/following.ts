import type { Inputs } from "./inputs";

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

/** What is left of a following once the form has been edited from `before` to `after`. */
export function followingAfter(following: Following | undefined, before: Inputs, after: Inputs): Following | undefined {
  const isEdited = ({ key }: FollowTarget): boolean =>
    JSON.stringify(before.tables[key]) !== JSON.stringify(after.tables[key]);
  return following && (following.isSheet || following.ranges.some(isEdited))
    ? { ...following, hasParted: true }
    : following;
}
