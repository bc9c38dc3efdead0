const { anchorOf, readKoreanHelp, translate } = require("../build/help");
const { GAMES, exists, readText } = require("../project");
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
 * @type {(example: import("./examples").Example, cells: Cell[][], language: Language, tablesAnchor: string) => string[]}
 */
function demonstrate({ formula, readsTable }, cells, language, tablesAnchor) {
  const words = WORDS[language];
  const lead = readsTable ? words.exampleWithTables(tablesAnchor) : words.example;
  const rows = cells.map((row) => row.map(result));
  const [first = []] = rows;
  if (rows.length === 1 && first.length === 1) return [`${lead} \`${formula}\` → ${first[0]}`];
  if (rows.length > MOST_ROWS) return [words.longResult(rows.length, first.join(", "))];
  const hasHeader = cells[0]?.every((cell) => typeof cell === "string");
  const width = hasHeader ? MOST_COLUMNS : first.length;
  const hidden = first.length > width ? [words.hiddenColumns(width, first.length, first.slice(width).join(", "))] : [];
  return [lead, `\`${formula}\``, table(rows.map((row) => row.slice(0, width))), ...hidden];
}

/** @type {(game: string, language: Language) => string} The game's own page, in English if it has no other. */
function pageOf(game, language) {
  return exists(`docs/${game}.${language}.md`) ? `${game}.${language}.md` : `${game}.md`;
}

/**
 * One game's part of the page. Its examples' tables stand once, at the top.
 * @type {(game: string, functions: BuiltFunctions, language: Language) => string[]}
 */
function gameSection(game, { declared, call }, language) {
  const words = WORDS[language];
  const { tables, examples } = readExamples(game, language);
  const entries = declared.flatMap((help) => {
    const example = examples.get(help.id);
    return example ? [{ help, example }] : [];
  });
  const page = pageOf(game, language);
  const tablesAnchor = `${game}-tables`;
  return [
    `## ${/^# (.+)/m.exec(readText(`docs/${page}`))?.[1]}`,
    `[${words.rules}](${page})`,
    entries.map(({ help }) => `[${help.id}](#${anchorOf(help.id)})`).join(" · "),
    `<a id="${tablesAnchor}"></a>`,
    ...tables.flatMap(({ name, cells, corner, range }) => [
      words.table(name, range),
      `<!-- cells ${corner} -->`,
      table(cells.map((row) => row.map(input))),
    ]),
    ...entries.flatMap(({ help, example }) => [
      ...describe(help, language),
      ...demonstrate(example, call(help.id, example.args), language, tablesAnchor),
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
