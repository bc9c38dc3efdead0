import { readFileSync } from "node:fs";
import fc from "fast-check";
import { withEdit, withUndone } from "../../taskpane/state/game-states";
import { FRESH_STATE, readState, writeState } from "../../taskpane/state/stored";
import { ELSWORD, GAMES } from "./games";
import { anyShared, headlineOf } from "./support";

describe("the stored state", () => {
  const frozen = readFileSync("test/frozen/pane-state-v1.json", "utf8");

  test("comes back as it was saved", () => {
    fc.assert(
      fc.property(anyShared(GAMES), ({ game, inputs }) => {
        const state = {
          tab: game.id,
          language: "ko",
          games: { [game.id]: { inputs, previous: inputs, view: "steps" } },
        };
        expect(readState(writeState(state), GAMES)).toEqual(state);
      }),
    );
  });

  test("of version 1 still opens whole, and means the same", () => {
    const state = readState(frozen, GAMES);
    expect({ version: 1, ...state }).toEqual(JSON.parse(frozen));
    // 10,000 × 200% × (1 − 50%) × 1.5 for a sure critical hit × (1 − 20%) for the debuff.
    expect(headlineOf(ELSWORD, state.games.elsword.previous)).toContain("12,000");
  });

  test("is refused whole when damaged or newer", () => {
    expect(readState('{"version":2}', GAMES).text.en).toContain("newer version");
    const damaged = fc.oneof(
      fc.json(),
      fc.nat(frozen.trim().length - 1).map((end) => frozen.slice(0, end)),
    );
    fc.assert(fc.property(damaged, (text) => expect(readState(text, GAMES).text.en).toContain("damaged")));
    expect(readState(frozen.replace('"attack"', '"atack"'), GAMES).text.en).toContain("damaged");
  });
});

test("Undo brings back the inputs from before a replacement, and can itself be undone", () => {
  const [example, opened] = [ELSWORD.example("en"), ELSWORD.example("ko")];
  const replaced = withEdit(FRESH_STATE, "elsword", example, () => opened, true);
  expect(withUndone(replaced, "elsword").games.elsword.inputs).toBe(example);
  expect(withUndone(withUndone(replaced, "elsword"), "elsword")).toEqual(replaced);
});
