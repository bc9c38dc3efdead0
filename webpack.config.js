const CompressionPlugin = require("compression-webpack-plugin");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { EsbuildPlugin } = require("esbuild-loader");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const { BannerPlugin, DefinePlugin, NormalModuleReplacementPlugin } = require("webpack");
const { version } = require("./package.json");
const { helpFiles } = require("./scripts/build/help");
const { emit, licences } = require("./scripts/build/plugins");
const { withPolicy } = require("./scripts/build/policy");
const { DEV_URL, outputFolder, releaseManifest, siteUrl } = require("./scripts/build/target");
const { manualFiles } = require("./scripts/manual/pages");
const { GAMES, readText } = require("./scripts/project");

/** @typedef {import("webpack").Configuration} Configuration */

/** Excel on a Mac runs the add-in in the system's Safari. */
const TARGET = ["es2020", "safari15.4"];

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
    optimization: {
      minimizer: [new EsbuildPlugin({ target: TARGET, css: true, charset: "utf8", legalComments: "external" })],
    },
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
    // Excel loads this file first. Webpack's own minifier is slower than esbuild's, and makes it smaller.
    optimization: {},
    // A file cached while another one's JSDoc was broken would never register its functions.
    cache: false,
    plugins: [
      // @ts-expect-error The plugin takes a list of files, though its types say one.
      new CustomFunctionsMetadataPlugin({ input: declarations, output: "functions.json" }),
      emit((compilation) => helpFiles(JSON.parse(textOf(compilation, "functions.json")), url)),
      licences("functions.licenses.txt"),
    ],
  };
}

/**
 * Everything else: the add-in's page and manifest, the embedded sheet and the manual.
 * @type {(out: string, url: string) => Configuration}
 */
function site(out, url) {
  const base = common();
  // Univer's cell editor would guess a formula's language and fetch one of 77 sets of hyphenation patterns for it.
  // So the patterns are left out, and the guess is always "undetermined".
  const noGuess = new NormalModuleReplacementPlugin(
    /^franc-min$/,
    "data:text/javascript,export const franc = () => 'und'",
  );
  base.module?.rules?.push({ test: /engine-render.*doc-skeleton/, parser: { import: false } });
  return {
    ...base,
    name: "site",
    entry: { taskpane: "./taskpane/excel/index", sheet: "./sheet/index" },
    output: { path: out, filename: "app/[name].[contenthash:8].js", clean: { keep: /^(functions|command)\./ } },
    optimization: {
      ...base.optimization,
      // In a chunk of its own, Univer stays in webpack's cache and in the browser's when our code changes.
      splitChunks: { cacheGroups: { univer: { test: /node_modules.@univerjs/, chunks: "all" } } },
    },
    cache: { type: "filesystem", buildDependencies: { config: [__filename] } },
    plugins: [
      noGuess,
      new CssPlugin({ filename: "app/[name].[contenthash:8].css" }),
      new HtmlPlugin({ template: "taskpane/excel/taskpane.html", filename: "taskpane.html", chunks: ["taskpane"] }),
      new HtmlPlugin({ template: "sheet/index.html", filename: "index.html", chunks: ["sheet"] }),
      new CopyPlugin({ patterns: [{ from: "assets", to: "assets" }] }),
      emit(async (compilation) => ({
        "taskpane.html": withPolicy(textOf(compilation, "taskpane.html"), "taskpane"),
        "index.html": withPolicy(textOf(compilation, "index.html"), "sheet"),
        "manifest.xml": releaseManifest(readText("manifest.xml"), { url, version }),
        ...(await manualFiles()),
      })),
      licences("site.licenses.txt"),
    ],
  };
}

/**
 * The package's command with its libraries inside, so that installing it installs nothing else.
 * @type {(out: string) => Configuration}
 */
function command(out) {
  return {
    ...common(),
    name: "command",
    target: "node20",
    entry: { command: "./bin/theorycraft-excel.js" },
    output: { path: out, asyncChunks: false },
    optimization: { minimize: false },
    plugins: [
      new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true }),
      // Otherwise `open` would look for its xdg-open in the folder where it was built.
      new DefinePlugin({ "import.meta.url": "undefined" }),
      licences("command.licenses.txt"),
    ],
  };
}

/**
 * Puts a gzipped copy beside each file of code or text, for the command to send.
 * @type {(config: Configuration) => Configuration}
 */
function withGzip(config) {
  // Always, however little it saves: a copy left from an earlier build would be sent in the new file's place.
  const plugin = new CompressionPlugin({ test: /\.(js|css|json|html)$/, minRatio: Infinity });
  return { ...config, plugins: [...(config.plugins ?? []), plugin] };
}

/**
 * The HTTPS server that a sideloaded add-in loads from. Asking for its certificate installs one, the first time.
 * @returns {Promise<import("webpack-dev-server").Configuration>}
 */
async function devServer() {
  const { hostname, port } = new URL(DEV_URL);
  return {
    host: hostname,
    port,
    // Naming the host lets Excel on the web, which is another site, load the ribbon's icons.
    allowedHosts: [hostname],
    server: { type: "https", options: await require("office-addin-dev-certs").getHttpsServerOptions() },
    headers: { "Access-Control-Allow-Origin": "*" },
    static: false,
    // No live reload: its client would enter functions.js. Changes are rebuilt, and show when the pane is reloaded.
    client: false,
    hot: false,
    webSocketServer: false,
  };
}

/** @type {(env: { out?: string, url?: string, WEBPACK_SERVE?: boolean }) => Promise<Configuration[]>} */
module.exports = async (env) => {
  const out = outputFolder(env.out);
  const url = siteUrl(env.url);
  const configs = [functions(out, url), site(out, url)];
  if (!env.WEBPACK_SERVE) return [...configs.map(withGzip), ...(env.url ? [] : [command(out)])];
  const server = await devServer();
  return configs.map((config, index) => ({
    ...config,
    mode: "development",
    devtool: "cheap-module-source-map",
    cache: config.cache && { type: "memory" },
    devServer: index === 0 ? server : undefined,
  }));
};
