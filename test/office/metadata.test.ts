import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { DIST } from "../../scripts/project";

const read = (file) => readFileSync(path.join(DIST, file), "utf8");
const english = JSON.parse(read("functions.json"));
const korean = JSON.parse(read("functions.ko.json"));

/** Each description, with the name of what it describes and Excel's limit on its length. */
const descriptionsOf = ({ functions }) =>
  functions.flatMap(({ id, description, parameters }) => [
    { of: id, description, limit: 1024 },
    ...parameters.map(({ name, description }) => ({ of: `${id} ${name}`, description, limit: 512 })),
  ]);

test("functions.js registers exactly the declared functions, once each, with no global but CustomFunctions", () => {
  const registered = [];
  const associate = (id, code) => registered.push([id, typeof code]);
  vm.runInNewContext(read("functions.js"), { CustomFunctions: { associate } });
  const ids = english.functions.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(registered.sort()).toEqual(ids.map((id) => [id, "function"]).sort());
});

test("each name is its id, with its game's prefix, in at most 64 characters", () => {
  for (const { id, name } of english.functions) {
    expect(name).toBe(id);
    expect(name).toMatch(/^(ELS|MTW|RCT)\.[A-Z]{1,60}$/);
  }
  expect(new Set(english.functions.map(({ id }) => id.slice(0, 3)))).toEqual(new Set(["ELS", "MTW", "RCT"]));
});

test("every parameter takes a range of anything, optional ones come last, and every result can spill", () => {
  for (const { id, parameters, result } of english.functions) {
    const kinds = new Set(
      parameters.map(({ type, dimensionality, repeating }) => [type, dimensionality, repeating].join()),
    );
    const optional = parameters.map((parameter) => Boolean(parameter.optional));
    kinds.delete("any,matrix,");
    expect([id, ...kinds, result.dimensionality, optional]).toEqual([id, "matrix", [...optional].sort()]);
  }
});

test("error cells reach the functions, without the second flag that crashes Excel 2021", () => {
  expect(english.allowCustomDataForDataTypeAny).toBe(true);
  expect(english).not.toHaveProperty("allowErrorForDataTypeAny");
});

describe.each([
  ["English", english, /[a-z]{2}/],
  ["Korean", korean, /[가-힣]/],
])("the %s help", (_, metadata, language) => {
  test("describes every function and parameter, within Excel's limits", () => {
    const poor = descriptionsOf(metadata).filter(
      ({ description = "", limit }) => !language.test(description) || description.length > limit,
    );
    expect(poor).toEqual([]);
  });

  test("links each function to its place in the built reference", () => {
    for (const { helpUrl } of metadata.functions) {
      const [, page, anchor] = /^https:\/\/.+\/(docs\/[^/]+)#(.+)$/.exec(helpUrl);
      expect([helpUrl, existsSync(path.join(DIST, page)) && read(page).includes(`id="${anchor}"`)]).toEqual([
        helpUrl,
        true,
      ]);
    }
  });
});

test("the Korean file differs only in its descriptions and links", () => {
  const untranslated = (metadata) =>
    JSON.stringify(metadata, (key, value) => (key === "description" || key === "helpUrl" ? undefined : value), 1);
  expect(untranslated(korean)).toBe(untranslated(english));
});
