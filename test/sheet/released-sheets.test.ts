import { areaAt } from "../../sheet/xlsx/references";
import { readFollowed } from "../../taskpane/workbook/follow";
import { GAMES } from "../taskpane/games";
import { headlineOf } from "../taskpane/support";
import { realSheet } from "./real-sheet";
// What Create sheet wrote in each release, by row, with the addresses of the tables and settings that the pane follows.
import SHEETS from "./released-sheets.json";

async function opened({ rows }, options?) {
  const book = await realSheet(undefined, options);
  const cellOf = (content) => (/^=[A-Z]/.test(content) ? { formula: content } : { value: content ?? undefined });
  const blocks = Object.entries(rows).map(([row, line]) => ({ row: row - 1, column: 0, cells: [line.map(cellOf)] }));
  const [sheetId] = await book.workbook.addSheets([{ name: "Released", blocks, columnWidths: [], charts: [] }]);
  return { ...book, sheetId };
}

test.each(SHEETS)("the sheet of $name has no error cell, and can be followed", async (sheet) => {
  const { workbook, sheetId, errors } = await opened(sheet);
  expect(await errors()).toEqual([]);

  const ranges = [];
  for (const [kind, addresses] of Object.entries({ table: sheet.tables, setting: sheet.settings })) {
    for (const [key, address] of Object.entries(addresses)) {
      ranges.push({ kind, key, binding: await workbook.bind({ ...areaAt(address), sheetId }) });
    }
  }
  const game = GAMES.find(({ id }) => id === sheet.game);
  const { applyTo, problem } = await readFollowed(workbook, game, { ranges, isSheet: true });
  expect(problem).toBeUndefined();
  // An empty form has no figures, so these can only be the sheet's.
  const empty = game.empty("en", game.example("en"));
  const table = game.tables.find(({ key }) => key === ranges[0].key);
  expect(headlineOf(game, applyTo(game.showing?.(empty, table) ?? empty))).toMatch(/\d/);
});

test("where blanks arrive as zeros, nothing is refused but a count that was left blank", async () => {
  const messages = [];
  for (const sheet of SHEETS) {
    const { workbook, refusals, sheetId } = await opened(sheet, { blanksAreZeros: true });
    await workbook.read({ ...areaAt("A1"), sheetId });
    messages.push(...refusals.map(({ message }) => message));
  }
  expect(messages.length).toBeGreaterThan(0);
  expect(messages.filter((message) => !/(count|hits|uses).* at least 1/.test(message))).toEqual([]);
});
