import { readFileSync } from "node:fs";
import fc from "fast-check";
import { withSplit, withStatsCopied } from "../../taskpane/games/elsword/builds";
import { withEdit, withUndone } from "../../taskpane/state/game-states";
import { withAdded, withChanges, withRemoved } from "../../taskpane/state/inputs";
import { FRESH_STATE, readState, writeState } from "../../taskpane/state/stored";
import { anyInputs, anyShared, askingOf, ELSWORD, GAMES, refusalOf } from "./support";

describe("the stored state", () => {
  const frozen = readFileSync("test/frozen/pane-state-v1.json", "utf8");

  test("comes back as it was saved", () => {
    fc.assert(
      fc.property(anyShared, ({ game, inputs }) => {
        const state = {
          tab: game.id,
          language: "ko",
          games: { [game.id]: { inputs, previous: inputs, view: "steps" } },
        };
        expect(readState(writeState(state), GAMES)).toEqual(state);
      }),
    );
  });

  test("of version 1 still opens whole, and means the same", async () => {
    const state = readState(frozen, GAMES);
    expect({ version: 1, ...state }).toEqual(JSON.parse(frozen));
    // 10,000 × 200% × (1 − 50%) × 1.5 for a sure critical hit × (1 − 20%) for the debuff.
    expect(await ELSWORD.headline(askingOf(ELSWORD, state.games.elsword.previous))).toContain("12,000");
  });

  test("is refused whole when damaged or newer", () => {
    expect(refusalOf(() => readState('{"version":2}', GAMES))).toContain("newer version");
    const damaged = fc.oneof(
      fc.json(),
      fc.nat(frozen.trim().length - 1).map((end) => frozen.slice(0, end)),
    );
    fc.assert(fc.property(damaged, (text) => expect(refusalOf(() => readState(text, GAMES))).toContain("damaged")));
    expect(refusalOf(() => readState(frozen.replace('"attack"', '"atack"'), GAMES))).toContain("damaged");
  });
});

describe("builds", () => {
  const picked = fc.tuple(anyInputs(ELSWORD), fc.nat(), fc.nat()).map(([inputs, one, other]) => {
    const count = inputs.tables.builds.length;
    return { inputs, one: one % count, other: other % count, before: structuredClone(inputs.tables.builds) };
  });
  const allBut = (builds, index) => builds.filter((_, place) => place !== index);

  test("changing, copying to, or removing one never changes another", () => {
    fc.assert(
      fc.property(picked, ({ inputs, one, other, before }) => {
        const edits = [
          withChanges(inputs, "builds", one, { attack: "1", buff: ["5"], name: undefined }),
          withStatsCopied(inputs, other, one),
          withSplit(inputs, one, [1, 2, 3]),
        ];
        for (const edited of edits) expect(allBut(edited.tables.builds, one)).toEqual(allBut(before, one));
        expect(withRemoved(inputs, "builds", one).tables.builds).toEqual(allBut(before, one));
        expect(inputs.tables.builds).toEqual(before);
      }),
    );
  });

  test("a copy or a duplicate goes its own way afterwards", () => {
    fc.assert(
      fc.property(picked, ({ inputs, one, before }) => {
        const last = before.length;
        const copies = [
          withAdded(inputs, "builds", inputs.tables.builds[one]),
          withStatsCopied(withAdded(inputs, "builds", {}), one, last),
        ];
        for (const copied of copies) {
          expect(
            withChanges(copied, "builds", last, { buff: ["9", "9"], critical: "1" }).tables.builds.slice(0, last),
          ).toEqual(before);
          expect(withChanges(copied, "builds", one, { buff: ["9", "9"] }).tables.builds[last].buff).toEqual(
            before[one].buff,
          );
        }
      }),
    );
  });

  test("copying stats replaces the other's, and leaves its name and target", () => {
    const builds = [
      { name: "A", attack: "10", criticalPoints: "500", targetDefense: "1" },
      { name: "B", attack: "20", critical: "80", buff: ["5"], targetDefense: "2" },
    ];
    const copied = withStatsCopied({ tables: { builds }, settings: {}, selected: 0 }, 0, 1);
    expect(copied.tables.builds[1]).toEqual({ name: "B", attack: "10", criticalPoints: "500", targetDefense: "2" });
  });
});

test("Undo brings back the inputs from before a replacement, and can itself be undone", () => {
  const [example, opened] = [ELSWORD.example("en"), ELSWORD.example("ko")];
  const replaced = withEdit(FRESH_STATE, "elsword", example, () => opened, true);
  expect(withUndone(replaced, "elsword").games.elsword.inputs).toBe(example);
  expect(withUndone(withUndone(replaced, "elsword"), "elsword")).toEqual(replaced);
});
