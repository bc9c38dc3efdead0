const { GAMES, readText } = require("../project");

/**
 * @typedef {{ name: string, description: string, optional?: boolean, dimensionality?: string }} Parameter
 * @typedef {{ id: string, description: string, parameters: Parameter[], helpUrl?: string }} FunctionHelp
 * @typedef {Record<string, { description: string, parameters?: Record<string, string> }>} Translations
 */

/** @type {() => Translations} Every game's Korean help, by function id. */
function readKoreanHelp() {
  return Object.assign({}, ...GAMES.map((game) => JSON.parse(readText(`src/${game}/help.ko.json`))));
}

/**
 * Translates descriptions, never names. What has no translation yet stays in English.
 * @type {(functions: FunctionHelp[]) => FunctionHelp[]}
 */
function inKorean(functions) {
  const korean = readKoreanHelp();
  return functions.map((help) => ({
    ...help,
    description: korean[help.id]?.description ?? help.description,
    parameters: help.parameters.map((parameter) => ({
      ...parameter,
      description: korean[help.id]?.parameters?.[parameter.name] ?? parameter.description,
    })),
  }));
}

/** @type {(id: string) => string} The anchor of a function's heading in the reference. */
const anchorOf = (id) => id.replaceAll(".", "").toLowerCase();

/**
 * The metadata files that Excel reads, with each function linked to its entry in the reference of the site at `url`.
 * @type {(metadata: { functions: FunctionHelp[] }, url: string) => Record<string, string>}
 */
function helpFiles(metadata, url) {
  /** @type {(helps: FunctionHelp[], page: string) => string} */
  function linked(helps, page) {
    const functions = helps.map((help) => ({ ...help, helpUrl: `${url}docs/${page}#${anchorOf(help.id)}` }));
    return JSON.stringify({ ...metadata, functions });
  }
  return {
    "functions.json": linked(metadata.functions, "functions.html"),
    "functions.ko.json": linked(inKorean(metadata.functions), "functions.ko.html"),
  };
}

module.exports = { anchorOf, helpFiles, inKorean, readKoreanHelp };
