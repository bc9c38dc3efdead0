import type { ComponentType } from "react";
import type { Formula, Language, Wording } from "../../src/cells";
import type { Answer } from "./answer";
import type { FilledForm, FormField, FormTable, Inputs } from "./form";
import type { Page } from "./section";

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

/** A game without its form's components, so that the worker can load it: `MODEL` in games/<id>/model.ts. */
export interface GameModel {
  /** Its folder's name. It is in links and stored state, so it never changes. */
  id: string;
  tab: Wording;
  title: Wording;
  /** Its functions' prefix: "ELS". */
  prefix: string;
  /** By the name after the prefix. */
  formulas: Readonly<Record<string, Formula>>;
  /** Its examples.json. */
  examples: unknown;
  /** `Inputs.selected` counts in the first. Stored inputs may lack any other. */
  tables: readonly FormTable[];
  settings: Readonly<Record<string, FormField>>;
  /** `current` is what it replaces, of which it may keep what is no input to an answer, such as the mode. */
  example(language: Language, current?: Inputs): Inputs;
  /** What "Start empty" leaves: no figure of an example's, and of `current` only what `example` would keep. */
  empty(language: Language, current: Inputs): Inputs;
  /** The part of the inputs that a link carries, if not all. */
  forLink?(inputs: Inputs): Inputs;
  /** The inputs after opening a link, if something of the player's `own` is to stay. */
  fromLink?(opened: Inputs, own: Inputs): Inputs;
  /** For a game with modes: the inputs, with what only the other mode has taken from `others`. */
  withOtherMode?(inputs: Inputs, others: Inputs): Inputs;
  /** The answer in a sentence. Like a view, it throws a CellError where there is none. */
  headline(form: FilledForm): string;
  /** The few inputs that decide the headline, each as a short phrase. Copy verdict puts them after it. */
  deciders(form: FilledForm): string[];
  views: readonly View[];
  /** The inputs with this table in use, where its `when` does not hold. */
  showing?(inputs: Inputs, table: FormTable): Inputs;
  sheetName(inputs: Inputs): Wording;
  /** What Create sheet writes. */
  sheet(form: FilledForm): (Page | false)[];
}

/** One question about the inputs. */
export interface View {
  id: string;
  title: Wording;
  /** Shown above its answer. */
  settings?: readonly FormField[];
  /** A narrow pane always shows it. Of the other views it shows the one that is picked. */
  isLead?: boolean;
  /** It may take seconds. */
  isSlow?: boolean;
  /** For a view that only some inputs have. */
  when?(inputs: Inputs): boolean;
  answer(form: FilledForm): Answer;
}
