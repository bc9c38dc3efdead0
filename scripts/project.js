const { existsSync, readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");
const { compileFunction } = require("node:vm");

const ROOT = path.resolve(__dirname, "..");

/** The build that tests and the reference read. */
const DIST = path.resolve(ROOT, process.env.DIST ?? "dist");

/** @type {(name: string) => boolean} Whether the project has a file at this path. */
const exists = (name) => existsSync(path.join(ROOT, name));

/** A game is a folder of src/ that has its declarations in functions/<game>.ts. */
const GAMES = readdirSync(path.join(ROOT, "src"))
  .filter((folder) => exists(`functions/${folder}.ts`))
  .sort();

/** @type {(name: string) => string} The text of the file at this path in the project. */
const readText = (name) => readFileSync(path.join(ROOT, name), "utf8");

/** @type {(name: string) => any} The exports of the TypeScript module at this path in the project. */
function loadSource(name) {
  // Required only here, because install.js loads this file before there is an esbuild.
  const { buildSync } = require("esbuild");
  const { outputFiles } = buildSync({
    entryPoints: [path.join(ROOT, name)],
    bundle: true,
    format: "cjs",
    write: false,
  });
  const loaded = { exports: {} };
  compileFunction(outputFiles[0]?.text ?? "", ["module"])(loaded);
  return loaded.exports;
}

module.exports = { DIST, GAMES, ROOT, exists, loadSource, readText };
