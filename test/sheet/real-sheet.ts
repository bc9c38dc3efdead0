import { loadFunctions } from "../../scripts/built-functions";
import { DIST } from "../../scripts/project";
import { addressOf } from "../../taskpane/workbook/areas";
import { EmbeddedWorkbook, headlessSheet } from "./load-headless";

const { call, declared } = loadFunctions(DIST);
const EMPTY = { workbook: { sheetOrder: ["one"], sheets: { one: { id: "one", name: "One" } } } };

const opened = [];
afterEach(() => opened.splice(0).forEach((close) => close()));

/** A headless sheet with the built functions. With `blanksAreZeros` they get empty cells as desktop Excel may send them. */
export async function realSheet(saved = EMPTY, { blanksAreZeros = false } = {}) {
  const sent = (arg) => (blanksAreZeros && arg ? arg.map((row) => row.map((cell) => cell || 0)) : arg);
  const refusals = [];
  function callAndNote(id, args) {
    const result = call(id, args.map(sent));
    refusals.push(...result.flat().filter(({ code }) => code === "#VALUE!"));
    return result;
  }
  const addIn = { call: callAndNote, declarations: { en: declared } };
  const { spreadsheet, calculate, close } = headlessSheet(addIn, saved);
  opened.push(close);
  await calculate();
  const workbook = new EmbeddedWorkbook(spreadsheet);

  /** Each cell that shows something, on every sheet. */
  async function cells() {
    const found = [];
    for (const sheet of spreadsheet.book.getSheets()) {
      const rows = await workbook.read({ sheetId: sheet.getSheetId(), row: 0, column: 0, rows: 5000, columns: 100 });
      rows.forEach((line, row) =>
        line.forEach((value, column) => {
          if (value !== "") found.push({ sheet, row, column, value });
        }),
      );
    }
    return found;
  }

  /** Each as "Sheet!A1 #VALUE!". */
  async function errors() {
    return (await cells()).flatMap(({ sheet, row, column, value }) =>
      value.basicValue
        ? `${sheet.getSheetName()}!${addressOf({ row, column, rows: 1, columns: 1 })} ${value.basicValue}`
        : [],
    );
  }
  return { spreadsheet, workbook, calculate, cells, errors, refusals };
}
