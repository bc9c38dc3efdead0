import { excelWorkbook as workbook } from "../../taskpane/excel/workbook";
import { useOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";
import { OLDEST, until } from "./support/workbook";

test("onChange hears edits, recalculation and a deleted sheet, for each listener until it stops", async () => {
  const excel = new StandInExcel(OLDEST);
  await useOffice(excel);
  const [brief, lasting] = [jest.fn(), jest.fn()];

  const logged = jest.spyOn(console, "error").mockImplementation(() => {});
  excel.failing = "_RegisterDataChangedEvent";
  workbook.onChange(brief)();
  await until(() => logged.mock.calls.length === 1);
  logged.mockRestore();
  excel.failing = undefined;

  // React stops and starts an effect in one go, which must not leave the new listener deaf.
  workbook.onChange(brief)();
  const stop = workbook.onChange(lasting);
  await until(() => excel.workbook.Worksheets.listening.size === 3);
  await workbook.sheetNames();
  for (const event of ["changed", "calculated", "deleted"]) await excel.raise(event);
  await workbook.sheetNames();
  expect([brief.mock.calls.length, lasting.mock.calls.length]).toEqual([0, 3]);

  stop();
  await excel.raise("changed");
  await workbook.sheetNames();
  expect(lasting).toHaveBeenCalledTimes(3);
});

describe("the pane's state", () => {
  async function open(settings = {}) {
    const excel = Object.assign(new StandInExcel(OLDEST), { settings });
    await useOffice(excel);
    return excel;
  }

  test("is absent from a new workbook, and comes back when a saved one is opened", async () => {
    const state = JSON.stringify({ version: 1, name: '크리 "세팅"' });
    const excel = await open({ other: "1" });
    expect(workbook.loadState()).toBeUndefined();
    await workbook.saveState(state);
    // Saved workbooks depend on this name.
    expect(excel.settings).toEqual({ other: "1", "theorycraft.pane": JSON.stringify(state) });
    await open(excel.settings);
    expect(workbook.loadState()).toBe(state);
  });

  test("is absent where the setting is not text", async () => {
    await open({ "theorycraft.pane": "7" });
    expect(workbook.loadState()).toBeUndefined();
  });

  test("rejects with Excel's reason when it cannot be saved", async () => {
    Object.assign(await open(), { readOnly: true });
    await expect(workbook.saveState("{}")).rejects.toThrow(/not allowed|read-only/i);
  });
});
