import * as v from "valibot";
import { Failure, type Language } from "../../src/cells";
import type { GameModel } from "../contract";
import { type FollowedRange, unparted } from "./following";
import type { GameState } from "./history";
import { differingPaths } from "./inputs";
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

/** What every version has. */
const ANY_VERSION = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** The history is left out: it holds inputs that the player has deleted. */
export function writeState(state: PaneState): string {
  const games = Object.entries(state.games).map(([id, game]) => [id, { ...game, past: undefined, future: undefined }]);
  return JSON.stringify({ version: VERSION, ...state, games: Object.fromEntries(games) });
}

function gameSchema(game: GameModel): v.GenericSchema<unknown, GameState> {
  const inputs = inputsSchema(game);
  const range = (kind: FollowedRange["kind"], known: readonly { key: string }[]): v.GenericSchema<FollowedRange> =>
    v.object({ kind: v.literal(kind), key: v.picklist(known.map(({ key }) => key)), binding: v.string() });
  const ranges = v.array(v.union([range("table", game.tables), range("setting", Object.values(game.settings))]));
  const following = v.object({ ranges, isSheet: v.boolean(), hasParted: v.optional(v.boolean()) });
  const present = { inputs, view: v.string(), followings: v.array(following) };

  // Version 2 had one following for all modes, and kept the history. Version 1 kept one step, as `previous`.
  const step = v.pipe(
    v.object({ inputs, following: v.optional(following) }),
    v.transform((old) => ({ inputs: old.inputs, followed: unparted(old.following && [old.following]) })),
  );
  return v.pipe(
    v.partial(v.object({ ...present, following, past: v.array(step), future: v.array(step), previous: inputs })),
    v.transform(({ following: only, previous, ...state }) => ({
      followings: only && [only],
      past: previous && [{ inputs: previous }],
      ...state,
    })),
  );
}

/** The whole of the state, or why it cannot be read. */
export function readState(text: string, games: readonly GameModel[]): PaneState | Failure {
  const stored = v.safeParse(ANY_VERSION, text);
  if (!stored.success || stored.output.version < 1) return DAMAGED;
  if (stored.output.version > VERSION) return TOO_NEW;

  const schema = v.object({
    id: v.optional(v.string()),
    tab: v.optional(v.string()),
    language: v.optional(v.picklist(["en", "ko"])),
    games: onlyKeys(games.map((game) => [game.id, gameSchema(game)])),
    charted: v.optional(v.string()),
  });
  const state = v.safeParse(schema, stored.output);
  return state.success ? state.output : DAMAGED;
}

/**
 * What to save where a co-author has saved `theirs` since this pane read or saved `base`: their inputs for each game that
 * was not changed here. Where both changed one game, the other's inputs stay in the Undo of his own machine.
 */
export function mergedState(base: string | undefined, ours: string, theirs: string): string {
  const parsed = (text?: string): Partial<PaneState> & { version: number } =>
    v.parse(v.fallback(ANY_VERSION, { version: 0 }), text);
  const [before, own, other] = [parsed(base), JSON.parse(ours) as PaneState, parsed(theirs)];
  if (other.version > VERSION) throw NEWER_CO_AUTHOR;
  if (other.version < VERSION) return ours;
  const changed = Object.entries(own.games).filter(([id, game]) =>
    differingPaths(before.games?.[id] ?? {}, game).some((path) => path !== "/view"),
  );
  const games = { ...own.games, ...other.games, ...Object.fromEntries(changed) };
  // Each machine finds its history by the id, so one that is there stays.
  return JSON.stringify({ ...own, id: other.id, games });
}

const DAMAGED = new Failure({
  en: "The pane's inputs saved in this workbook are damaged, so the examples are shown. Your cells are not affected.",
  ko: "이 통합 문서에 저장된 작업창 입력이 손상되어 예제를 보여 줍니다. 셀 내용에는 영향이 없습니다.",
});

const TOO_NEW = new Failure({
  en: "The pane's inputs in this workbook were saved by a newer version. Update Theorycraft to open them.",
  ko: "이 통합 문서의 작업창 입력은 더 새로운 버전에서 저장되었습니다. Theorycraft를 업데이트하면 열 수 있습니다.",
});

const NEWER_CO_AUTHOR = new Failure({
  en: "A co-author has saved them with a newer version. Reopen the workbook.",
  ko: "공동 작성자가 더 새로운 버전으로 저장했습니다. 통합 문서를 다시 여세요.",
});
