// Where a build goes: its folder, its address, and the manifest that points Excel there.
const { existsSync, readdirSync } = require("node:fs");
const path = require("node:path");

/** Where the dev server runs, and so the address that manifest.xml is written for. */
const DEV_URL = "https://localhost:3000/";

/** @type {(given?: unknown) => string} The address that `--env url=...` gives the site, ending in a slash. */
function siteUrl(given = DEV_URL) {
  const url = URL.canParse(String(given)) ? new URL(String(given)) : undefined;
  if (url?.protocol !== "https:" || url.href !== url.origin + url.pathname) {
    throw new Error(
      `Cannot build for "${given}". Excel needs an https address with no login, query or fragment, ` +
        "such as --env url=https://example.org/theorycraft/",
    );
  }
  return url.href.replace(/\/*$/, "/");
}

/**
 * The folder of `--env out=...`. The build deletes whatever else is there, so any but dist/ must be new, empty or a build.
 * @type {(given: unknown) => string}
 */
function outputFolder(given) {
  if (given === undefined) return path.resolve("dist");
  const folder = path.resolve(String(given));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.length > 0 && !names.includes("functions.json") && !names.includes("taskpane.html")) {
    throw new Error(`Cannot build into ${folder}: the files in it would be deleted. Give --env out=... a new folder.`);
  }
  return folder;
}

/**
 * manifest.xml's text for a site at `url`. Its version follows the package's, which makes Excel drop its cached help.
 * @type {(source: string, release: { url: string, version: string }) => string}
 */
function releaseManifest(source, { url, version }) {
  const escaped = url.replaceAll("&", "&amp;");
  const numbers = version.replace(/[-+].*/, "");
  return source
    .replaceAll(DEV_URL, () => escaped)
    .replace(/<Version>[^<]*<\/Version>/, `<Version>${numbers}.0</Version>`);
}

module.exports = { DEV_URL, outputFolder, releaseManifest, siteUrl };
