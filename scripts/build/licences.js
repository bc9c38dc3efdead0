/** @type {typeof import("webpack-license-plugin").default} */
// @ts-expect-error Its types describe the ES module, whose default export this is.
const LicensePlugin = require("webpack-license-plugin");

/** Licences that let us ship the code under MIT, with a notice. */
const PERMISSIVE = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BSL-1\.0|Zlib)$/;

/** @type {(expression: string) => boolean} "MIT AND Zlib" needs both, and "MIT OR GPL-3.0" either. */
const isPermissive = (expression) =>
  expression.split(" AND ").every((part) => part.split(/ OR |[()]/).some((name) => PERMISSIVE.test(name)));

/**
 * Writes the bundled packages' licences and notices to `file`, and fails the build on one that is not permissive.
 * @param {string} file
 * @returns {import("webpack").WebpackPluginInstance}
 */
function licences(file) {
  return new LicensePlugin({
    // The plugin always writes its list as JSON. Under the same name, the text takes its place.
    outputFilename: file,
    includeNoticeText: true,
    excludedPackageTest: (name) => name === "theorycraft-excel",
    unacceptableLicenseTest: (expression) => !isPermissive(expression),
    additionalFiles: {
      [file]: (packages) =>
        packages
          .map(({ name, version, license, author, licenseText, noticeText = "" }) => {
            const terms = licenseText ?? `Published by ${author ?? "its authors"} under ${license}: see spdx.org.`;
            return `${name} ${version} (${license})\n\n${terms}\n${noticeText}\n`;
          })
          .join(`${"=".repeat(80)}\n`),
    },
  });
}

module.exports = { licences };
