const { existsSync } = require("node:fs");
const path = require("node:path");
const { GAMES, ROOT, readText } = require("../project");

/**
 * @typedef {{ name: string, description: string, optional?: boolean, dimensionality?: string }} Parameter
 * @typedef {{ id: string, description: string, parameters: Parameter[], helpUrl?: string }} FunctionHelp
 * @typedef {{ functions: FunctionHelp[] }} Metadata what functions.json holds
 * @typedef {Record<string, { description: string, parameters?: Record<string, string> }>} Translations
 */

/**
 * Every game's Korean help, by function id.
 * @returns {Translations}
 */
function readKoreanHelp() {
  const files = GAMES.map((game) => `src/${game}/help.ko.json`).filter((file) => existsSync(path.join(ROOT, file)));
  return Object.assign({}, ...files.map((file) => JSON.parse(readText(file))));
}

/**
 * Translates descriptions, never names. What has no translation yet stays in English.
 * @param {FunctionHelp} help
 * @param {Translations} translations
 * @returns {FunctionHelp}
 */
function translate(help, translations) {
  const translation = translations[help.id];
  return {
    ...help,
    description: translation?.description ?? help.description,
    parameters: help.parameters.map((parameter) => ({
      ...parameter,
      description: translation?.parameters?.[parameter.name] ?? parameter.description,
    })),
  };
}

/**
 * The anchor of a function's heading in the reference.
 * @param {string} id
 * @returns {string}
 */
function anchorOf(id) {
  return id.replaceAll(".", "").toLowerCase();
}

/**
 * The metadata files that Excel reads, with each function linked to its entry in the reference.
 * @param {Metadata} metadata as generated from the JSDoc
 * @param {Translations} korean
 * @param {string} url the site's address
 * @returns {Record<string, string>}
 */
function helpFiles(metadata, korean, url) {
  /** @type {(functions: FunctionHelp[], page: string) => string} */
  const linked = (functions, page) =>
    JSON.stringify({
      ...metadata,
      functions: functions.map((help) => ({
        ...help,
        helpUrl: `${url}docs/${page}#${anchorOf(help.id)}`,
      })),
    });
  const translated = metadata.functions.map((help) => translate(help, korean));
  return {
    "functions.json": linked(metadata.functions, "functions.html"),
    "functions.ko.json": linked(translated, "functions.ko.html"),
  };
}

module.exports = { anchorOf, helpFiles, readKoreanHelp, translate };
