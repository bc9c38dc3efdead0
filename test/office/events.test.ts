import { openWorkbook } from "../../taskpane/excel/workbook";
import { useOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";
import { OLDEST, until } from "./support/workbook";

test("onChange hears edits, recalculation and a deleted sheet, for each listener until it stops", async () => {
  const excel = new StandInExcel(OLDEST);
  await useOffice(excel);
  const workbook = await openWorkbook();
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
