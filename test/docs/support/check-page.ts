import { marked } from "marked";
import { OUR_FORMULA, parseFormula } from "./formula";
import { asText, shows, startsWithValue, typed } from "./printed";

const textOf = (tokens) => tokens.map((token) => (token.tokens ? textOf(token.tokens) : (token.text ?? ""))).join("");
const rowsOf = (table) => [table.header, ...table.rows].map((row) => row.map((cell) => textOf(cell.tokens).trim()));
const isFormula = (token) => token?.type === "codespan" && token.text.search(OUR_FORMULA) === 0;
const loneFormula = (tokens) => (tokens?.length === 1 && isFormula(tokens[0]) ? tokens[0].text : undefined);

function position(address) {
  const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(address);
  return { row: Number(row), column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) };
}

/** The page's cells. A table that is placed later covers what was there. */
function createSheet() {
  const cells = new Map();
  return {
    place(corner, rows) {
      const { row, column } = position(corner);
      rows.forEach((texts, down) =>
        texts.forEach((text, across) => cells.set(`${row + down},${column + across}`, typed(text))),
      );
    },
    read(range) {
      const [first, last = first] = range.split(":").map(position);
      const span = (side) => Array.from({ length: last[side] - first[side] + 1 }, (_, step) => first[side] + step);
      if (!cells.has(`${first.row},${first.column}`)) throw new Error(`No table above stands in ${range}`);
      return span("row").map((row) => span("column").map((column) => cells.get(`${row},${column}`) ?? ""));
    },
  };
}

/** Whether `printed` is the spill, or some of a report's columns if the paragraphs `beside` it speak of columns. */
function showsSpill(printed, cells, beside) {
  const whole = printed[0].length === cells[0].length;
  if (!whole && !/columns|(^|[\s\d])열(?![어고면었려])/.test(beside)) {
    throw new Error(`shows ${printed[0].length} of its ${cells[0].length} columns, and no paragraph beside it says so`);
  }
  const columns = printed[0].map((header, index) => (whole ? index : cells[0].indexOf(header)));
  return (
    printed.length === cells.length &&
    !columns.includes(-1) &&
    printed.every((row, down) => row.every((text, across) => shows(text, cells[down][columns[across]])))
  );
}

/**
 * Runs every formula of a Markdown page through `call`. Returns how many it ran, and what is wrong.
 * A result follows an arrow, fills the next cell of a table, or is a table below a formula that stands alone.
 * `<!-- cells A1 -->` puts the table below it on the page's sheet.
 */
export function checkPage(markdown, call) {
  const sheet = createSheet();
  const outcome = { formulas: 0, faults: [] };

  function check(formula, isPrinted) {
    outcome.formulas++;
    try {
      const { id, args } = parseFormula(formula, sheet.read);
      const cells = call(id, args);
      if (!isPrinted(cells)) throw new Error(`gives ${cells.map((row) => row.map(asText).join(" | ")).join("\n")}`);
    } catch (error) {
      outcome.faults.push(`${formula}: ${error.message}`);
    }
  }
  const checkValue = (formula, text, matches) =>
    check(formula, (cells) => cells.flat().length === 1 && matches(text, cells[0][0]));
  const lacksResult = (formula) => outcome.faults.push(`${formula}: no result is printed beside it`);

  function visitRow(row) {
    row.forEach(({ tokens }, index) => {
      const formula = loneFormula(tokens);
      if (formula && row[index + 1]) checkValue(formula, textOf(row[index + 1].tokens).trim(), shows);
      else visit(tokens);
    });
  }

  function visit(siblings) {
    const tokens = siblings.filter(({ type }) => type !== "space");
    tokens.forEach((token, index) => {
      const table = tokens[index + 1]?.type === "table" ? rowsOf(tokens[index + 1]) : undefined;
      const corner = token.type === "html" && /^<!-- cells ([A-Z]+\d+) -->/.exec(token.text)?.[1];
      const beside = [tokens[index - 1], tokens[index + 2]].map((other) => other?.text).join(" ");
      if (corner && table) sheet.place(corner, table);
      else if (table && loneFormula(token.tokens))
        check(token.tokens[0].text, (cells) => showsSpill(table, cells, beside));
      else if (isFormula(token)) {
        const [, printed] = /^\s*→\s*(.*)/s.exec(textOf(tokens.slice(index + 1))) ?? [];
        if (printed) checkValue(token.text, printed.replace(/\s+/g, " "), startsWithValue);
        else lacksResult(token.text);
      } else if (token.type === "code" && OUR_FORMULA.test(token.text)) lacksResult(token.text);
      else if (token.type === "table") [token.header, ...token.rows].forEach(visitRow);
      else visit(token.items ?? token.tokens ?? []);
    });
  }

  visit(marked.lexer(markdown));
  return outcome;
}
