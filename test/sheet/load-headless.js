const path = require("node:path");
const { buildSync } = require("esbuild");

// Bundled, because Univer needs ES modules that neither jest nor Node 20 can require, and the benchmark needs it too.
const { outputFiles } = buildSync({
  entryPoints: [path.join(__dirname, "headless.ts")],
  bundle: true,
  platform: "node",
  write: false,
});

new Function("module", "require", outputFiles[0].text)(module, require);
