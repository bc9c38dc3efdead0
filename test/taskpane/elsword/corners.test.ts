import { BUILDS } from "../../../taskpane/games/elsword/fields";
import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { withSettings } from "../../../taskpane/state/inputs";
import { answerOf, formOf, headlineOf, inputsOf, seriesOf, sheetOf } from "../support";

// With no stats, a hit averages attack × skill.
const build = (name, fields = {}) => ({ name, attack: "1000", weaponAttack: fields.attack ?? "1000", ...fields });

test("names are short, and no two are alike", () => {
  const long = "Rune Slayer with the full Elrianode set";
  const builds = ["A", "A", "A (2)", `${long}, old`, `${long}, new`].map((name) => build(name));
  expect(
    formOf(inputsOf({ builds }))
      .records(BUILDS)
      .map(({ name }) => name),
  ).toEqual(["A", "A (3)", "A (2)", "Rune Slayer with the full Elria…", "Rune Slayer with the full Elria… (2)"]);
});

test("nothing has a lead over no damage", () => {
  const builds = [build("A"), build("Z", { targetReduction: "100" })];
  expect(headlineOf(ELSWORD, inputsOf({ builds }))).toBe("A deals 1,000 a hit, and Z nothing.");
  expect(answerOf(ELSWORD, "skill", inputsOf({ builds })).charts).toHaveLength(1);
});

test("a crossover that no skill reaches is not offered", () => {
  // (0.5625 × 0.8 ÷ 0.005) ^ (1 ÷ 0.35) is a skill of 38 million percent.
  const builds = [build("A", { critical: "1" }), build("B", { additional: "80" })];
  expect(answerOf(ELSWORD, "skill", inputsOf({ builds })).sentence).toBe("B wins at every skill up to 9,999%.");
});

test("a verdict names the two builds that it is about, and owns that their skills differ", () => {
  const builds = [
    build("A", { skill: "300" }),
    build("B", { critical: "50" }),
    build("C", { additional: "80", skill: "50" }),
  ];
  expect(answerOf(ELSWORD, "skill", inputsOf({ builds }))).toMatchObject({
    sentence: expect.stringMatching(/^Between A and B: B always wins/),
    footnote: expect.stringContaining("differ"),
  });
});

test("a weak build does not blur a strong one's kill chance", () => {
  // At 100% Maximize every hit is 1.55 × attack: 1,550 × 20 is the HP exactly, and the weak build needs 500 hits.
  const builds = [build("A", { maximize: "100" }), build("B", { maximize: "100", attack: "40" })];
  const chances = new Map(seriesOf(answerOf(ELSWORD, "kills", inputsOf({ builds }, { hp: "31000" }))).A);
  expect([chances.get(19), chances.get(20)]).toEqual([0, 1]);
});

test("a stat past its cap is named, since it has no dot", () => {
  const inputs = inputsOf({ builds: [build("A", { critical: "150" })] });
  expect(answerOf(ELSWORD, "diminishing", inputs).footnote).toMatch(/– A: Critical\.$/);
});

test("a modifier that the form would refuse cannot be applied", () => {
  const answer = answerOf(ELSWORD, "modifier", inputsOf({ builds: [build("A")] }, { observed: "11000" }));
  expect([answer.sentence, answer.actions]).toEqual([expect.stringContaining("modifier of 11 "), undefined]);
});

test("builds that are named like fields are still builds", () => {
  const builds = [build("Attack", { attack: "20000" }), build("Weapon", { attack: "15000" })];
  expect(headlineOf(ELSWORD, inputsOf({ builds }))).toBe(
    "Attack is 33.33% stronger than Weapon: 20,000 a hit against 15,000.",
  );
});

test("a build named Total may have the sum of the others' figures", () => {
  const builds = [build("A"), build("B", { attack: "2000" }), build("Total", { attack: "3000" })];
  expect(headlineOf(ELSWORD, inputsOf({ builds }))).toBe("Total is 50.00% stronger than B: 3,000 a hit against 2,000.");
});

test("without an HP, the sheet has no KILLPROB, and says so", () => {
  const { leftOut, blocks } = sheetOf(ELSWORD, withSettings(ELSWORD.example("en"), { hp: "" }));
  expect(leftOut).toEqual([expect.stringContaining('It needs a valid "target')]);
  expect(JSON.stringify(blocks)).not.toContain("KILLPROB");
});
