import { badInput, type CellError, type Language } from "../../src/cells";
import type { Game } from "../games/game";
import { isObject, parsedJson } from "../json";
import { checkedInputs } from "./check-inputs";
import type { Inputs } from "./inputs";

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

/** Throws a CellError unless the whole of the state can be read. */
export function readState(text: string, games: readonly Game[]): PaneState {
  const stored = parsedJson(text);
  if (!isObject(stored)) throw damaged();
  if (typeof stored.version === "number" && stored.version > VERSION) throw tooNew();
  const { version, tab, language } = stored;
  const isWhole = isOptionalText(tab) && (language === undefined || language === "en" || language === "ko");
  if (version !== VERSION || !isWhole || !isObject(stored.games)) throw damaged();

  const entries = Object.entries(stored.games).map(([id, state]): [string, GameState] => {
    const game = games.find((known) => known.id === id);
    if (!game || !isObject(state) || !isOptionalText(state.view)) throw damaged();
    const [inputs, previous] = [state.inputs, state.previous].map((value) => {
      const checked = checkedInputs(game, value);
      if (value !== undefined && !checked) throw damaged();
      return checked;
    });
    return [id, { inputs, previous, view: state.view }];
  });
  return { tab, language, games: Object.fromEntries(entries) };
}

function isOptionalText(value: unknown): value is string | undefined {
  return value === undefined || typeof value === "string";
}

function damaged(): CellError {
  return badInput(
    "The pane's inputs saved in this workbook are damaged, so the examples are shown. Your cells are not affected.",
    "이 통합 문서에 저장된 작업창 입력이 손상되어 예제를 보여 줍니다. 셀 내용에는 영향이 없습니다.",
  );
}

function tooNew(): CellError {
  return badInput(
    "The pane's inputs in this workbook were saved by a newer version. Update Theorycraft to open them.",
    "이 통합 문서의 작업창 입력은 더 새로운 버전에서 저장되었습니다. Theorycraft를 업데이트하면 열 수 있습니다.",
  );
}
