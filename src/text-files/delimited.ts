import Papa from "papaparse";
import { Failure } from "../cells";
import { decodeText } from "./decode";
import { checkBytes, checkCells, FILE_LIMITS } from "./limits";

const SAMPLE_LENGTH = 100_000;

/** The fields of a CSV or TSV file, row by row. Throws a Failure. */
export async function readDelimited(bytes: Uint8Array): Promise<{ fields: string[][]; separator: string }> {
  checkBytes(bytes.length);
  const whole = await decodeText(bytes);
  // Before the text is copied: millions of short lines would take a gigabyte.
  checkCells(whole.split("\n", FILE_LIMITS.cells + 2).length - 1, 1);
  // eslint-disable-next-line no-control-regex -- old Windows programs end a file with Ctrl+Z
  const lines = whole.replace(/\r\n?/g, "\n").replace(/\x1a$/, "");
  // A table copied from a chat or a wiki may come inside a Markdown fence.
  const table = /^\s*```\w*\n(.*\n)```\s*$/s.exec(lines)?.[1] ?? lines;
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(table) ?? [];
  const text = table.slice(hint.length);
  const separator = declared ?? separatorOf(text);
  const fields: string[][] = [];
  let columns = 1;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, separator), {
    delimiter: separator,
    newline: "\n",
    step({ data, errors }) {
      if (errors.length > 0) throw strayQuote(fields.length + 1);
      columns = Math.max(columns, data.length);
      checkCells(fields.push(data) - 1, columns);
    },
  });
  return { fields, separator };
}

/** Papa Parse counts fields in the first rows, so it is not shown a title, quoted text or decimal commas. */
function separatorOf(text: string): string {
  const rows = text.slice(0, SAMPLE_LENGTH).replace(/^[^"\n]*\n\n(?=.)|"[^"]*"|\d,(?=\d)/g, "");
  const sample = rows.match(/^.*[\t;|,].*$/gm)?.join("\n") ?? "";
  return Papa.parse(sample, { delimitersToGuess: ["\t", ";", "|", ","], preview: 1 }).meta.delimiter;
}

/** People type `a, "b, c"`, where a strict reader takes the quotes for part of the text. */
function withoutSpaceBeforeQuotes(text: string, separator: string): string {
  if (!text.includes(' "')) return text;
  const boundary = `[\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}]`;
  return text.replace(new RegExp(`(^|${boundary}) *((?:"[^"]*")+)`, "g"), "$1$2");
}

function strayQuote(row: number): Failure {
  return new Failure({
    en: `Row ${row} has a quotation mark (") that is not closed where its cell ends. Close it or remove it.`,
    ko: `${row}행의 큰따옴표(")가 셀 끝에서 닫히지 않았습니다. 닫거나 지우세요.`,
  });
}
