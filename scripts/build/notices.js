const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");

/** Licences that let us ship the code under MIT, with a notice. */
const PERMISSIVE = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BSL-1\.0)$/;

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * The folders of the packages that have code or styles in the output.
 * @param {import("webpack").Compilation} compilation
 * @returns {string[]}
 */
function bundledPackages({ chunks, chunkGraph }) {
  const folders = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    // Modules that webpack has joined into one are listed inside it.
    .flatMap((module) => ("modules" in module ? /** @type {(typeof module)[]} */ (module.modules) : module))
    .flatMap((module) => PACKAGE_FOLDER.exec(module.nameForCondition() ?? "")?.[0] ?? []);
  return [...new Set(folders)].sort();
}

/**
 * @param {string} folder
 * @returns {{ title: string, terms: string }}
 */
function readPackage(folder) {
  /** @type {(name: string) => string} */
  const read = (name) => readFileSync(path.join(folder, name), "utf8").replaceAll("\r\n", "\n").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  // An expression such as "Apache-2.0 AND BSL-1.0" names several.
  const names = String(license)
    .replace(/[()]/g, "")
    .split(/ AND | OR /);
  if (!names.every((each) => PERMISSIVE.test(each))) {
    throw new Error(`Cannot ship ${name}: its licence, ${license}, is not on the list in scripts/build/notices.js.`);
  }
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const by = author ? ` by ${author.name ?? author}` : "";
  return {
    title: `${name} ${version} (${license})`,
    terms: files.map(read).join("\n\n") || `Published${by} under https://spdx.org/licenses/${license}.html`,
  };
}

/**
 * The packages' licences and notices, each distinct text once. Throws on a licence that is not permissive.
 * @param {string[]} folders
 * @returns {string}
 */
function notices(folders) {
  /** @type {Map<string, Set<string>>} */
  const titlesByTerms = new Map();
  for (const { title, terms } of folders.map(readPackage)) {
    titlesByTerms.set(terms, (titlesByTerms.get(terms) ?? new Set()).add(title));
  }
  const sections = [...titlesByTerms].map(([terms, titles]) => `${[...titles].join("\n")}\n\n${terms}\n`);
  return ["Third-party software in Theorycraft for Excel\n", ...sections].join(`\n${"=".repeat(80)}\n`);
}

module.exports = { bundledPackages, notices };
