// Runs before each npm command, so that a fresh clone needs no step of its own. It can use nothing but Node.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const path = require("node:path");
const { ROOT, readText } = require("./project");

/** npm's record of what it put in node_modules, which it writes only when an install has finished. */
const RECORD = "node_modules/.package-lock.json";

/** @type {(lockfile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockfile) => JSON.parse(readText(lockfile)).packages;

/** @returns {boolean} */
function isInstalled() {
  if (!existsSync(path.join(ROOT, RECORD))) return false;
  const installed = packagesIn(RECORD);
  // The project itself is listed under "", and optional packages include other platforms' binaries.
  return Object.entries(packagesIn("package-lock.json")).every(([folder, { version, optional }]) =>
    installed[folder] ? installed[folder].version === version : folder === "" || optional,
  );
}

if (!isInstalled()) {
  console.error("Installing the locked dependencies. The first time takes a few minutes.");
  // --ignore-scripts also skips our own `prepare`, which would come back here.
  const command = "npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund";
  process.exitCode = spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" }).status ?? 1;
}
