import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { set } from "idb-keyval";
import { Editor } from "../../taskpane/state/editor";
import { withChanges, withSettings } from "../../taskpane/state/inputs";
import { readLocal, writeLocal } from "../../taskpane/state/history";
import { PaneStore } from "../../taskpane/state/store";
import { ELSWORD, GAMES } from "./games";

// Expected values follow "Undo" and "Working with the sheet" in docs/pane.md.

const EXAMPLE = ELSWORD.example("en");
const typing = (key, text) => (inputs) => withChanges(inputs, "builds", 0, { [key]: text });
const attackIn = (editor) => editor.inputs.tables.builds[0].attack;
const savedIn = (workbook) => workbook.saveState.mock.lastCall[0];

function open(saved?, savingClearsUndo = true) {
  const workbook = { loadState: () => saved, saveState: jest.fn(async () => {}), unbind: jest.fn(async () => {}) };
  const store = new PaneStore({ workbook, savingClearsUndo }, GAMES);
  return { workbook, store, editor: new Editor(store, ELSWORD, EXAMPLE) };
}

/** Opens what `first` saved, or another state, on the same machine. `early` is done before its history has loaded. */
async function reload(first, saved = savedIn(first.workbook), early = (editor) => editor) {
  await first.store.loaded;
  const next = open(saved);
  early(next.editor);
  await next.store.loaded;
  return next;
}

function undoAll(editor) {
  const attacks = [];
  while (editor.state.past?.length) {
    editor.travel("past");
    attacks.push(attackIn(editor));
  }
  return attacks;
}

afterEach(() => jest.restoreAllMocks());

test("any run of edits, undos and redos goes as a list with a cursor would", () => {
  const moves = fc.array(fc.constantFrom("past", "future", "1", "2", "3"), { maxLength: 30 });
  fc.assert(
    fc.property(moves, (run) => {
      const { editor } = open();
      let [list, cursor] = [["17373"], 0];
      for (const move of run) {
        if (move === "past" || move === "future") {
          editor.travel(move);
          cursor = Math.max(0, Math.min(list.length - 1, cursor + (move === "past" ? -1 : 1)));
        } else {
          editor.replace(typing("attack", move));
          if (list[cursor] !== move) list = [...list.slice(0, ++cursor), move];
        }
        expect(attackIn(editor)).toBe(list[cursor]);
      }
    }),
  );
});

test("opening one link twice leaves the player's own inputs one step back, even after a reload", async () => {
  const first = open();
  first.editor.edit(typing("attack", "777"));
  const opened = () => ELSWORD.example("ko");
  expect([first.editor.replace(opened), first.editor.replace(opened)]).toEqual([true, false]);
  expect(undoAll((await reload(first)).editor)).toEqual(["777", "17373"]);
});

test("what a link replaced can be had back after any amount of typing, though it opened before the history did", async () => {
  const first = open();
  first.editor.edit(typing("attack", "777"));
  const second = await reload(first, undefined, (editor) => editor.replace(typing("attack", "1")));
  for (let step = 0; step < 130; step++) second.editor.edit(typing(step % 2 ? "skill" : "critical", String(step)));
  const attacks = undoAll((await reload(second)).editor);
  expect([attacks.length, attacks.at(-1)]).toEqual([101, "777"]);
});

test("the history is in no file, and an older file's is taken out of it and kept", async () => {
  const fresh = open();
  fresh.editor.edit(typing("name", "secret"));
  fresh.editor.replace((inputs) => ELSWORD.empty("en", inputs));
  expect(savedIn(fresh.workbook)).not.toContain("secret");

  const old = open(readFileSync("test/frozen/pane-state-v2.json", "utf8"));
  expect(savedIn(old.workbook)).not.toContain("007");
  const { editor } = await reload(old);
  editor.travel("past");
  expect(editor.inputs.tables.builds[0].name).toBe("007");
});

test("the history of version 1 still opens beside its workbook", async () => {
  const state = readFileSync("test/frozen/pane-state-v3.json", "utf8");
  const history = JSON.parse(readFileSync("test/frozen/history-v1.json", "utf8"));
  await set(`theorycraft-excel.history.${JSON.parse(state).id}`, history);
  const { editor } = await reload(open(), state);
  expect([attackIn(editor), ...undoAll(editor)]).toEqual(["12000", "777"]);
});

test("where a co-author has saved other inputs, this machine's are one step back", async () => {
  const first = open();
  first.editor.edit(typing("attack", "777"));
  const { editor } = await reload(first, savedIn(first.workbook).replace('"777"', '"888"'));
  expect([attackIn(editor), ...undoAll(editor)]).toEqual(["888", "777", "17373"]);
});

test("typing in one box is one step, until a pause or another box", () => {
  const now = jest.spyOn(Date, "now").mockReturnValue(0);
  const { editor } = open();
  for (const text of ["2", "20", "200"]) editor.edit(typing("attack", text));
  now.mockReturnValue(5_000);
  editor.edit(typing("attack", "2000"));
  editor.edit(typing("skill", "5"));
  expect(editor.state.past.map(({ inputs }) => inputs.tables.builds[0].attack)).toEqual(["17373", "200", "2000"]);
});

test("typing that comes back to where it began, and choosing another record, are no steps", () => {
  const { editor } = open();
  for (const text of ["173739", "17373"]) editor.edit(typing("attack", text));
  editor.edit((inputs) => ({ ...inputs, selected: 1 }));
  expect([editor.state.past, editor.inputs.selected]).toEqual([[], 1]);
  editor.edit(typing("attack", "5"));
  expect(editor.state.past).toHaveLength(1);
});

describe("a following", () => {
  const followingOf = (key) => ({ isSheet: true, ranges: [{ kind: "table", key, binding: `${key} mark` }] });
  const following = followingOf("builds");
  const inMode = (mode) => (inputs) => withSettings(inputs, { mode });

  test("parts at an edit, and Undo takes it up again", () => {
    const { editor } = open();
    editor.follow(following);
    editor.edit(typing("attack", "1"));
    expect(editor.following.hasParted).toBe(true);
    editor.travel("past");
    expect(editor.following.hasParted).toBe(false);
  });

  test("is marked as parted whenever edits, undos and redos leave the form unlike its cells", () => {
    const moves = fc.array(fc.constantFrom("past", "future", "form", "cells", "create"), { maxLength: 20 });
    fc.assert(
      fc.property(moves, (run) => {
        const { editor } = open();
        let [cell, read] = [undefined, undefined];
        run.forEach((move, turn) => {
          if (move === "form") editor.replace(typing("attack", `${turn}`));
          else if (move === "cells") cell &&= `${turn}`;
          else if (move !== "create") editor.travel(move);
          else {
            cell = attackIn(editor);
            editor.follow({ isSheet: true, ranges: [{ kind: "table", key: "builds", binding: `${turn}` }] });
          }
          if (cell === undefined || editor.following.hasParted) return;
          // The pane reads the cells when they change, and when it takes a following up.
          if (move === "cells" || read !== editor.following) editor.takeFollowed(typing("attack", cell)(editor.inputs));
          read = editor.following;
          expect(attackIn(editor)).toBe(cell);
        });
      }),
    );
  });

  test("parts when Undo goes back to before its sheet was made", () => {
    const { editor } = open();
    editor.edit(typing("attack", "1"));
    editor.follow(following);
    editor.travel("past");
    expect(editor.following.hasParted).toBe(true);
    editor.travel("future");
    expect(editor.following.hasParted).toBe(false);
  });

  test("is each mode's own, and the switch is no step", () => {
    const { editor } = open();
    editor.follow(following);
    editor.edit(inMode("Today"));
    expect([editor.state.past, editor.following]).toEqual([undefined, undefined]);
    editor.edit((inputs) => ({ ...inputs, tables: { ...inputs.tables, characters: [{ attack: "1" }] } }));
    editor.follow(followingOf("characters"));
    expect(editor.following).toEqual(followingOf("characters"));
    editor.edit(inMode("2016"));
    expect(editor.following).toEqual({ ...following, hasParted: false });
  });

  test("takes the cells' values without a step, and keeps them without a save that would clear Excel's Undo", async () => {
    const first = open();
    const { editor, workbook } = first;
    editor.follow(following);
    editor.takeFollowed(typing("attack", "5")(EXAMPLE));
    expect([attackIn(editor), editor.state.past, workbook.saveState.mock.calls.length]).toEqual(["5", undefined, 1]);
    expect(attackIn((await reload(first)).editor)).toBe("5");
  });

  test("saves them where that costs nothing", () => {
    const { editor, workbook } = open(undefined, false);
    editor.follow(following);
    editor.takeFollowed(typing("attack", "54321")(EXAMPLE));
    expect(savedIn(workbook)).toContain("54321");
  });

  test("gives up its marks when it ends", () => {
    const { editor, workbook } = open();
    editor.follow(following);
    editor.follow(undefined);
    expect(workbook.unbind.mock.calls).toEqual([["builds mark"]]);
  });
});

test("the histories of the 50 workbooks that were last changed are kept", async () => {
  const write = (id) => writeLocal(id, { games: {}, saved: {} });
  for (const id of ["old", "stale", "old", ...Array.from({ length: 49 }, (_, index) => `other ${index}`)])
    await write(id);
  expect([await readLocal("old"), await readLocal("stale")]).toEqual([expect.anything(), undefined]);
});

test("a history does not outgrow its limit, however often a co-author saves other inputs", async () => {
  let pane = open();
  for (let turn = 0; turn < 105; turn++) {
    pane.editor.replace(typing("attack", `own ${turn}`));
    pane = await reload(pane, savedIn(pane.workbook).replace("own", "theirs"));
  }
  expect(pane.editor.state.past).toHaveLength(100);
});
