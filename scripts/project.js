const { readFileSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "..");

/** Each has its declarations in functions/<game>.ts, and its Korean help and examples in src/<game>/. */
const GAMES = ["elsword", "mtw", "rct"];

/**
 * A text file of the project, with Unix line ends however Git checked it out.
 * @param {string} name its path from the project's root
 * @returns {string}
 */
function readText(name) {
  return readFileSync(path.join(ROOT, name), "utf8").replaceAll("\r\n", "\n");
}

module.exports = { GAMES, ROOT, readText };
