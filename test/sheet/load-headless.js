// Bundled, because Univer needs ES modules that neither jest nor Node 20 can require, and the benchmark needs it too.
const { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "../..");
const CACHE = path.join(ROOT, ".cache/headless.json");

const stampsOf = (files) =>
  files.map((file) => statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.ctimeMs).join();

/** A dozen test files need the bundle, so it is kept for as long as none of its sources changes. */
function bundle() {
  const kept = existsSync(CACHE) && JSON.parse(readFileSync(CACHE, "utf8"));
  if (kept && kept.stamps === stampsOf(kept.sources)) return kept.code;
  const { outputFiles, metafile } = require("esbuild").buildSync({
    absWorkingDir: ROOT,
    entryPoints: [path.join(__dirname, "headless.ts")],
    bundle: true,
    platform: "node",
    metafile: true,
    write: false,
  });
  const [sources, code] = [Object.keys(metafile.inputs), outputFiles[0].text];
  mkdirSync(path.dirname(CACHE), { recursive: true });
  // By way of another name, so that a second worker never reads half of it.
  writeFileSync(`${CACHE}.${process.pid}`, JSON.stringify({ sources, stamps: stampsOf(sources), code }));
  renameSync(`${CACHE}.${process.pid}`, CACHE);
  return code;
}

new Function("module", "require", bundle())(module, require);
