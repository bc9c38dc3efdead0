import type { ComponentType } from "react";
import type { Inputs } from "./inputs";
import type { GameModel } from "./model";
import type { Notice } from "./notice";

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
