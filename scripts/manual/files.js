const { readFileSync } = require("node:fs");
const path = require("node:path");
const { ROOT, readText } = require("../project");
const { manualSources, sitePath } = require("./pages");
const { renderPage } = require("./render");

/**
 * The manual as the site has it: the READMEs and docs/ as HTML, with their pictures and style.
 * @returns {Promise<import("../build/emit").Files>}
 */
async function manualFiles() {
  const entries = manualSources().map((source) => ({ source, target: sitePath(source) ?? source }));
  const targets = entries.map(({ target }) => target);
  /** @type {import("../build/emit").Files} */
  const files = { "docs/manual.css": readText("scripts/manual/manual.css"), "license.txt": readText("LICENSE") };
  for (const { source, target } of entries) {
    files[target] = source.endsWith(".md")
      ? await renderPage({ source, target, markdown: readText(source) }, targets)
      : readFileSync(path.join(ROOT, source));
  }
  return files;
}

module.exports = { manualFiles };
