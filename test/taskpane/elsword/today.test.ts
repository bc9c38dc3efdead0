import { readFileSync } from "node:fs";
import { HELD_FIELDS } from "../../../src/elsword/fields";
import { tableOfChart } from "../../../taskpane/charts/chart";
import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { isToday } from "../../../taskpane/games/elsword/modes";
import { switched } from "../../../taskpane/games/elsword/starts";
import { CHARACTERS, DUNGEON, WINDOW } from "../../../taskpane/games/elsword/today/fields";
import { withChanges } from "../../../taskpane/state/inputs";
import { answerOf, cellsOf, headlineOf, inputsOf, sheetOf } from "../support";

const EXAMPLE = switched(ELSWORD.example("en"), true);
const BARE = { name: "Me", attack: "1000", maxAttack: "1400" };
const todays = (character, stones = EXAMPLE.tables.stones, settings = {}) =>
  inputsOf({ builds: [{}], characters: [{ ...BARE, ...character }], stones }, { mode: "Today", ...settings });

describe("the two games", () => {
  const own = withChanges(withChanges(EXAMPLE, "builds", 0, { attack: "7" }), "characters", 0, { attack: "9" });
  const attacks = ({ tables }) => [tables.builds[0].attack, tables.characters?.[0].attack];

  test("keep their inputs apart through a switch, an example and an empty start", () => {
    const old = switched(own, false);
    expect(switched(old, true)).toEqual(own);
    expect(attacks(ELSWORD.example("en", own))).toEqual(["7", "150000"]);
    expect(attacks(ELSWORD.example("en", old))).toEqual(["17373", "9"]);
    expect(attacks(ELSWORD.empty("en", own))).toEqual(["7", undefined]);
    expect(attacks(ELSWORD.empty("en", old))).toEqual([undefined, "9"]);
    expect(ELSWORD.empty("en", old).settings).not.toHaveProperty("hp");
  });

  test("travel alone in a link, which leaves the reader's other game as it was", () => {
    const link = ELSWORD.forLink(own);
    expect(attacks(link)).toEqual([undefined, "9"]);
    const opened = ELSWORD.fromLink(link, ELSWORD.example("en"));
    expect([isToday(opened), ...attacks(opened)]).toEqual([true, "17373", "9"]);
  });

  test("open the first release's link in 2016, whole", () => {
    const { inputs } = JSON.parse(readFileSync("test/frozen/links-v1.json", "utf8")).find(
      ({ game }) => game === "elsword",
    );
    const opened = ELSWORD.fromLink(inputs, own);
    expect(opened).toMatchObject(inputs);
    expect([isToday(opened), opened.tables.characters]).toEqual([false, own.tables.characters]);
  });

  test("switch to the one whose table is selected", () => {
    expect(isToday(ELSWORD.showing(ELSWORD.example("en"), CHARACTERS))).toBe(true);
  });
});

test("the example sets nothing that a closed fold would hide", () => {
  const inSight = ["name", ...[...WINDOW, ...DUNGEON].map(({ key }) => key), ...Object.keys(HELD_FIELDS)];
  expect(inSight).toEqual(expect.arrayContaining(Object.keys(EXAMPLE.tables.characters[0])));
});

test.each(["en", "ko"])("every view and the sheet answer for the example in %s", (language) => {
  const inputs = switched(ELSWORD.example(language), true, language);
  const views = ELSWORD.views.filter(({ when }) => when(inputs));
  expect(views.map(({ id }) => id)).toEqual(["stones", "fight", "powers", "gains"]);
  for (const { id } of views) {
    const { sentence, table, footnote, charts = [] } = answerOf(ELSWORD, id, inputs, language);
    const words = [sentence, table, footnote, ...charts.map(tableOfChart)].flat(3).join(" ");
    expect(words).not.toMatch(language === "ko" ? /[A-Za-z]{4}| – / : /NaN|undefined| – /);
  }
  const { leftOut, blocks } = sheetOf(ELSWORD, inputs, language);
  expect(leftOut).toEqual([]);
  expect(cellsOf(blocks).filter(({ formula }) => formula?.includes("ELS.")).length).toBe(3);
});

test("the headline gives the power and the best stat", () => {
  // 1,000 × (1 − 50% + 20%), to which 1% of adaptation adds 1 ÷ 70.
  expect(headlineOf(ELSWORD, todays({ debuff: "50", adaptation: ["20"] }))).toBe(
    "Real combat power is 700. Another 1% gains most in Adaptation: +1.43%.",
  );
});

test("whatever is past a cap is marked", () => {
  const character = {
    critical: "90",
    criticalBuff: ["25"],
    criticalResistance: "10",
    maximize: "100",
    maximizeRawBuff: ["5"],
    polarize: ["63"],
    adaptation: ["61"],
    superAdaptation: ["30"],
    debuff: "80",
  };
  const { sentence, table } = answerOf(ELSWORD, "fight", todays(character));
  expect(sentence).toBe(
    "Me wastes what lies past a cap: Critical 5%, Polarize 3%, Adaptation 1%, adaptation beyond the debuff 10%, raw Maximize past the curve's end 5%.",
  );
  expect(table[1]).toEqual(["Critical", "90%", "100%", "▲ 5%"]);
  expect(answerOf(ELSWORD, "fight", todays({ polarize: ["60"] })).sentence).toBe("Nothing of Me is past a cap.");
});

test("says that adaptation counts for nothing until there is a dungeon", () => {
  const says = (character) => headlineOf(ELSWORD, todays(character)).includes("No dungeon is picked");
  expect([{ adaptation: ["50"] }, { adaptation: ["50"], debuff: "0" }, {}].map(says)).toEqual([true, false, false]);
});
