import { readFileSync } from "node:fs";
import { loadFunctions } from "../../scripts/built-functions";
import { DIST, GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { MEASURE, TERRAIN } from "../../src/mtw/fields";
import { argumentFields } from "./argument-fields";
import { TABLE_KINDS } from "../../scripts/reference/labels";

/** Reports whose first column is fixed wording, which users look rows up by. */
const NAMED_ROWS = ["ELS.EXPLAIN", "ELS.FIT", "ELS.GAINS", "RCT.EXPLAIN"];

/** After this many, these reports have a column for each record, under the user's name for it. */
const FIXED_COLUMNS = {
  "ELS.EXPLAIN": 1,
  "ELS.CURVE": 1,
  "ELS.DISTRIBUTION": 2,
  "ELS.ROTATION": 3,
  "ELS.GAINS": 1,
  "ELS.SOCKETS": 2,
  "MTW.MATCHUP": 1,
  "RCT.EXPLAIN": 1,
};

function describeField({ label, aliases = [], list, blank, choices, words, default: usual }) {
  const terms = (choices ?? words)?.terms ?? [];
  return {
    labels: [label.en, label.ko, ...aliases],
    default: JSON.stringify([
      terms.find(({ value }) => value === usual)?.name.en ?? usual ?? null,
      blank ?? null,
      list ?? false,
    ]),
    choices: terms.flatMap(({ name, aliases = [] }) => [name.en, name.ko, ...aliases]),
  };
}

/** All that a formula can depend on. `ordered` lists may grow at their end, and `unordered` ones anywhere. */
export function currentSurface() {
  const { declared, call } = loadFunctions(DIST);
  const ordered = { "manifest id": [/<Id>(.+?)<\/Id>/.exec(readFileSync(`${DIST}/manifest.xml`, "utf8"))[1]] };
  const unordered = {};
  for (const { name, parameters } of declared) {
    ordered[`${name} arguments`] = parameters.map((parameter) =>
      parameter.optional ? `[${parameter.name}]` : parameter.name,
    );
    for (const [argument, field] of argumentFields(name)) {
      if (!parameters.some((parameter) => parameter.name === argument && parameter.optional)) continue;
      ordered[`${name} ${argument}, default`] = [describeField(field).default];
    }
  }
  for (const language of ["en", "ko"]) {
    for (const [id, { args }] of GAMES.flatMap((game) => [...readExamples(game, language).examples])) {
      const grid = call(id, args);
      if (grid.length < 2 || !grid[0].every((cell) => typeof cell === "string")) continue;
      ordered[`${id} headers, ${language}`] = grid[0].slice(0, FIXED_COLUMNS[id]);
      if (NAMED_ROWS.includes(id)) unordered[`${id} rows, ${language}`] = grid.slice(1).map(([name]) => name);
    }
  }
  // Its example is in descriptions, which give English headers.
  ordered["MTW.EXPLAIN headers, Korean table"] = call("MTW.EXPLAIN", [[["유닛", "창병"]], "Peasants"])[0];
  for (const { argument, fields, ignored } of [...TABLE_KINDS, { argument: "MTW", fields: { TERRAIN, MEASURE } }]) {
    unordered[`${argument}: keys in links and stored state`] = Object.keys(fields);
    if (ignored) unordered[`${argument}: skipped labels`] = ignored;
    for (const field of Object.values(fields)) {
      const { labels, choices, default: usual } = describeField(field);
      const place = `${argument}: ${field.label.en}`;
      ordered[`${place}, default`] = [usual];
      unordered[`${place}, labels`] = labels;
      if (choices.length > 0) unordered[`${place}, choices`] = [...new Set(choices)];
    }
  }
  return { ordered, unordered };
}
