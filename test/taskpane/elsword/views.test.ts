import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { withSettings } from "../../../taskpane/state/inputs";
import { answerOf, cellsOf, sheetOf, formOf, headlineOf, inputsOf, refusalOf, seriesOf } from "../support";

// With no Maximize the mean roll is 1, so a hit is attack × skill × (1 + critical ÷ 2) + 0.5625 × attack × additional × skill^0.65.
const builds = [
  { name: "Crit", attack: "1000", weaponAttack: "1000", skill: "100", critical: "100" },
  { name: "Add", attack: "1000", weaponAttack: "1000", skill: "100", additional: "100" },
];

test("says which build is stronger, and from which skill the other is", () => {
  const inputs = inputsOf({ builds });
  expect(headlineOf(ELSWORD, inputs)).toMatch(/^Add is 4\.17% stronger than Crit: 1,56[23] a hit against 1,500\.$/);
  const answer = answerOf(ELSWORD, "skill", inputs);
  const crossover = (0.5625 / 0.5) ** (1 / 0.35);
  expect(seriesOf(answer).Crossover).toEqual([[expect.closeTo(crossover, 9), expect.closeTo(1500 * crossover, 6)]]);
  expect(answer.sentence).toBe("Crit wins above a skill of 140.01%, and Add below it.");
});

test("draws the roll with the guide's 2% at each end, and all of the chance between", () => {
  const series = seriesOf(answerOf(ELSWORD, "roll", inputsOf({ builds })));
  expect(series["Crit, at an end"]).toEqual([
    [0.45, expect.closeTo(0.02, 9)],
    [1.55, expect.closeTo(0.02, 9)],
  ]);
  expect(series.Crit.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(0.96, 2);
});

test("puts a build on its curve: the guide's 17,000 points at level 80", () => {
  const inputs = inputsOf({
    builds: [{ name: "A", attack: "1", weaponAttack: "1", level: "80", criticalPoints: "17000" }],
  });
  expect(seriesOf(answerOf(ELSWORD, "diminishing", inputs)).A).toEqual([[17000, expect.closeTo(0.98355859375, 9)]]);
});

test("shows the steps' percentages as percentages, in either language", () => {
  const [english, korean] = ["en", "ko"].map((language) => answerOf(ELSWORD, "steps", inputsOf({ builds }), language));
  expect(korean.table.map(([, figure]) => figure)).toEqual(english.table.map(([, figure]) => figure));
  expect(Object.fromEntries(english.table)).toMatchObject({
    "Attack in effect": "1,000",
    "Critical in effect": "100%",
    Modifier: "1",
  });
});

test("applies the modifier that it finds", () => {
  const inputs = inputsOf({ builds }, { observed: "750" });
  const { actions } = answerOf(ELSWORD, "modifier", inputs);
  expect(actions[0].inputs.tables.builds.map(({ modifier }) => modifier)).toEqual(["0.5", "0.5"]);
});

test("finds a modifier for a skill that a trait takes past any tooltip's", () => {
  // 1,000 × 9000% × 1.3 is 117,000.
  const inputs = inputsOf(
    { builds: [{ attack: "1000", weaponAttack: "1000", skill: "9000", skillBonus: ["30"] }] },
    { observed: "58500" },
  );
  expect(answerOf(ELSWORD, "modifier", inputs).sentence).toContain("A modifier of 0.5 ");
});

test("applies the best split to one build, which then deals what was promised", () => {
  const inputs = withSettings(ELSWORD.example("en"), { pool: "30000" });
  const { actions, table } = answerOf(ELSWORD, "split", inputs);
  const applied = actions[1].inputs;
  const expected = (rows) => rows.find(([label]) => label === "Expected")[2];
  expect(expected(answerOf(ELSWORD, "compare", applied).table)).toBe(expected(table));
  expect(applied.tables.builds[0]).toEqual(inputs.tables.builds[0]);
});

test("offers no split that is a loss", () => {
  const capped = { ...builds[0], critical: "120", maximize: "100", additional: "130" };
  expect(answerOf(ELSWORD, "split", inputsOf({ builds: [capped] }))).toMatchObject({
    sentence: "No split makes Crit stronger.",
    actions: [],
  });
  // One point is worth next to nothing, which leaves 1,000 of the 1,500.
  expect(answerOf(ELSWORD, "split", inputsOf({ builds: [builds[0]] }, { pool: "1" }))).toMatchObject({
    sentence: expect.stringMatching(/^Crit would lose 33\.33%/),
    actions: [],
  });
});

test("a split leaves a percentage past its cap in its box", () => {
  const build = {
    ...builds[0],
    weaponAttack: "1",
    critical: "",
    maximize: "30",
    additional: "200",
    criticalDamage: "110",
  };
  const [applied] = answerOf(ELSWORD, "split", inputsOf({ builds: [build] })).actions[0].inputs.tables.builds;
  expect(applied).toMatchObject({ additional: "200", maximizePoints: "0" });
});

describe("without a weapon attack", () => {
  const old = (maximize) =>
    inputsOf(
      {
        builds: [
          { name: "Old", attack: "1000" },
          { name: "New", attack: "2000", maximize },
        ],
      },
      { hp: "9" },
    );

  test("nothing sets builds of different Maximize against each other, and the refusal says where to read it", () => {
    const asked = /^Old: weapon attack is needed.*tooltip/;
    expect(refusalOf(() => headlineOf(ELSWORD, old("50")))).toMatch(asked);
    for (const view of ["skill", "compare", "kills", "weights", "split"])
      expect(refusalOf(() => answerOf(ELSWORD, view, old("50")))).toMatch(asked);
    expect(answerOf(ELSWORD, "steps", old("50")).table.at(-1)[1]).toBe("1,000");
  });

  test("builds of equal Maximize have ELS.COMPARE's verdict, with what it assumes, and a sheet that asks for it", () => {
    expect(headlineOf(ELSWORD, old(""))).toMatch(/^New is 100\.00% stronger than Old: .* With no weapon attack/);
    const { blocks, leftOut } = sheetOf(ELSWORD, old(""));
    expect(cellsOf(blocks).map(({ value }) => value)).toContain("Weapon attack");
    expect(leftOut).toEqual(Array(2).fill(expect.stringContaining("weapon attack")));
    expect(cellsOf(blocks).map(({ value }) => value)).not.toContain("Points to split");
  });
});

test("a verdict rests on where the two strongest differ, and on what they are measured against", () => {
  expect(ELSWORD.deciders(formOf(inputsOf({ builds })))).toEqual([
    "Add: additional 100%",
    "Crit: critical 100%",
    "skill 100%, weapon attack 1,000",
  ]);
});
