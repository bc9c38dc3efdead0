const { existsSync, readdirSync } = require("node:fs");
const path = require("node:path");

/**
 * The folder to build into. The build deletes whatever else is there, so any but dist/ must be new, empty or a build.
 * @param {unknown} given the value of `--env out=...`
 * @returns {string}
 */
function outputFolder(given) {
  if (given === undefined) return path.resolve("dist");
  const folder = path.resolve(String(given));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.length > 0 && !names.includes("functions.json") && !names.includes("taskpane.html")) {
    throw new Error(`Cannot build into ${folder}: the files in it would be deleted. Give --env out=... a new folder.`);
  }
  return folder;
}

module.exports = { outputFolder };
