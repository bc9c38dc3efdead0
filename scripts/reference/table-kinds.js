const { loadSource } = require("../load-source");
const { GAMES } = require("../project");

/**
 * Every kind of table that a game exports from its fields/index.ts.
 * @type {import("../../src/cells").TableKind[]}
 */
const TABLE_KINDS = GAMES.flatMap((game) => Object.values(loadSource(`src/${game}/fields`))).filter(
  (declared) => declared.argument && declared.fields,
);

module.exports = { TABLE_KINDS };
