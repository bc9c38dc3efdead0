import Papa from "papaparse";
import { checkCells, FileProblem } from "./problem";

const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 100_000;

/** The fields of CSV or TSV text, row by row. */
export function splitDelimited(whole: string): { fields: string[][]; separator: string } {
  // eslint-disable-next-line no-control-regex -- old Windows programs end a file with Ctrl+Z
  const lines = whole.replace(/\r\n?/g, "\n").replace(/\x1a$/, "");
  // A table copied from a chat or a wiki may come inside a Markdown fence.
  const table = /^\s*```\w*\n(.*\n)```\s*$/s.exec(lines)?.[1] ?? lines;
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(table) ?? [];
  const text = table.slice(hint.length);
  const separator = declared ?? likeliestSeparator(text.slice(0, SAMPLE_LENGTH));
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

/**
 * The one that splits the most rows into equally many fields. Papa Parse's own guess is led astray by a title line or
 * by decimal commas. A tie goes to the rarer character.
 */
function likeliestSeparator(sample: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const rowsByWidth = new Map<number, number>();
    const { data } = Papa.parse<string[]>(withoutSpaceBeforeQuotes(sample, delimiter), { delimiter, newline: "\n" });
    for (const { length } of data) if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    const explainsEveryQuote = !sample.replace(quotedFields(delimiter), "").includes('"');
    return Math.max(0, ...rowsByWidth.values()) * (explainsEveryQuote ? 2 : 1);
  });
  const best = Math.max(...scores);
  return (best > 0 && SEPARATORS[scores.indexOf(best)]) || ",";
}

function quotedFields(separator: string): RegExp {
  const boundary = `[\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}]`;
  return new RegExp(`(^|${boundary}) *((?:"[^"]*")+)`, "g");
}

/** People type `a, "b, c"`, where a strict reader takes the quotes for part of the text. */
function withoutSpaceBeforeQuotes(text: string, separator: string): string {
  return text.replace(quotedFields(separator), "$1$2");
}

function strayQuote(row: number): FileProblem {
  return new FileProblem(
    `Row ${row} has a quotation mark (") that is not closed where its cell ends. Close it or remove it.`,
    `${row}행의 큰따옴표(")가 셀 끝에서 닫히지 않았습니다. 닫거나 지우세요.`,
  );
}
