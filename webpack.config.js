const path = require("node:path");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { EsbuildPlugin } = require("esbuild-loader");

const TARGET = "es2020";
const DECLARATIONS = ["elsword", "mtw", "rct"].map((game) => `./functions/${game}.ts`);

module.exports = (env) => {
  const common = {
    context: __dirname,
    output: { path: path.resolve(env.out ?? "dist") },
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: { rules: [{ test: /\.tsx?$/, loader: "esbuild-loader", options: { target: TARGET } }] },
    optimization: { minimizer: [new EsbuildPlugin({ target: TARGET, css: true })] },
    performance: false,
    stats: "errors-warnings",
  };
  return [
    {
      ...common,
      name: "functions",
      entry: { functions: DECLARATIONS },
      plugins: [new CustomFunctionsMetadataPlugin({ input: DECLARATIONS, output: "functions.json" })],
    },
  ];
};
