import { CellError, type Language, resultOf, type Wording } from "../../../src/cells";
import type { Answer, FilledForm, GameModel, Inputs } from "../../contract";
import { fillForm } from "../../forms/filled-form";
import { messageOf } from "../../messages";
import type { Verdict } from "../../share/post";
import type { Layout } from "../../workbook/layout";

/** One state of a game's form, as it crosses to the worker. */
export interface Question {
  game: string;
  inputs: Inputs;
  language: Language;
}

/** A call of one of a game's functions, as a cell makes it. */
export interface CellCall {
  game: string;
  /** After the prefix. */
  name: string;
  args: unknown[];
  /** The cell of the result that is asked about. Without it, any. */
  at?: { row: number; column: number };
}

async function modelOf(id: string): Promise<GameModel> {
  return ((await import(`../../games/${id}/model.ts`)) as { MODEL: GameModel }).MODEL;
}

let latest: { key: string; form: FilledForm } | undefined;

/** Each view asks about the same form, and so shares its records and what is remembered of them. */
async function open(question: Question): Promise<{ game: GameModel; form: FilledForm }> {
  const game = await modelOf(question.game);
  const key = JSON.stringify(question);
  if (latest?.key !== key) latest = { key, form: fillForm(question.inputs, question.language) };
  return { game, form: latest.form };
}

/** All that the pane calculates. It runs in a worker, and gives plain data. */
export const SERVICE = {
  async verdict(question: Question): Promise<Verdict> {
    const { game, form } = await open(question);
    return { headline: game.headline(form), deciders: game.deciders(form) };
  },

  async view(question: Question, id: string): Promise<Answer> {
    const { game, form } = await open(question);
    return game.views.find((view) => view.id === id)!.answer(form);
  },

  /** `takenNames` are those of the sheets that are there already. */
  async sheet(question: Question, takenNames: readonly string[]): Promise<Layout> {
    const { game, form } = await open(question);
    // Inputs that have no answer here would only make a sheet of errors.
    game.headline(form);
    return (await import("../../workbook/layout")).layOutSheets(game, form, takenNames);
  },

  /** Calculates a cell's call again, for the message that Excel keeps to itself. */
  async refusal({ game, name, args, at }: CellCall): Promise<Wording | undefined> {
    const { cells } = resultOf((await modelOf(game)).formulas[name]!, args);
    const error = (at ? [cells[at.row]?.[at.column]] : cells.flat()).find((cell) => cell instanceof CellError);
    return error && messageOf(error);
  },
};

export type Service = typeof SERVICE;
