import * as v from "valibot";
import { Failure } from "../../src/cells";

const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ version: v.number(), games: v.record(v.string(), v.unknown()) }),
);

/**
 * What to save where a co-author has saved `theirs` since this pane read or saved `base`: their inputs for each game that
 * was not changed here. Where both changed one game, the other's inputs stay in the Undo of his own machine.
 */
export function mergedState(base: string | undefined, ours: string, theirs: string): string {
  const [before, own, other] = [base, ours, theirs].map((text) => v.safeParse(STORED, text));
  if (!own?.success || !other?.success || other.output.version < own.output.version) return ours;
  if (other.output.version > own.output.version) {
    throw new Failure({
      en: "A co-author has saved them with a newer version. Reopen the workbook.",
      ko: "공동 작성자가 더 새로운 버전으로 저장했습니다. 통합 문서를 다시 여세요.",
    });
  }
  const unchanged = before?.success ? before.output.games : {};
  const inputsIn = (game: unknown): string => JSON.stringify({ ...(game as object), view: undefined });
  const changed = Object.entries(own.output.games).filter(([id, game]) => inputsIn(game) !== inputsIn(unchanged[id]));
  const games = { ...own.output.games, ...other.output.games, ...Object.fromEntries(changed) };
  // Each machine finds its history by the id, so one that is there stays.
  return JSON.stringify({ ...own.output, id: other.output.id, games });
}
