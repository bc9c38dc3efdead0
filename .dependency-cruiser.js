// The layers of docs/architecture.md. An import that no line here allows is an error.
const { GAMES } = require("./scripts/project");

/** Files that match `from` may import those that match any of `to`. $1 is what the first group of `from` matched. */
const may = (from, ...to) => ({ from: { path: `^${from}` }, to: { path: to.map((path) => `^${path}`) } });

const ANY_GAME = `(${GAMES.join("|")})`;
const CELLS = "src/cells/";
const MATH = "src/math/";
const TEXT_FILES = "src/text-files/";
const CONTRACT = "taskpane/contract/";
const PANE_BASICS = "taskpane/[^/]+$";

/** The pane's folders that know no game, from the bottom up. */
const PARTS = ["state", "charts", "forms", "share", "workbook", "answers"].map((part) => `taskpane/${part}/`);
/** The page and its host, from the bottom up. */
const PAGE = ["finder", "range-chart", "shell", "excel"].map((part) => `taskpane/${part}/`);

/** Each folder may import itself and those below it. */
const stacked = (folders) => folders.map((folder, index) => may(folder, ...folders.slice(0, index + 1)));

module.exports = {
  allowed: [
    may(MATH, MATH),
    may(CELLS, CELLS, `${MATH}deadline`),
    may(TEXT_FILES, TEXT_FILES, CELLS),

    may(`src/${ANY_GAME}/rules/`, "src/$1/rules/", MATH),
    may(`src/${ANY_GAME}/fields/`, "src/$1/(fields|rules)/", CELLS),
    may(`src/${ANY_GAME}/formulas/`, "src/$1/(formulas|fields|rules)/", CELLS, MATH),
    may(`src/${ANY_GAME}/saves/`, "src/$1/", CELLS, MATH),
    may("functions/", "functions/", `src/${ANY_GAME}/formulas/`, CELLS, `${MATH}deadline`),

    may("taskpane/", CELLS),
    { ...may("taskpane/"), to: { path: `^${CONTRACT}`, dependencyTypes: ["type-only"] } },
    may(`taskpane/(?!contract/)`, PANE_BASICS),
    ...stacked([...PARTS, ...PAGE]),
    may(`taskpane/games/${ANY_GAME}/`, "taskpane/games/$1/", ...PARTS, TEXT_FILES),
    may(`taskpane/games/${ANY_GAME}/`, "src/$1/(fields/|formulas/|saves/index\\.ts|[^/]+\\.json)"),
    may("taskpane/games/index\\.ts", `taskpane/games/${ANY_GAME}/index\\.ts`),
    may("taskpane/shell/", "taskpane/games/index\\.ts"),

    may("sheet/", "sheet/", CELLS, TEXT_FILES, CONTRACT, PANE_BASICS, ...PARTS, "taskpane/shell/mount"),
  ],
  allowedSeverity: "error",
  forbidden: [{ name: "no-cycles", severity: "error", from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, exclude: "node_modules", includeOnly: "^(src|functions|taskpane|sheet)/" },
};
