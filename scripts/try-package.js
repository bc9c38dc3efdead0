// Packs the built project, installs the tarball outside the checkout, and checks that its command serves the site.
const assert = require("node:assert/strict");
const { execSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { bin, name, version } = require("../package.json");
const { ROOT, readText } = require("./project");

/** @type {(command: string, cwd: string) => string} */
const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8" }).trim();

/** @type {(folder: string) => Promise<void>} The folder must be empty. */
async function tryPackage(folder) {
  run(`npm pack --ignore-scripts --loglevel=error --pack-destination "${folder}"`, ROOT);
  writeFileSync(path.join(folder, "package.json"), "{}");
  run(`npm install --offline --no-audit --no-fund ./${name}-${version}.tgz`, folder);
  const installed = readdirSync(path.join(folder, "node_modules")).filter((entry) => !entry.startsWith("."));
  assert.deepEqual(installed, [name], "The package must bring no other with it.");
  assert.equal(run(`npx --offline ${name} --version`, folder), version);

  const command = path.join(folder, "node_modules", name, bin["theorycraft-excel"]);
  // A tarball dates every file alike. The server tells builds apart by their dates, so installing must renew them.
  assert.ok(statSync(command).mtimeMs > Date.now() - 3_600_000, "An update would be served from the browser's cache.");
  const server = spawn(process.execPath, [command, "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const url = /http:\S+/.exec(String(greeting))?.[0];
    for (const file of ["index.html", "functions.js", "functions.ko.json", "docs/index.html", "site.licenses.txt"]) {
      assert.equal(await (await fetch(`${url}${file}`)).text(), readText(`dist/${file}`));
    }
    assert.equal((await fetch(`${url}package.json`)).status, 404);
  } finally {
    server.kill();
  }
  console.log("The packed command serves the site.");
}

const folder = mkdtempSync(path.join(tmpdir(), "theorycraft-"));
tryPackage(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
