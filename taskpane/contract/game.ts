import type { ComponentType } from "react";
import type { Wording } from "../../src/cells";
import type { Inputs } from "./form";
import type { GameModel } from "./model";

/** One tab of the pane. */
export interface Game extends GameModel {
  Form: ComponentType<FormProps>;
  /** Above the answers, for what a player does first, such as opening a file. */
  Top?: ComponentType<FormProps>;
  /** One line under the headline, for a choice that it rests on. */
  UnderHeadline?: ComponentType<FormProps>;
  /** The names of files that are this game's alone. Dropped on any tab, one goes to the `OpenFile` of its tab. */
  ownFiles?: RegExp;
}

export interface FormProps {
  inputs: Inputs;
  edit(change: (inputs: Inputs) => Inputs): void;
  /** An edit that loses something: it is announced, with an Undo button. */
  replace(change: (inputs: Inputs) => Inputs, notice: Notice): void;
  notify(notice: Notice): void;
}

/** A message at the foot of the pane, about what was just done. */
export interface Notice {
  intent: "success" | "info" | "warning" | "error";
  text: Wording;
  details?: readonly Wording[];
}
