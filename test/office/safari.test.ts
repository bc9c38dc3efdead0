// The add-in's built files, libraries included, against MDN's data for the oldest Safari. Members that a scan cannot
// tell from ours are covered by test/browser/webkit.test.ts, which runs without them.
import compatibility from "@mdn/browser-compat-data";
import { transformSync } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { DIST, readText } from "../../scripts/project";
import { isTooNew, OLDEST_SAFARI } from "./support/safari";

const read = (file) => readFileSync(`${DIST}/${file}`, "utf8");

/** All that taskpane.html can load. A chunk is known by the hash in its name, which whoever loads it holds. */
function addInFiles() {
  const chunks = readdirSync(`${DIST}/app`).filter((name) => /\.(js|css)$/.test(name));
  const found = new Set(["taskpane.html", "functions.js"]);
  for (const file of found) {
    const text = read(file);
    for (const name of chunks) if (text.includes(name.split(".").at(-2))) found.add(`app/${name}`);
  }
  return [...found];
}

const { builtins } = compatibility.javascript;
const membersOf = (names) => names.flatMap((name) => Object.entries(builtins[name]));
const EVERYDAY = membersOf(["Array", "String", "Object", "Map", "Set", "Promise"]);
/** "with" is also a method of several libraries. */
const NEW_METHODS = EVERYDAY.filter(
  ([name, feature]) => /^\w+$/.test(name) && name !== "with" && isTooNew(feature),
).map(([name]) => name);

function scriptFaults(code) {
  const [asIs, lowered] = ["esnext", `safari${OLDEST_SAFARI}`].map((target) => transformSync(code, { target }).code);
  return [
    ...(asIs === lowered ? [] : ["newer syntax"]),
    ...(code.match(/\(\?<[=!].{0,20}/g) ?? []),
    ...NEW_METHODS.filter((name) => code.includes(`.${name}(`)),
  ];
}

function styleFaults(css) {
  const { properties, selectors, types, "at-rules": atRules } = compatibility.css;
  return [
    [/[{;]([a-z-]+):/g, properties],
    [/:([a-z-]+)[({]/g, selectors],
    [/([a-z-]+)\(/g, types.color],
    [/@([a-z-]+)/g, atRules],
  ].flatMap(([pattern, features]) =>
    [...css.matchAll(pattern)].map(([, name]) => name).filter((name) => isTooNew(features[name])),
  );
}

const files = addInFiles();

test("the add-in's scripts need nothing newer", () => {
  const scripts = files.filter((file) => file.endsWith(".js"));
  expect(scripts.some((file) => read(file).includes("chartArea"))).toBe(true);
  expect(scripts.flatMap((file) => scriptFaults(read(file)).map((fault) => `${file}: ${fault}`))).toEqual([]);
});

test("nor do its styles, but for two that Safari can ignore", () => {
  // Without container queries the pane keeps its layout for a short window. Safari has no forced colours to adjust.
  const optional = ["container", "forced-color-adjust"];
  const styles = files.filter((file) => file.endsWith(".css")).map(read);
  expect(styles.join()).toContain(".tc-pane");
  expect(styles.flatMap(styleFaults).filter((name) => !optional.includes(name))).toEqual([]);
});

test("the scans find what came later", () => {
  const newer = ["class A { static { b() } }", 'new RegExp("(?<!a)b")', "a.toSorted()", "Promise.withResolvers()"];
  expect(newer.map((code) => scriptFaults(code).length)).toEqual([1, 1, 1, 1]);
  expect(scriptFaults("a?.at(-1) ?? Object.hasOwn(a, b)")).toEqual([]);
  expect(styleFaults("@container a{b:has(c){text-wrap:balance;color:color-mix(in srgb,red,blue)}}").sort()).toEqual([
    "color-mix",
    "container",
    "text-wrap",
  ]);
});

test.each(["docs/install.md", "docs/install.ko.md", "taskpane/excel/notice.ts"])("%s names that version", (file) => {
  expect(readText(file)).toMatch(new RegExp(`Safari.{1,4}${OLDEST_SAFARI}`));
});
