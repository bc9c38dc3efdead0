const { readdirSync } = require("node:fs");
const path = require("node:path");
const { ROOT } = require("../project");

/** @type {Record<string, string>} The project's top-level files that the site has too, and where. */
const TOP_LEVEL = {
  "README.md": "docs/readme.html",
  "README.ko.md": "docs/readme.ko.html",
  "CHANGELOG.md": "docs/changelog.html",
  "NOTICE.md": "docs/notice.html",
  LICENSE: "license.txt",
  "manifest.xml": "manifest.xml",
};

/**
 * The files that the manual is made of, pictures included, by their paths in the project.
 * @returns {string[]}
 */
function manualSources() {
  const docs = readdirSync(path.join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .map((name) => `docs/${name.replaceAll(path.sep, "/")}`)
    .filter((name) => path.extname(name) !== "");
  const pages = readdirSync(ROOT).filter((name) => name in TOP_LEVEL && name.endsWith(".md"));
  return [...pages, ...docs].sort();
}

/**
 * Where a file of the project is in the built site. Source code is not there.
 * @param {string} source
 * @returns {string | undefined}
 */
function sitePath(source) {
  return /^(docs|assets)\/.*\.\w+$/.test(source) ? source.replace(/\.md$/, ".html") : TOP_LEVEL[source];
}

module.exports = { manualSources, sitePath };
