const { createHash } = require("node:crypto");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { EsbuildPlugin } = require("esbuild-loader");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const { version } = require("./package.json");
const { emit } = require("./scripts/build/emit");
const { helpFiles, readKoreanHelp } = require("./scripts/build/help");
const { releaseManifest } = require("./scripts/build/manifest");
const { withPolicy } = require("./scripts/build/policy");
const { siteUrl } = require("./scripts/build/site-url");
const { GAMES, readText } = require("./scripts/project");

/** @typedef {import("webpack").Configuration} Configuration */

const TARGET = "es2020";

/** @type {(compilation: import("webpack").Compilation, name: string) => string} */
const textOf = (compilation, name) => String(compilation.getAsset(name)?.source.source());

/** @returns {Configuration} */
function common() {
  return {
    context: __dirname,
    mode: "production",
    devtool: false,
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: "esbuild-loader", options: { target: TARGET } },
        { test: /\.css$/, use: [CssPlugin.loader, "css-loader"], sideEffects: true },
      ],
    },
    optimization: { minimizer: [new EsbuildPlugin({ target: TARGET, css: true })] },
    performance: false,
    stats: "errors-warnings",
  };
}

/**
 * functions.js, which needs no global but `CustomFunctions`, and its help in both languages.
 * @type {(out: string, url: string) => Configuration}
 */
function functions(out, url) {
  const declarations = GAMES.map((game) => `./functions/${game}.ts`);
  return {
    ...common(),
    name: "functions",
    entry: { functions: declarations },
    output: { path: out },
    // A file cached while another one's JSDoc was broken would never register its functions.
    cache: false,
    plugins: [
      new CustomFunctionsMetadataPlugin({ input: declarations, output: "functions.json" }),
      emit((compilation) => helpFiles(JSON.parse(textOf(compilation, "functions.json")), readKoreanHelp(), url)),
    ],
  };
}

/**
 * Everything else: the add-in's page and manifest, the embedded sheet and the manual.
 * @type {(out: string, url: string) => Configuration}
 */
function site(out, url) {
  return {
    ...common(),
    name: "site",
    entry: { taskpane: "./taskpane/excel/index", sheet: "./sheet/index" },
    output: { path: out, filename: "app/[name].[contenthash:8].js", clean: { keep: /^functions\./ } },
    cache: {
      type: "filesystem",
      name: createHash("sha256").update(out).digest("hex").slice(0, 12),
      buildDependencies: { config: [__filename] },
    },
    plugins: [
      new CssPlugin({ filename: "app/[name].[contenthash:8].css" }),
      new HtmlPlugin({ template: "taskpane/excel/taskpane.html", filename: "taskpane.html", chunks: ["taskpane"] }),
      new HtmlPlugin({ template: "sheet/index.html", filename: "index.html", chunks: ["sheet"] }),
      new CopyPlugin({ patterns: [{ from: "assets", to: "assets" }] }),
      emit((compilation) => ({
        "taskpane.html": withPolicy(textOf(compilation, "taskpane.html"), "taskpane"),
        "index.html": withPolicy(textOf(compilation, "index.html"), "sheet"),
        "manifest.xml": releaseManifest(readText("manifest.xml"), { url, version }),
      })),
    ],
  };
}

/** @type {(env: { out?: string, url?: string }) => Configuration[]} */
module.exports = (env) => {
  const out = path.resolve(env.out ?? "dist");
  const url = siteUrl(env.url);
  return [functions(out, url), site(out, url)];
};
