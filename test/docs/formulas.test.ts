import { loadFunctions } from "../../scripts/built-functions";
import { manualSources } from "../../scripts/manual/pages";
import { DIST, readText } from "../../scripts/project";
import { referencePages } from "../../scripts/reference/pages";
import { checkPage } from "./support/check-page";

const functions = loadFunctions(DIST);

test.each(manualSources().filter((file) => file.endsWith(".md")))("%s prints what its formulas give", (file) => {
  expect(checkPage(readText(file), functions.call).faults).toEqual([]);
});

describe.each(Object.entries(referencePages(functions)))("%s", (file, generated) => {
  test("is up to date (`npm run docs` rewrites it)", () => {
    expect(readText(file)).toBe(generated);
  });

  test("has an entry for every function (each needs a call in examples.json)", () => {
    const entries = [...generated.matchAll(/^### (.*)/gm)].map(([, id]) => id);
    expect(entries).toEqual(functions.declared.map(({ id }) => id));
  });

  test("shows working examples", () => {
    expect(checkPage(generated, functions.call).formulas).toBeGreaterThan(functions.declared.length / 2);
    expect(generated).not.toMatch(/→ #/);
  });
});
