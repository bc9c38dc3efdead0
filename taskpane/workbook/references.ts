import type { NumberFormat, Plain } from "../../src/cells";
import type { FormField, Live, Page, Reference, Section } from "../contract";
import { excelFormat } from "../number-formats";

export function cellAt(section: string, row: number, column: number): Reference {
  return { section, area: { row, column, rows: 1, columns: 1 } };
}

/** A report's column without its header. The first column is 0. */
export function under(section: string, line: Reference["line"]): Reference {
  return { section, line };
}

/** One row of that column, or #N/A. A report that fails leaves the cell blank, which must not pass for 0. */
export function figureUnder(section: string, line: Reference["line"], row = 0): Live {
  const cell = { section, line, area: { row, rows: 1 } };
  return fx`IF(${cell}="",NA(),${cell})`;
}

/** A setting's cell. For a field of a table, its cells in all the records, or just in one. The first record is 0. */
export function inputOf({ key, table }: FormField, record?: number): Reference {
  const part = table?.labelsRun === "down" ? { column: record, columns: 1 } : { row: record, rows: 1 };
  return { section: table?.key ?? "settings", key, area: record === undefined ? undefined : part };
}

/** A value as a formula writes it. */
export function constant(value: Plain): string {
  return typeof value === "string" ? `"${value.replace(/"/g, '""')}"` : String(value).toUpperCase();
}

type Part = Reference | Live | Plain;

function written(part: Part, addressOf: (reference: Reference) => string): string {
  if (typeof part === "function") return `(${part(addressOf)})`;
  return typeof part === "object" ? addressOf(part) : constant(part);
}

/** A formula of Excel's own functions: fx`SUM(${costs})`. A text among its parts is quoted, and so stays text. */
export function fx(code: TemplateStringsArray, ...parts: Part[]): Live {
  return (addressOf) => String.raw({ raw: code }, ...parts.map((part) => written(part, addressOf)));
}

/** A text that follows its parts: sentence`${best} wins by ${formatted(gain, "percent")}.` */
export function sentence(words: TemplateStringsArray, ...parts: Part[]): Live {
  const pieces = words.flatMap((text, index) => [text, parts[index] ?? ""]).filter((piece) => piece !== "");
  return (addressOf) => pieces.map((piece) => written(piece, addressOf)).join("&");
}

/** A figure as the text that a cell would show. */
export function formatted(figure: Reference | Live, format: NumberFormat): Live {
  return fx`TEXT(${figure},${excelFormat(format)})`;
}

/** A further sheet, with its sections one under another. */
export function pageOf(tab: string, title: string, ...sections: (Section | false)[]): Page {
  return { tab, title, stacks: [sections] };
}
