const { readFileSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.resolve(__dirname, "..");

/** The build that tests and the reference read. */
const DIST = path.resolve(ROOT, process.env.DIST ?? "dist");

/** Each has its declarations in functions/<game>.ts, and its Korean help and examples in src/<game>/. */
const GAMES = /** @type {const} */ (["elsword", "mtw", "rct"]);

/**
 * @param {string} name its path from the project's root
 * @returns {string}
 */
function readText(name) {
  return readFileSync(path.join(ROOT, name), "utf8");
}

module.exports = { DIST, GAMES, ROOT, readText };
