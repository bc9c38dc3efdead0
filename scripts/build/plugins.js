const { Compilation, sources } = require("webpack");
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
 * @type {(file: string) => import("webpack").WebpackPluginInstance}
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

/** @typedef {Record<string, string | Buffer>} Files contents by path in the output folder */

/**
 * A webpack plugin that adds generated files to the output, or replaces those of the same name.
 * @type {(generate: (compilation: Compilation) => Files | Promise<Files>) => import("webpack").WebpackPluginFunction}
 */
function emit(generate) {
  const step = { name: "emit", stage: Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE };
  return (compiler) =>
    compiler.hooks.thisCompilation.tap(step.name, (compilation) =>
      compilation.hooks.processAssets.tapPromise(step, async () => {
        // A failed build lacks our inputs, and its own errors say more than ours would.
        if (compilation.errors.length > 0) return;
        for (const [name, content] of Object.entries(await generate(compilation))) {
          compilation.deleteAsset(name);
          compilation.emitAsset(name, new sources.RawSource(content));
        }
      }),
    );
}

module.exports = { emit, licences };
