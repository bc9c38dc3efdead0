// Takes one measurement for bench/index.mjs, which reads its outcome from descriptor 3.
import { writeSync } from "node:fs";
import { loadFunctions } from "../../scripts/built-functions.js";
import { DIST } from "../../scripts/project.js";
import { KINDS } from "./kinds.mjs";

const [file, kind, index] = process.argv.slice(2);
const { listIn, measure } = KINDS[kind];
const benchmark = listIn(await import(`../${file}`))[Number(index)];
const { call } = loadFunctions(DIST);

writeSync(3, JSON.stringify(await measure(benchmark, (name, ...args) => call(name, args))));
// A benchmark may leave timers behind.
process.exit();
