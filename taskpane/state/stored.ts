import * as v from "valibot";
import { Failure, type Language } from "../../src/cells";
import type { GameModel } from "../contract";
import { type FollowedRange, unparted } from "./following";
import type { GameState } from "./history";
import { inputsSchema, onlyKeys } from "./inputs-schema";

/** A change of shape needs the next number, a migration in `readState`, and a frozen sample. */
const VERSION = 3;

/** What the pane keeps with the workbook. */
export interface PaneState {
  /** Random. A machine finds its history of this workbook by it. */
  id?: string;
  tab?: string;
  /** Chosen with the pane's switch, over the host's. */
  language?: Language;
  games: Readonly<Record<string, GameState>>;
  /** The workbook's mark on the range that "Chart the selection" draws. */
  charted?: string;
}

export const FRESH_STATE: PaneState = { games: {} };

/** The history is left out: it holds inputs that the player has deleted. */
export function writeState(state: PaneState): string {
  const games = Object.entries(state.games).map(([id, { inputs, followings, view }]) => [
    id,
    { inputs, followings, view },
  ]);
  return JSON.stringify({ version: VERSION, ...state, games: Object.fromEntries(games) });
}

function gameSchema(game: GameModel, version: number): v.GenericSchema<unknown, GameState> {
  const inputs = inputsSchema(game);
  const range = (kind: "table" | "setting", keys: string[]): v.GenericSchema<FollowedRange> =>
    v.object({ kind: v.literal(kind), key: v.picklist(keys), binding: v.string() });
  const keysOf = (inputs: readonly { key: string }[]): string[] => inputs.map(({ key }) => key);
  const ranges = v.array(
    v.union([range("table", keysOf(game.tables)), range("setting", keysOf(Object.values(game.settings)))]),
  );
  const following = v.object({ ranges, isSheet: v.boolean(), hasParted: v.optional(v.boolean()) });
  const present = { inputs: v.optional(inputs), view: v.optional(v.string()) };
  if (version === VERSION) return v.object({ ...present, followings: v.optional(v.array(following)) });

  // Version 2 had one following for all modes, and kept the history. Version 1 kept one step, as `previous`.
  const step = v.pipe(
    v.object({ inputs, following: v.optional(following) }),
    v.transform((old) => ({ inputs: old.inputs, followed: unparted(old.following && [old.following]) })),
  );
  const steps = v.optional(v.array(step));
  return v.pipe(
    v.object({
      ...present,
      following: v.optional(following),
      past: steps,
      future: steps,
      previous: v.optional(inputs),
    }),
    v.transform(({ following: only, previous, ...state }) => ({
      ...state,
      followings: only && [only],
      past: previous ? [{ inputs: previous }] : state.past,
    })),
  );
}

/** The whole of the state, or why it cannot be read. */
export function readState(text: string, games: readonly GameModel[]): PaneState | Failure {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (!stored.success || stored.output.version < 1) return DAMAGED;
  if (stored.output.version > VERSION) return TOO_NEW;

  const schema = v.object({
    id: v.optional(v.string()),
    tab: v.optional(v.string()),
    language: v.optional(v.picklist(["en", "ko"])),
    games: onlyKeys(games.map((game) => [game.id, gameSchema(game, stored.output.version)])),
    charted: v.optional(v.string()),
  });
  const state = v.safeParse(schema, stored.output);
  return state.success ? state.output : DAMAGED;
}

const DAMAGED = new Failure({
  en: "The pane's inputs saved in this workbook are damaged, so the examples are shown. Your cells are not affected.",
  ko: "이 통합 문서에 저장된 작업창 입력이 손상되어 예제를 보여 줍니다. 셀 내용에는 영향이 없습니다.",
});

const TOO_NEW = new Failure({
  en: "The pane's inputs in this workbook were saved by a newer version. Update Theorycraft to open them.",
  ko: "이 통합 문서의 작업창 입력은 더 새로운 버전에서 저장되었습니다. Theorycraft를 업데이트하면 열 수 있습니다.",
});
