import * as v from "valibot";
import { Failure, type Language } from "../../src/cells";
import type { Game } from "../games/game";
import type { Inputs } from "./inputs";
import { inputsSchema, onlyKeys } from "./inputs-schema";

/** A change of shape needs the next number, a migration in `readState`, and a frozen sample. */
const VERSION = 1;

export const FINDER_TAB = "functions";

export interface GameState {
  /** Absent until the player changes the example. */
  inputs?: Inputs;
  /** What Undo brings back. */
  previous?: Inputs;
  view?: string;
}

/** What the pane keeps with the workbook. */
export interface PaneState {
  tab?: string;
  /** Chosen with the pane's switch, over the host's. */
  language?: Language;
  games: Readonly<Record<string, GameState>>;
}

export const FRESH_STATE: PaneState = { games: {} };

export function writeState(state: PaneState): string {
  return JSON.stringify({ version: VERSION, ...state });
}

/** The whole of the state, or why it cannot be read. */
export function readState(text: string, games: readonly Game[]): PaneState | Failure {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (!stored.success || stored.output.version < 1) return damaged();
  if (stored.output.version > VERSION) return tooNew();

  const gameSchemas = games.map((game): [string, v.GenericSchema<GameState>] => {
    const inputs = v.optional(inputsSchema(game));
    return [game.id, v.object({ inputs, previous: inputs, view: v.optional(v.string()) }) as never];
  });
  const schema = v.object({
    tab: v.optional(v.string()),
    language: v.optional(v.picklist(["en", "ko"])),
    games: onlyKeys(gameSchemas),
  });
  const state = v.safeParse(schema, stored.output);
  return state.success ? state.output : damaged();
}

function damaged(): Failure {
  return new Failure(
    "The pane's inputs saved in this workbook are damaged, so the examples are shown. Your cells are not affected.",
    "이 통합 문서에 저장된 작업창 입력이 손상되어 예제를 보여 줍니다. 셀 내용에는 영향이 없습니다.",
  );
}

function tooNew(): Failure {
  return new Failure(
    "The pane's inputs in this workbook were saved by a newer version. Update Theorycraft to open them.",
    "이 통합 문서의 작업창 입력은 더 새로운 버전에서 저장되었습니다. Theorycraft를 업데이트하면 열 수 있습니다.",
  );
}
