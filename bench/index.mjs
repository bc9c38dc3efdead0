// Measures the built functions.js against its targets: `node bench/index.mjs [name filter]`. $DIST is the build.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/project.js";
import { KINDS } from "./runner/kinds.mjs";

const GZIPPED_LIMIT = 110_000;
/** Only so that a hang ends: far beyond any target. */
const PATIENCE_MS = 300_000;

const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
const filter = process.argv.slice(2).join(" ").toLowerCase();
const files = readdirSync(here(".")).filter((file) => file.endsWith(".mjs") && file !== "index.mjs");

/** @type {boolean[]} */
const verdicts = [];

/** @type {(name: string, outcome: import("./runner/kinds.mjs").Outcome) => void} */
function print(name, { isMet, figures }) {
  verdicts.push(isMet);
  console.log(`${isMet ? "ok    " : "MISSED"}  ${name}\n          ${figures}`);
}

/**
 * Each measurement has a process of its own, so that none inherits another's heap or compiled code.
 * @type {(file: string, kind: string, index: number) => import("./runner/kinds.mjs").Outcome}
 */
function measure(file, kind, index) {
  const args = ["--expose-gc", here("runner/child.mjs"), file, kind, String(index)];
  const { output, status, signal } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
    encoding: "utf8",
    timeout: PATIENCE_MS,
  });
  return status === 0 && output[3]
    ? JSON.parse(output[3])
    : { isMet: false, figures: `ended by ${signal ?? "an error"}` };
}

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? "an unknown CPU"}, ${cpus().length} cores\n`);

if ("functions.js size".includes(filter)) {
  const bytes = gzipSync(readFileSync(path.join(DIST, "functions.js"))).length;
  const figures = `${(bytes / 1000).toFixed(1)} kB gzipped (limit ${GZIPPED_LIMIT / 1000} kB)`;
  print("functions.js size", { isMet: bytes <= GZIPPED_LIMIT, figures });
}

for (const [kind, { title, listIn }] of Object.entries(KINDS)) {
  for (const file of files) {
    for (const [index, { name }] of listIn(await import(`./${file}`)).entries()) {
      const label = `${file.replace(".mjs", "")} ${title}: ${name}`;
      if (label.toLowerCase().includes(filter)) print(label, measure(file, kind, index));
    }
  }
}

const met = verdicts.filter(Boolean).length;
console.log(verdicts.length > 0 ? `\n${met} of ${verdicts.length} targets met` : `No name has "${filter}" in it.`);
if (verdicts.length === 0 || met < verdicts.length) process.exitCode = 1;
