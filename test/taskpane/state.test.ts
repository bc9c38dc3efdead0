import { readFileSync } from "node:fs";
import fc from "fast-check";
import { mergedState, readState, writeState } from "../../taskpane/state/stored";
import { ELSWORD, GAMES } from "./games";
import { anyShared, headlineOf, refusalOf, withWeaponAttacks } from "./support";

describe("the stored state", () => {
  const frozen = readFileSync("test/frozen/pane-state-v1.json", "utf8");

  test("comes back as it was saved", () => {
    fc.assert(
      fc.property(anyShared(GAMES), ({ game, inputs }) => {
        const state = {
          tab: game.id,
          language: "ko",
          games: { [game.id]: { inputs, view: "steps" } },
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
    expect(headlineOf(ELSWORD, withWeaponAttacks(state.games.elsword.past[0].inputs))).toContain("12,000");
  });

  test("of version 2 still opens whole, and means the same", () => {
    const text = readFileSync("test/frozen/pane-state-v2.json", "utf8");
    const state = readState(text, GAMES);
    const { games, ...rest } = JSON.parse(text);
    const { following, past, future, ...elsword } = games.elsword;
    expect({ version: 2, ...state }).toMatchObject({
      ...rest,
      games: {
        ...games,
        elsword: {
          ...elsword,
          followings: [following],
          past: [{ inputs: past[0].inputs, followed: ["mark-1"] }],
          future,
        },
      },
    });
    // 10,000 × (1 − 50%) × (3 hits of 200%, and 2 uses of 100% × 1.5).
    expect(headlineOf(ELSWORD, withWeaponAttacks(state.games.elsword.past[0].inputs))).toContain("45,000");
  });

  test("of version 3 still opens whole", () => {
    const text = readFileSync("test/frozen/pane-state-v3.json", "utf8");
    expect({ version: 3, ...readState(text, GAMES) }).toEqual(JSON.parse(text));
  });

  test("is refused whole when damaged or newer", () => {
    expect(readState('{"version":4}', GAMES).text.en).toContain("newer version");
    const damaged = fc.oneof(
      fc.json(),
      fc.nat(frozen.trim().length - 1).map((end) => frozen.slice(0, end)),
    );
    fc.assert(fc.property(damaged, (text) => expect(readState(text, GAMES).text.en).toContain("damaged")));
    expect(readState(frozen.replace('"attack"', '"atack"'), GAMES).text.en).toContain("damaged");
  });
});

describe("beside a co-author's save", () => {
  const stateOf = (games, version = 3) => JSON.stringify({ version, games });
  const base = stateOf({ elsword: { inputs: 1 }, mtw: { inputs: 1 } });

  test("each keeps the games that he changed, and looking at another view changes none", () => {
    const ours = stateOf({ elsword: { inputs: 2 }, mtw: { inputs: 1, view: "odds" } });
    const theirs = stateOf({ elsword: { inputs: 1 }, mtw: { inputs: 3 }, rct: { inputs: 4 } });
    expect(JSON.parse(mergedState(base, ours, theirs)).games).toEqual({
      elsword: { inputs: 2 },
      mtw: { inputs: 3 },
      rct: { inputs: 4 },
    });
  });

  test("a game that was only read, which puts its fields in another order, is not one that he changed", () => {
    const withBuild = (build) =>
      stateOf({ elsword: { inputs: { tables: { builds: [build] }, settings: {}, selected: 0 } } });
    const opened = withBuild({ skill: "1", attack: "2" });
    const theirs = withBuild({ skill: "3", attack: "4" });
    expect(mergedState(opened, writeState(readState(opened, GAMES)), theirs)).toBe(theirs);
  });

  test("nothing is saved over a newer version's", () => {
    expect(refusalOf(() => mergedState(base, base, stateOf({}, 4)))).toContain("newer version");
  });
});
