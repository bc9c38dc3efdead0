const { anchorOf, readKoreanHelp, translate } = require("../build/help");
const { GAMES } = require("../project");
const { readExamples } = require("./examples");
const { input, plain, result, table } = require("./notation");
const { WORDS } = require("./words");

/**
 * @typedef {import("../build/help").FunctionHelp} FunctionHelp
 * @typedef {import("../built-functions").BuiltFunctions} BuiltFunctions
 * @typedef {import("../built-functions").Cell} Cell
 * @typedef {import("./examples").Language} Language
 */

const MOST_ROWS = 14;
const MOST_COLUMNS = 8;

/**
 * The paragraphs that give a function's signature and help.
 * @type {(help: FunctionHelp, language: Language) => string[]}
 */
function describe({ id, description, parameters }, language) {
  const names = parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
  const rows = parameters.map((parameter) => [`\`${parameter.name}\``, plain(parameter.description)]);
  const meanings = rows.length > 0 ? [table([WORDS[language].parameters, ...rows])] : [];
  return [`### ${id}`, `\`${id}(${names.join(", ")})\``, plain(description), ...meanings];
}

/**
 * The paragraphs that give a formula with its result. A result too long to print is described, without the formula.
 * @type {(formula: string, cells: Cell[][], language: Language) => string[]}
 */
function demonstrate(formula, cells, language) {
  const rows = cells.map((row) => row.map(result));
  const [first = []] = rows;
  if (rows.length === 1 && first.length === 1) return [`\`${formula}\` → ${first[0]}`];
  if (rows.length > MOST_ROWS) return [WORDS[language].longResult(first.join(", "))];
  const hasHeader = cells[0]?.every((cell) => typeof cell === "string");
  const width = hasHeader ? MOST_COLUMNS : first.length;
  const hidden = first.length > width ? [WORDS[language].hiddenColumns(first.slice(width).join(", "))] : [];
  return [`\`${formula}\``, table(rows.map((row) => row.slice(0, width))), ...hidden];
}

/**
 * One game's part of the page. Its examples' tables stand once, at the top.
 * @type {(game: keyof typeof WORDS.en.games, functions: BuiltFunctions, language: Language) => string[]}
 */
function gameSection(game, { declared, call }, language) {
  const examples = readExamples(game, language);
  const entries = declared.flatMap((help) => {
    const example = examples.get(help.id);
    return example ? [{ help, example }] : [];
  });
  const tables = new Set(entries.flatMap(({ example }) => example.tables));
  return [
    `## ${WORDS[language].games[game]}`,
    entries.map(({ help }) => `[${help.id}](#${anchorOf(help.id)})`).join(" · "),
    ...[...tables].flatMap(({ name, cells, corner, range }) => [
      WORDS[language].table(name, range),
      `<!-- cells ${corner} -->`,
      table(cells.map((row) => row.map(input))),
    ]),
    ...entries.flatMap(({ help, example }) => [
      ...describe(help, language),
      ...demonstrate(example.formula, call(help.id, example.args), language),
    ]),
  ];
}

/**
 * The function reference in both languages, by its paths in the project.
 * @param {BuiltFunctions} functions
 * @returns {Record<string, string>}
 */
function referencePages(functions) {
  /** @type {(language: Language, declared: FunctionHelp[]) => [string, string]} */
  function page(language, declared) {
    const { file, title, intro } = WORDS[language];
    const paragraphs = [
      "<!-- Written by `npm run docs` from functions/*.ts and each game's help.ko.json and examples.json. -->",
      `# ${title}`,
      intro,
      ...GAMES.flatMap((game) => gameSection(game, { ...functions, declared }, language)),
    ];
    return [file, `${paragraphs.join("\n\n")}\n`];
  }
  const korean = readKoreanHelp();
  const translated = functions.declared.map((help) => translate(help, korean));
  return Object.fromEntries([page("en", functions.declared), page("ko", translated)]);
}

module.exports = { referencePages };
