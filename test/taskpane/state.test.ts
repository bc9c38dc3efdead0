import { readFileSync } from "node:fs";
import fc from "fast-check";
import { withChanges } from "../../taskpane/state/inputs";
import { readState, writeState } from "../../taskpane/state/stored";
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
          games: { [game.id]: { inputs, past: [{ inputs }], future: [], view: "steps" } },
        };
        expect(readState(writeState(state), GAMES)).toEqual(state);
      }),
    );
  });

  test("of version 1 still opens whole, and means the same", () => {
    const state = readState(frozen, GAMES);
    const { games, ...rest } = JSON.parse(frozen);
    const { previous, ...elsword } = games.elsword;
    // Its one step of Undo is the first of the history.
    expect({ version: 1, ...state }).toEqual({
      ...rest,
      games: { ...games, elsword: { ...elsword, past: [{ inputs: previous }] } },
    });
    // 10,000 × 200% × (1 − 50%) × 1.5 for a sure critical hit × (1 − 20%) for the debuff.
    expect(headlineOf(ELSWORD, state.games.elsword.past[0].inputs)).toContain("12,000");
  });

  test("of version 2 still opens whole, and means the same", () => {
    const text = readFileSync("test/frozen/pane-state-v2.json", "utf8");
    const state = readState(text, GAMES);
    expect({ version: 2, ...state }).toEqual(JSON.parse(text));
    // 10,000 × (1 − 50%) × (3 hits of 200%, and 2 uses of 100% × 1.5).
    expect(headlineOf(ELSWORD, state.games.elsword.past[0].inputs)).toContain("45,000");
  });

  test("is refused whole when damaged or newer", () => {
    expect(readState('{"version":3}', GAMES).text.en).toContain("newer version");
    const damaged = fc.oneof(
      fc.json(),
      fc.nat(frozen.trim().length - 1).map((end) => frozen.slice(0, end)),
    );
    fc.assert(fc.property(damaged, (text) => expect(readState(text, GAMES).text.en).toContain("damaged")));
    expect(readState(frozen.replace('"attack"', '"atack"'), GAMES).text.en).toContain("damaged");
  });
});

test("a long history is stored only as far back as there is room, and never without its nearest step", () => {
  const stepOf = (letters) => ({
    inputs: withChanges(ELSWORD.example("en"), "builds", "all", { name: "x".repeat(letters) }),
  });
  const past = Array.from({ length: 100 }, (_, index) => stepOf(900 + index));
  const text = writeState({ games: { elsword: { past } } });
  const stored = readState(text, GAMES).games.elsword.past;
  expect(text.length).toBeLessThan(55_000);
  expect(stored.length).toBeGreaterThan(10);
  expect(stored).toEqual(past.slice(-stored.length));
});
