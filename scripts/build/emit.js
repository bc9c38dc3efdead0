const { Compilation, sources } = require("webpack");

/** @typedef {Record<string, string | Buffer>} Files contents by path in the output folder */

/**
 * A webpack plugin that adds generated files to the output, or replaces those of the same name.
 * @param {(compilation: Compilation) => Files | Promise<Files>} generate
 * @returns {import("webpack").WebpackPluginFunction}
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

module.exports = { emit };
