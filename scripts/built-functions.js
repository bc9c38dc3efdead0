const { readFileSync } = require("node:fs");
const path = require("node:path");
const { compileFunction } = require("node:vm");

/** Stands in for `CustomFunctions.Error`. */
class CellError {
  /** @param {string} code */
  constructor(code, message = "") {
    this.code = code;
    this.message = message;
  }
}

/**
 * @typedef {number | string | boolean} Constant
 * @typedef {Constant | CellError} Cell
 * @typedef {Constant | Constant[][] | null} Argument null where it is omitted
 * @typedef {object} BuiltFunctions
 * @property {import("./build/help").FunctionHelp[]} declared what functions.json lists
 * @property {(id: string, args: Argument[]) => Cell[][]} call gives the cells that the formula would fill
 */

/**
 * Loads a build's functions, to call them as Excel does. Error messages follow Office's `displayLanguage`.
 * @type {(dist: string, displayLanguage?: string) => BuiltFunctions}
 */
function loadFunctions(dist, displayLanguage = "en-US") {
  /** @type {(name: string) => string} */
  const read = (name) => readFileSync(path.join(dist, name), "utf8");
  /** @type {BuiltFunctions["declared"]} */
  const declared = JSON.parse(read("functions.json")).functions;
  /** @type {Map<string, Function>} */
  const registered = new Map();
  const associate = registered.set.bind(registered);
  const script = compileFunction(read("functions.js"), ["CustomFunctions", "Office"]);
  script({ associate, Error: CellError }, { context: { displayLanguage } });

  /** @type {BuiltFunctions["call"]} */
  function call(id, args) {
    const parameters = declared.find((help) => help.id === id)?.parameters;
    const run = registered.get(id);
    if (!parameters || !run) throw new Error(`There is no function ${id}.`);
    if (args.length > parameters.length) throw new Error(`${id} takes at most ${parameters.length} arguments.`);
    const sent = parameters.map(({ name, optional, dimensionality }, index) => {
      const arg = args[index] ?? null;
      if (index >= args.length && !optional) throw new Error(`${id} needs its argument ${name}.`);
      return dimensionality === "matrix" && arg !== null && !Array.isArray(arg) ? [[arg]] : arg;
    });
    try {
      const result = run(...sent, { functionName: id });
      return Array.isArray(result) ? result : [[result]];
    } catch (error) {
      if (error instanceof CellError) return [[error]];
      throw error;
    }
  }
  return { declared, call };
}

module.exports = { CellError, loadFunctions };
