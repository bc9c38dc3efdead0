import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";
import { GAMES } from "./scripts/project.js";

const SHELLS = ["functions", "taskpane", "sheet"];
const SOURCE = ["src", ...SHELLS].map((folder) => `${folder}/**/*.{ts,tsx}`);

/** Forbids `files` to import from the named folders. docs/architecture.md explains the layers. */
function layer(files, forbidden) {
  const regex = `^\\.\\./(.*/)?(${forbidden.join("|")})(/|$)`;
  const message = "That import crosses a layer: see docs/architecture.md.";
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] } };
}

export default typescript.config(
  { ignores: ["dist/", "coverage/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.{js,cjs}"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: SOURCE,
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: SOURCE,
    ignores: ["functions/**"],
    rules: { "no-restricted-globals": ["error", { name: "CustomFunctions", message: "Only functions/ knows it." }] },
  },
  {
    files: ["taskpane/**/*.{ts,tsx}", "sheet/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["taskpane/excel/**/*.ts"],
    plugins: { "office-addins": officeAddins },
    rules: Object.fromEntries(Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"])),
  },
  layer(["src/cells/**"], ["math", ...GAMES, ...SHELLS]),
  layer(["src/math/**"], ["cells", ...GAMES, ...SHELLS]),
  GAMES.flatMap((game) => {
    const strangers = [...GAMES.filter((other) => other !== game), ...SHELLS];
    return [
      layer([`src/${game}/**`], strangers),
      layer([`src/${game}/rules/**`], [...strangers, "cells", "fields", "formulas", "saves"]),
    ];
  }),
  layer(["src/text-files/**"], ["math", ...GAMES, ...SHELLS]),
  layer(["functions/**"], ["taskpane", "sheet", "saves", "text-files"]),
  layer(["taskpane/**"], ["functions", "sheet"]),
  layer(["sheet/**"], ["functions"]),
);
