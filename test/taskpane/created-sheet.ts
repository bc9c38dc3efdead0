import { calculate } from "../../taskpane/workbook/calculate";
import { formOf } from "./support";

/**
 * What the formulas of a created sheet give, from the cells that would be written: a grid for each section that has an
 * id and a formula. An error is a CellError. A section that is left out is undefined.
 */
export function sheetResults(game, inputs, language = "en") {
  const sections = calculate(game.sheet(formOf(inputs, language)), language);
  const answered = sections.filter(({ id, results, refusal }) => id && results.length > 0 && refusal === undefined);
  return Object.fromEntries(answered.map(({ id, results }) => [id, results[0].cells]));
}

/** The values under one of a report's headers. */
export function columnOf([headers, ...rows], header) {
  expect(headers).toContain(header);
  return rows.map((row) => row[headers.indexOf(header)]);
}
