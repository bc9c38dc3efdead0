import { strFromU8, unzipSync } from "fflate";
import { areaAt } from "../../sheet/xlsx/references";
import { inMode } from "../../taskpane/games/mtw/modes";
import { readFollowed, sheetFollowing } from "../../taskpane/workbook/follow";
import { ELSWORD, GAMES, MEDIEVAL, tableOf } from "../taskpane/games";
import { cellsOf, sheetOf } from "../taskpane/support";
import { rowsToSort, writeXlsx } from "./load-headless";
import { realSheet } from "./real-sheet";

const SKILLS = [
  { skill: "500", hits: "3" },
  { skill: "1200", uses: "2" },
];
const withTables = (inputs, tables) => ({ ...inputs, tables: { ...inputs.tables, ...tables } });
const withRotation = (language) => withTables(ELSWORD.example(language), { skills: SKILLS });
const today = (language) =>
  ELSWORD.example(language, ELSWORD.showing(ELSWORD.example(language), tableOf(ELSWORD, "characters")));

const MODES = [
  ...GAMES.map((game) => [game.id, game, game.example]),
  ["an army", MEDIEVAL, (language) => MEDIEVAL.example(language, inMode(MEDIEVAL.example(language), true))],
  ["a rotation", ELSWORD, withRotation],
  ["today's Elsword", ELSWORD, today],
];

const layouts = new Map();

/** Laying a park's sheets out searches for its plan, which is slow, so each is laid out once. */
function layoutOf(game, inputs, language = "en") {
  const key = JSON.stringify([inputs, language]);
  if (!layouts.has(key)) layouts.set(key, sheetOf(game, inputs, language));
  return structuredClone(layouts.get(key));
}

async function created(game, inputs, language = "en", options = undefined) {
  const book = await realSheet(undefined, options);
  const layout = layoutOf(game, inputs, language);
  const ids = await book.workbook.addSheets(layout.sheets);
  await book.calculate();
  const following = await sheetFollowing(book.workbook, ids, layout);
  const reading = () => readFollowed(book.workbook, game, following);
  const followed = async () => (await reading()).applyTo(inputs);
  /** The cell at this place in one of the form's tables. */
  function inputCell(key, row, column) {
    const { sheet, area } = layout.inputs.find((input) => input.key === key);
    return book.spreadsheet.sheet(ids[sheet]).getRange(area.row + row, area.column + column);
  }
  return { ...book, layout, reading, followed, inputCell, first: book.spreadsheet.sheet(ids[0]) };
}

/** Figures with more decimals than anyone would type, and no format to round them. */
const unformatted = (cells) =>
  cells.filter(({ sheet, row, column, value }) => {
    const isLong = typeof value === "number" && /\.\d{5}/.test(String(value));
    return isLong && !sheet.getSheet().getComposedCellStyle(row, column).n?.pattern;
  });

describe.each(MODES)("the sheets of %s", (_, game, example) => {
  test("have an answer, no error and every figure formatted, even where blanks arrive as zeros", async () => {
    const { layout, cells, errors, first, calculate, reading } = await created(game, example("en"), "en", {
      blanksAreZeros: true,
    });
    expect([layout.leftOut, await errors(), unformatted(await cells()).length]).toEqual([[], [], 0]);
    expect(first.getRange("A2").getValue()).toMatch(/\d/);
    // The pane says that it follows the sheet of the first area.
    expect((await reading()).areas[0].sheetName).toBe(first.getSheetName());

    // Rows that are inserted among the inputs, and so through the results beside them, change no answer.
    const before = first.getRange("A1:Z4").getValues();
    await calculate(() => [12, 11, 10, 9, 8, 7, 6].forEach((row) => first.insertRows(row, 1)));
    expect([first.getRange("A1:Z4").getValues(), await errors()]).toEqual([before, []]);
  });

  test("give no verdict or figure where the add-in is missing", async () => {
    const { workbook, spreadsheet, calculate } = await realSheet();
    const { sheets } = layoutOf(game, example("en"));
    const [id] = await workbook.addSheets(JSON.parse(JSON.stringify(sheets).replaceAll(`${game.prefix}.`, "NO.")));
    await calculate();
    const [[answer], , figures] = spreadsheet.sheet(id).getRange("A2:Z4").getValues();
    expect([answer, new Set(figures.filter(Boolean))]).toEqual([expect.stringMatching(/^No answer yet/), new Set("–")]);
  });

  test("are all Korean in Korean", async () => {
    const { layout, cells, errors } = await created(game, example("ko"), "ko");
    const texts = [
      ...layout.sheets.map(({ name }) => name),
      ...(await cells()).flatMap(({ value }) => (typeof value === "number" ? [] : String(value))),
    ];
    // The names of rule sets, and of the games' own abbreviations, are the same in both languages.
    const english = texts.filter((text) => /[a-z]{4}/i.test(text.replace(/openrct2|classic|[A-Z]{3}\.[A-Z]+/gi, "")));
    expect([english, await errors()]).toEqual([[], []]);
  });

  test.each(["en", "ko"])("give every cell a place of its own, and the first screen its chart, in %s", (language) => {
    const { sheets } = layoutOf(game, example(language), language);
    for (const { blocks } of sheets) {
      const filled = cellsOf(blocks).filter(
        ({ value, formula, style }) => (value ?? formula) !== undefined || style === "result",
      );
      const places = filled.map(({ row, column }) => `${row},${column}`);
      expect(new Set(places).size).toBe(places.length);
    }
    const [{ charts, columnWidths, tallRows }] = sheets;
    const { row, column, columns } = charts[0].place;
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    const top = sum(
      Array.from({ length: row }, (_, above) => tallRows.find((tall) => tall.row === above)?.height ?? 24),
    );
    // A window of 1,400 × 900 leaves the grid 940 × 690 beside the pane. Most of the chart is within that.
    expect(top).toBeLessThan(690 - 180);
    expect(sum(columnWidths.slice(0, column)) + sum(columnWidths.slice(column, column + columns)) / 2).toBeLessThan(
      940,
    );
  });
});

test("a sort takes one table of a created sheet, without its banner or the table beside it", async () => {
  const { first, inputCell } = await created(ELSWORD, withRotation("ko"), "ko");
  const [top, bottom] = [inputCell("skills", 1, 0).getRange(), inputCell("skills", 2, 1).getRange()];
  expect(rowsToSort(first, bottom)).toMatchObject({
    range: { startRow: top.startRow, endRow: bottom.endRow, startColumn: top.startColumn },
    mayStartWithHeader: false,
  });
  expect(rowsToSort(first, first.getRange("B8").getRange()).range).toMatchObject({ startRow: 6, endColumn: 2 });
});

describe("a table grows, and with it the answer, the formats and the pane", () => {
  async function typeThirdBuild({ inputCell, calculate }, column) {
    for (let row = 1; inputCell("builds", row, 0).getValue(); row++) {
      const isAttack = inputCell("builds", row, 0).getValue() === "Attack";
      inputCell("builds", row, column).setValue(isAttack ? 99999 : (inputCell("builds", row, 1).getRawValue() ?? ""));
    }
    await calculate(() => inputCell("builds", 0, column).setValue("Third"));
  }

  test.each([
    ["typed next to it", 3, () => undefined],
    [
      "typed into an inserted column",
      2,
      ({ inputCell, first }) => {
        const corner = inputCell("builds", 0, 0);
        first.insertColumns(corner.getColumn() + 2, 1);
      },
    ],
  ])("by a build %s", async (_, column, prepare) => {
    const book = await created(ELSWORD, ELSWORD.example("en"));
    prepare(book);
    await typeThirdBuild(book, column);
    expect(book.first.getRange("A2").getValue()).toMatch(/^Third/);
    expect([await book.errors(), unformatted(await book.cells()).length]).toEqual([[], 0]);
    expect((await book.followed()).tables.builds.map(({ name }) => name)).toContain("Third");

    // The bar chart has the new build and lies below it. In a file of values it has no room for more.
    const [{ series, place }] = book.spreadsheet.marks.charts(book.first.getSheetId());
    expect((await book.workbook.read(series[0].x)).flat()).toContain("Third");
    expect(place.row).toBeGreaterThanOrEqual(series[0].x.row + series[0].x.rows);
    const chart = strFromU8(unzipSync((await writeXlsx(book.spreadsheet, "values")).bytes)["xl/charts/chart1.xml"]);
    expect(areaAt(/<c:val>.*?!([^<]+)/s.exec(chart)[1]).rows).toBe(3);
  });

  test("by five more skills", async () => {
    const book = await created(ELSWORD, withRotation("en"));
    const before = book.first.getRange("A2").getValue();
    for (let row = 3; row < 8; row++) await book.calculate(() => book.inputCell("skills", row, 1).setValue(3.3333));
    expect(book.first.getRange("A2").getValue()).not.toBe(before);
    expect([await book.errors(), unformatted(await book.cells()).length]).toEqual([[], 0]);
    expect((await book.followed()).tables.skills).toHaveLength(7);
  });
});
