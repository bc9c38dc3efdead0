import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readKoreanHelp } from "../../scripts/build/help";
import { DIST } from "../../scripts/project";

const built = (name) => JSON.parse(readFileSync(join(DIST, name), "utf8"));
const english = built("functions.json");
const korean = readKoreanHelp();

test("the Korean help has the same functions and arguments as the JSDoc", () => {
  const declared = english.functions.map(({ id, parameters }) => [id, parameters.map(({ name }) => name).sort()]);
  const translated = Object.entries(korean).map(([id, { parameters = {} }]) => [id, Object.keys(parameters).sort()]);
  expect(Object.fromEntries(translated)).toEqual(Object.fromEntries(declared));
});

test("functions.ko.json differs only in its help, which is Korean and within Excel's limits", () => {
  const inKorean = (most) => expect.stringMatching(new RegExp(`^(?=.*[가-힣]).{1,${most}}$`, "s"));
  expect(built("functions.ko.json")).toEqual({
    ...english,
    functions: english.functions.map((help) => ({
      ...help,
      description: inKorean(1024),
      helpUrl: help.helpUrl.replace("functions.html", "functions.ko.html"),
      parameters: help.parameters.map((parameter) => ({ ...parameter, description: inKorean(512) })),
    })),
  });
});
