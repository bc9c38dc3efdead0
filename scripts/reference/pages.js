const { anchorOf, inKorean } = require("../build/help");
const { GAMES, readText } = require("../project");
const { readExamples } = require("./examples");
const { input, plain, result, table } = require("./notation");

/**
 * @typedef {import("../built-functions").BuiltFunctions} BuiltFunctions
 * @typedef {import("../built-functions").Cell} Cell
 * @typedef {import("../../src/cells").Say} Say
 */

const MOST_ROWS = 14;
const MOST_COLUMNS = 8;

const INTRO = {
  en: `# Function reference

An argument in [brackets] may be left out. Percentages and chances are fractions, as in Excel: 50% is 0.5. [Tables and errors](tables.md) explains the ranges, tables and messages that all functions share.`,
  ko: `# 함수 설명서

[대괄호] 안의 인수는 생략할 수 있습니다. 백분율과 확률은 Excel에서처럼 소수로 다룹니다(50%는 0.5). 모든 함수에 공통인 범위, 표, 오류 메시지는 [표와 오류](tables.ko.md)에서 설명합니다.`,
};

/**
 * The paragraphs that give a function's signature and help.
 * @type {(help: import("../build/help").FunctionHelp, say: Say) => string[]}
 */
function describe({ id, description, parameters }, say) {
  const names = parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
  const rows = parameters.map((parameter) => [`\`${parameter.name}\``, plain(parameter.description)]);
  const meanings = rows.length > 0 ? [table([[say("Argument", "인수"), say("Meaning", "설명")], ...rows])] : [];
  return [`### ${id}`, `\`${id}(${names.join(", ")})\``, plain(description), ...meanings];
}

/**
 * The paragraphs that give a formula with its result. A result too long to print is described, without the formula.
 * @type {(example: import("./examples").Example, cells: Cell[][], say: Say, game: string) => string[]}
 */
function demonstrate({ formula, readsTable }, cells, say, game) {
  const lead = readsTable
    ? say(`Example, with [the cells above](#${game}-tables):`, `예([위의 표](#${game}-tables) 사용):`)
    : say("Example:", "예:");
  const rows = cells.map((row) => row.map(result));
  const [first = []] = rows;
  if (rows.length === 1 && first.length === 1) return [`${lead} \`${formula}\` → ${first[0]}`];
  if (rows.length > MOST_ROWS) {
    const en = `The example's result is a table of ${rows.length} rows. Its first row is: ${first.join(", ")}.`;
    return [say(en, `예제의 결과는 ${rows.length}행짜리 표입니다. 첫 행: ${first.join(", ")}.`)];
  }
  const width = cells[0]?.every((cell) => typeof cell === "string") ? MOST_COLUMNS : first.length;
  const rest = first.slice(width).join(", ");
  const hidden = say(
    `This shows ${width} of the result's ${first.length} columns. The others are: ${rest}.`,
    `결과의 ${first.length}개 열 중 ${width}개만 실었습니다. 나머지 열: ${rest}.`,
  );
  return [lead, `\`${formula}\``, table(rows.map((row) => row.slice(0, width))), ...(rest ? [hidden] : [])];
}

/**
 * One game's part of the page. Its examples' tables stand once, at the top.
 * @type {(game: string, functions: BuiltFunctions, language: import("../../src/cells").Language) => string[]}
 */
function gameSection(game, { declared, call }, language) {
  /** @type {Say} */
  const say = (en, ko) => (language === "ko" ? ko : en);
  const { tables, examples } = readExamples(game, language);
  const entries = (language === "ko" ? inKorean(declared) : declared).flatMap((help) => {
    const example = examples.get(help.id);
    return example ? [{ help, example }] : [];
  });
  const page = say(`${game}.md`, `${game}.ko.md`);
  return [
    `## ${/^# (.+)/m.exec(readText(`docs/${page}`))?.[1]}`,
    `[${say("The rules and the tables' labels", "규칙과 표의 항목")}](${page})`,
    entries.map(({ help }) => `[${help.id}](#${anchorOf(help.id)})`).join(" · "),
    `<a id="${game}-tables"></a>`,
    ...tables.flatMap(({ name, cells, corner, range }) => [
      say(
        `The examples below read this \`${name}\` table, in ${range}:`,
        `아래 예제는 ${range} 범위에 있는 다음 \`${name}\` 표를 사용합니다.`,
      ),
      `<!-- cells ${corner} -->`,
      table(cells.map((row) => row.map(input))),
    ]),
    ...entries.flatMap(({ help, example }) => [
      ...describe(help, say),
      ...demonstrate(example, call(help.id, example.args), say, game),
    ]),
  ];
}

/** @type {(functions: BuiltFunctions) => Record<string, string>} The reference in both languages, by path. */
function referencePages(functions) {
  const origin =
    "<!-- Written by `npm run docs` from functions/*.ts and each game's help.ko.json and examples.json. -->";
  /** @type {(language: "en" | "ko") => string} */
  const page = (language) =>
    `${[origin, INTRO[language], ...GAMES.flatMap((game) => gameSection(game, functions, language))].join("\n\n")}\n`;
  return { "docs/functions.md": page("en"), "docs/functions.ko.md": page("ko") };
}

module.exports = { referencePages };
