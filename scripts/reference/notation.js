// How values are written down: in a formula, and in Markdown.

/** @typedef {import("../built-functions").Cell} Cell */

const RESULT_FORMAT = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 6 });
const LARGE_RESULT_FORMAT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });

/**
 * A constant, an array constant or an omitted argument, as it is typed in a formula.
 * @type {(value: import("../built-functions").Argument) => string}
 */
function literal(value) {
  if (Array.isArray(value)) return `{${value.map((row) => row.map(literal).join(",")).join(";")}}`;
  if (typeof value === "string") return `"${value.replaceAll('"', '""')}"`;
  return String(value ?? "").toUpperCase();
}

/**
 * Text that Markdown shows as it is.
 * @type {(text: string) => string}
 */
function plain(text) {
  return text.replace(/\s*\n\s*/g, " ").replace(/[\\`*_|<[~]/g, "\\$&");
}

/**
 * An input cell, with every digit.
 * @type {(cell: import("../built-functions").Constant | null) => string}
 */
function input(cell) {
  return typeof cell === "string" ? plain(cell) : literal(cell);
}

/**
 * A result's cell, rounded for reading.
 * @type {(cell: Cell) => string}
 */
function result(cell) {
  if (typeof cell === "object") return cell.code;
  if (typeof cell !== "number") return input(cell);
  if (cell !== 0 && Math.abs(cell) < 1e-6) return cell.toExponential(2).toUpperCase();
  return (Math.abs(cell) < 1e6 ? RESULT_FORMAT : LARGE_RESULT_FORMAT).format(cell + 0);
}

/**
 * A Markdown table whose header is the first row.
 * @type {(rows: string[][]) => string}
 */
function table([header = [], ...body]) {
  return [header, header.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

module.exports = { input, literal, plain, result, table };
