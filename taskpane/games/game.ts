import type { ComponentType } from "react";
import type { Language, Table, TableKind, Wording } from "../../src/cells";
import type { Asking } from "../answers/asking";
import type { Chart } from "../charts/chart";
import type { FormField } from "../forms/form-field";
import type { Formats } from "../number-formats";
import type { Notice } from "../shell/notice";
import type { Inputs } from "../state/inputs";
import type { Section } from "../workbook/sections";

/** One tab of the pane. */
export interface Game {
  /** In links and stored state, so it never changes. */
  id: string;
  tab: Wording;
  title: Wording;
  /** Its functions' prefix: "ELS". */
  prefix: string;
  /** By key in `Inputs.tables`. */
  tables: Readonly<Record<string, GameTable>>;
  settings: Readonly<Record<string, FormField>>;
  /** By function. */
  formats: Readonly<Record<string, Formats>>;
  example(language: Language): Inputs;
  Form: ComponentType<FormProps>;
  /** The answer in a sentence. */
  headline(asking: Asking): Promise<string>;
  views: readonly View[];
  sheetName: Wording;
  /** What Create sheet writes, from the top down. */
  sheet(asking: Asking): Promise<Section[]>;
}

export interface GameTable {
  kind: TableKind;
  title: Wording;
  /** What an unnamed record is called, before its number. */
  noun: Wording;
  /** The key of a field, such as the unit, whose value names a record better than that. */
  namedBy?: string;
  /** How many records the form holds. */
  least: number;
  most: number;
  labelsRun: "down" | "across";
  /** How the formulas read it, if they can refuse a record whose every value is good in itself. */
  read?(cells: unknown): Table<unknown>;
}

export interface FormProps {
  inputs: Inputs;
  edit(change: (inputs: Inputs) => Inputs): void;
  /** An edit that loses something: it is announced, and can be undone. */
  replace(change: (inputs: Inputs) => Inputs, notice: Notice): void;
  notify(notice: Notice): void;
}

/** One question about the inputs. */
export interface View {
  id: string;
  title: Wording;
  /** The keys of the settings that it shows above its answer. */
  settings?: readonly string[];
  /** With these, they and the settings go below the answer, which would otherwise be pushed out of sight. */
  Controls?: ComponentType<FormProps>;
  answer(asking: Asking): Promise<Answer>;
}

export interface Answer {
  sentence?: string;
  charts?: Chart[];
  /** A header row, then the rows, ready to show. */
  table?: string[][];
  footnote?: string;
  actions?: { label: string; done: Wording; apply(inputs: Inputs): Inputs }[];
}
