const path = require("node:path");
const { compileFunction } = require("node:vm");
const { buildSync } = require("esbuild");
const { ROOT } = require("./project");

/**
 * The exports of one of the project's TypeScript modules.
 * @param {string} name its path from the project's root
 * @returns {any}
 */
function loadSource(name) {
  const entryPoints = [path.join(ROOT, name)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: "cjs", write: false });
  const loaded = { exports: {} };
  compileFunction(outputFiles[0]?.text ?? "", ["module"])(loaded);
  return loaded.exports;
}

module.exports = { loadSource };
