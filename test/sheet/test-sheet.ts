import { Cells, EmbeddedWorkbook, errorNote, FunctionError, headlessSheet, installRuntime } from "./load-headless";

/** Calls of T.SLOW, each of which answers when a test calls it. */
export const slowCalls = [];

/** Functions that show what the sheet hands them, and hand back what a test asks for. */
const FUNCTIONS = {
  "T.SEEN": (first, second, third) => [[JSON.stringify([first, second, third])]],
  "T.ECHO": (cells) => cells,
  "T.HALF": (cells) =>
    cells.map((row) =>
      row.map((x) => (typeof x === "number" ? x / 2 : new FunctionError("#VALUE!", `${x} is no number`))),
    ),
  "T.COUNT": ([[rows]]) => Array.from({ length: rows }, (_, row) => [row + 1]),
  "T.REFUSE": ([[message]]) => {
    throw new FunctionError("#N/A", message);
  },
  "T.SLOW": (cells) => new Promise((resolve) => slowCalls.push(() => resolve(cells))),
  "T.CRASH": () => {
    throw new TypeError("a bug");
  },
};

const declarations = Object.keys(FUNCTIONS).map((name) => ({
  id: name,
  name,
  description: name,
  parameters: ["first", "second", "third"].map((name, index) => ({ name, description: name, optional: index > 0 })),
}));
const addIn = { call: installRuntime(), declarations: { en: declarations } };
for (const [id, implementation] of Object.entries(FUNCTIONS)) CustomFunctions.associate(id, implementation);

const EMPTY = {
  workbook: { sheetOrder: ["one"], sheets: { one: { id: "one", name: "One", rowCount: 50, columnCount: 10 } } },
};

const opened = [];
afterEach(() => opened.splice(0).forEach((close) => close()));

/** A headless sheet with those functions, once it has calculated. Addresses are on the sheet in view. */
export async function testSheet(saved = EMPTY) {
  const { spreadsheet, calculate, close } = headlessSheet(addIn, saved);
  opened.push(close);
  await calculate();
  const workbook = new EmbeddedWorkbook(spreadsheet);
  const sheet = () => spreadsheet.book.getActiveSheet();
  const area = (address) => {
    const range = sheet().getRange(address);
    const size = { rows: range.getHeight(), columns: range.getWidth() };
    return { sheetId: sheet().getSheetId(), row: range.getRow(), column: range.getColumn(), ...size };
  };
  const cellOf = (item) => {
    if (typeof item === "object") return item;
    return String(item).startsWith("=") ? { formula: item } : { value: item };
  };
  return {
    spreadsheet,
    workbook,
    calculate,
    sheet,
    area,
    /** Takes cells, or bare values and formulas. */
    put(address, rows) {
      const { sheetId, row, column } = area(address);
      return calculate(() => workbook.write(sheetId, [{ row, column, cells: rows.map((line) => line.map(cellOf)) }]));
    },
    get: (address) => new Cells(sheet()).values(area(address)),
    note: (address, language = "en") => errorNote(sheet(), area(address).row, area(address).column, language),
  };
}
