import fc from "fast-check";
import { Editor } from "../../taskpane/state/editor";
import { withChanges, withSettings } from "../../taskpane/state/inputs";
import { PaneStore } from "../../taskpane/state/store";
import { ELSWORD, GAMES } from "./games";

// Expected values follow "Undo" in docs/pane.md.

const EXAMPLE = ELSWORD.example("en");
const typing = (key, text) => (inputs) => withChanges(inputs, "builds", 0, { [key]: text });
const attackIn = (editor) => editor.inputs.tables.builds[0].attack;

function open(saved?) {
  const workbook = { loadState: () => saved, saveState: jest.fn(async () => {}), unbind: jest.fn(async () => {}) };
  return { workbook, editor: new Editor(new PaneStore(workbook, GAMES), ELSWORD, EXAMPLE) };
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
          editor.edit(typing("attack", move));
          if (list[cursor] !== move) list = [...list.slice(0, ++cursor), move];
        }
        expect(attackIn(editor)).toBe(list[cursor]);
      }
    }),
  );
});

test("opening one link twice leaves the player's own inputs one step back, even after a reload", () => {
  const { editor, workbook } = open();
  editor.edit(typing("attack", "777"), true);
  const opened = () => ELSWORD.example("ko");
  expect([editor.edit(opened), editor.edit(opened)]).toEqual([true, false]);
  const reloaded = open(workbook.saveState.mock.lastCall[0]).editor;
  reloaded.travel("past");
  expect(attackIn(reloaded)).toBe("777");
});

test("typing in one box is one step, until a pause or another box", () => {
  const now = jest.spyOn(Date, "now").mockReturnValue(0);
  const { editor } = open();
  for (const text of ["2", "20", "200"]) editor.edit(typing("attack", text), true);
  now.mockReturnValue(5_000);
  editor.edit(typing("attack", "2000"), true);
  editor.edit(typing("skill", "5"), true);
  expect(editor.state.past.map(({ inputs }) => inputs.tables.builds[0].attack)).toEqual(["17373", "200", "2000"]);
});

test("typing that comes back to where it began, and choosing another record, are no steps", () => {
  const { editor } = open();
  for (const text of ["173739", "17373"]) editor.edit(typing("attack", text), true);
  editor.edit((inputs) => ({ ...inputs, selected: 1 }), true);
  expect([editor.state.past, editor.inputs.selected]).toEqual([[], 1]);
  editor.edit(typing("attack", "5"), true);
  expect(editor.state.past).toHaveLength(1);
});

describe("a following", () => {
  const following = { isSheet: true, ranges: [{ kind: "table", key: "builds", binding: "mark" }] };

  test("parts at an edit, and Undo takes it up again", () => {
    const { editor } = open();
    editor.follow(following);
    editor.edit(typing("attack", "1"), true);
    expect(editor.state.following.hasParted).toBe(true);
    editor.travel("past");
    expect(editor.state.following).toBe(following);
  });

  test("goes on while the form's other mode is shown and edited, and the switch is no step", () => {
    const { editor } = open();
    editor.follow(following);
    editor.edit((inputs) => withSettings(inputs, { mode: "Today" }));
    expect(editor.state.past).toBeUndefined();
    editor.edit((inputs) => ({ ...inputs, tables: { ...inputs.tables, characters: [{ attack: "1" }] } }));
    expect([editor.state.following, editor.state.past.length]).toEqual([following, 1]);
  });

  test("takes the cells' values without a step or a save, which would clear Excel's own Undo", () => {
    const { editor, workbook } = open();
    editor.follow(following);
    editor.takeFollowed(typing("attack", "5")(EXAMPLE));
    expect([attackIn(editor), editor.state.past, workbook.saveState.mock.calls.length]).toEqual(["5", undefined, 1]);
  });

  test("gives up its marks once no step needs them", () => {
    const { editor, workbook } = open();
    editor.follow(following);
    editor.follow(undefined);
    expect(workbook.unbind.mock.calls).toEqual([["mark"]]);
  });
});
