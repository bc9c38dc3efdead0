import { delMany, get, set, update } from "idb-keyval";
import type { Inputs } from "../contract";
import { type Following, unparted } from "./following";
import { isSame } from "./inputs";

/** What Undo or Redo goes to. */
export interface Step {
  inputs: Inputs;
  /** The ids of the followings that these inputs were equal to. Coming back here takes them up again. */
  followed?: readonly string[];
  /** Something, such as a link or a file, replaced these inputs. No amount of typing pushes them out of the history. */
  wasReplaced?: boolean;
}

/** What the pane keeps for one game. */
export interface GameState {
  /** Absent until the player changes the example. */
  inputs?: Inputs;
  followings?: readonly Following[];
  /** The nearest step is last in both. */
  past?: readonly Step[];
  future?: readonly Step[];
  view?: string;
}

/** The history keeps this many replacements, and as many other steps. */
const MOST_STEPS = 100;

export function latestSteps(steps: readonly Step[]): Step[] {
  const latest = (replacements: boolean): Step[] =>
    steps.filter(({ wasReplaced = false }) => wasReplaced === replacements).slice(-MOST_STEPS);
  const kept = new Set([...latest(true), ...latest(false)]);
  return steps.filter((step) => kept.has(step));
}

/** A change of shape needs the next number, a migration in `readLocal`, and a frozen sample. */
const VERSION = 1;

/** What this machine keeps of one workbook's pane, by game. The history is here, so that no file carries it. */
interface Local {
  games: Readonly<Record<string, GameState>>;
  /** As the workbook has them. What was read from followed cells may be newer. */
  saved: Readonly<Record<string, GameState>>;
}

/** The ids that have a history, the last one changed first. Past this many, the oldest history is deleted. */
const IDS_KEY = "theorycraft-excel.histories";
const MOST_HISTORIES = 50;

const keyOf = (id: string): string => `theorycraft-excel.history.${id}`;

/** Rejects where the browser's storage is turned off. */
export async function readLocal(id: string): Promise<Local | undefined> {
  const found = await get<Local & { version: number }>(keyOf(id));
  return found?.version === VERSION ? found : undefined;
}

/** IndexedDB stores a shared object once, so a step costs only what it changed. */
export async function writeLocal(id: string, local: Local): Promise<void> {
  await set(keyOf(id), { version: VERSION, ...local });
  let oldest: string[] = [];
  await update<string[]>(IDS_KEY, (earlier = []) => {
    const ids = [...new Set([id, ...earlier])];
    oldest = ids.splice(MOST_HISTORIES);
    return ids;
  });
  await delMany(oldest.map(keyOf));
}

/**
 * A game's `present` state with what this machine kept of it. `opened` are the inputs that the workbook held, which the
 * player or a link may have changed since.
 */
export function withLocal(id: string, present: GameState, opened: Inputs | undefined, local: Local): GameState {
  const { inputs: kept, followings, past = [], future } = local.games[id] ?? {};
  const [first, ...later] = present.past ?? [];
  if (!kept || !opened || !isSame(local.saved[id]?.inputs, opened)) {
    // A co-author, another tab or an older copy has other inputs. This machine's own are then one step back.
    const own = kept && !isSame(kept, opened) ? [{ inputs: kept, wasReplaced: true }] : [];
    return { ...present, past: latestSteps([...past, ...own, ...(present.past ?? [])]) };
  }
  if (first) return { ...present, past: latestSteps([...past, { ...first, inputs: kept }, ...later]) };
  const isStillAsOpened = present.inputs === opened && unparted(followings).length > 0;
  return { ...present, inputs: isStillAsOpened ? kept : present.inputs, past, future };
}
