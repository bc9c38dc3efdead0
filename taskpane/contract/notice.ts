import type { Wording } from "../../src/cells";

/** A message at the foot of the pane, about what was just done. */
export interface Notice {
  intent: "success" | "info" | "warning" | "error";
  text: Wording;
  details?: readonly Wording[];
}
