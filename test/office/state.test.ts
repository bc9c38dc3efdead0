import { readText } from "../../scripts/project";
import { openWorkbook } from "../../taskpane/excel/workbook";
import { messageOf } from "../../taskpane/messages";
import { useOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";
import { OLDEST, until } from "./support/workbook";

async function open(stored = {}) {
  const excel = new StandInExcel(OLDEST);
  const settings = Object.assign(excel.workbook.Settings, { stored });
  await useOffice(excel);
  return { excel, settings, workbook: await openWorkbook() };
}

const leavePane = () => dispatchEvent(new Event("blur"));

test("the state is absent from a new workbook, and comes back when a saved one is opened", async () => {
  const state = JSON.stringify({ version: 1, name: '크리 "세팅"' });
  const { settings, workbook } = await open({ other: "1" });
  expect(workbook.loadState()).toBeUndefined();
  await workbook.saveState(state);
  // Saved workbooks depend on this name.
  expect(settings.stored).toEqual({ other: "1", "theorycraft.pane": JSON.stringify(state) });
  expect((await open(settings.stored)).workbook.loadState()).toBe(state);
});

test("it is absent where the setting is not text", async () => {
  expect((await open({ "theorycraft.pane": "7" })).workbook.loadState()).toBeUndefined();
});

test.each([
  ["are the workbook's", () => {}],
  ["are a store apart", (excel) => (excel.workbook.Settings.stored = {})],
])("what release 1.0 saved opens, if the document's settings %s", async (_, arrange) => {
  const released = readText("test/frozen/pane-state-v1.json");
  const { excel } = await open();
  const { settings } = Office.context.document;
  settings.set("theorycraft.pane", released);
  await new Promise((resolve) => settings.saveAsync(resolve));
  expect(excel.workbook.undoClearedBy).toEqual(["saveAsync"]);

  await useOffice(excel);
  arrange(excel);
  expect((await openWorkbook()).loadState()).toBe(released);
});

test("a run of keystrokes is one write, of the last, and Undo survives it", async () => {
  const { excel, settings, workbook } = await open();
  await Promise.all(["1", "17", "173"].map(workbook.saveState));
  expect(settings).toMatchObject({ writes: 1, stored: { "theorycraft.pane": '"173"' } });
  expect(excel.workbook.undoClearedBy).toEqual([]);
});

test("leaving the pane saves without waiting, and a state that is already saved is not written", async () => {
  const { settings, workbook } = await open();
  const timers = jest.spyOn(globalThis, "setTimeout");
  for (const state of ["a", "a"]) {
    timers.mockImplementationOnce(() => 0);
    const saving = workbook.saveState(state);
    leavePane();
    await saving;
  }
  timers.mockRestore();
  expect(settings.writes).toBe(1);
});

test("saves wait while a cell is being edited, and the newest is the one that stays", async () => {
  const { excel, settings, workbook } = await open();
  let finishEditing;
  excel.editing = new Promise((resolve) => (finishEditing = resolve));
  const execute = jest.spyOn(excel, "execute");
  const saves = [workbook.saveState("older")];
  leavePane();
  await until(() => execute.mock.calls.length > 0);
  saves.push(workbook.saveState("newer"));
  leavePane();
  finishEditing();
  await Promise.all(saves);
  expect(settings).toMatchObject({ writes: 2, stored: { "theorycraft.pane": '"newer"' } });
});

test("a save rejects with Excel's reason, and the next one tries again", async () => {
  const { settings, workbook } = await open();
  const save = () => Promise.all([workbook.saveState("{}"), leavePane()]);
  settings.readOnly = true;
  expect(await save().catch(messageOf)).toMatchObject({ en: expect.stringMatching(/read-only.*protected/) });
  settings.readOnly = false;
  await save();
  expect(settings.writes).toBe(1);
});

test("a co-author's inputs for another game outlive every save of this pane's", async () => {
  const stateOf = (games) => JSON.stringify({ version: 3, games });
  const { settings, workbook } = await open({ "theorycraft.pane": JSON.stringify(stateOf({ mtw: { inputs: 1 } })) });
  settings.stored["theorycraft.pane"] = JSON.stringify(stateOf({ mtw: { inputs: 2 } }));
  for (const inputs of [3, 4]) {
    await Promise.all([workbook.saveState(stateOf({ mtw: { inputs: 1 }, rct: { inputs } })), leavePane()]);
    expect(JSON.parse(settings.stored["theorycraft.pane"])).toBe(stateOf({ mtw: { inputs: 2 }, rct: { inputs } }));
  }
});
