import { calculatePages, pagesOf } from "../../taskpane/workbook/layout";
import { formOf } from "./support";

/**
 * What the formulas of a created sheet give, from the cells that would be written: a grid for each section that has an
 * id and a formula. An error is a CellError. A section that is left out is undefined.
 */
export function sheetResults(game, inputs, language = "en") {
  const { sections } = calculatePages(pagesOf(game, formOf(inputs, language)), language);
  const answered = sections.filter(({ id, results, refusal }) => id && results.length > 0 && refusal === undefined);
  return Object.fromEntries(answered.map(({ id, results }) => [id, withoutSpares(results[0].cells)]));
}

/** A result for each record is blank for the table's spare ones. */
function withoutSpares(grid) {
  const isFilled = (cell) => cell !== "";
  const columns = Math.max(...grid.map((row) => row.findLastIndex(isFilled))) + 1;
  return grid.slice(0, grid.findLastIndex((row) => row.some(isFilled)) + 1).map((row) => row.slice(0, columns));
}

/** The values under one of a report's headers. */
export function columnOf([headers, ...rows], header) {
  expect(headers).toContain(header);
  return rows.map((row) => row[headers.indexOf(header)]);
}
