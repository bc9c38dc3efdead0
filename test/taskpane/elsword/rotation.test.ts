import { withoutStats } from "../../../taskpane/games/elsword/fields";
import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { sheetResults } from "../created-sheet";
import { answerOf, cellsOf, headlineOf, inputsOf, seriesOf, sheetOf } from "../support";

// With no Maximize, a 100% hit averages 1,500 with full Critical and 1,562.5 with full Additional.
const builds = [
  { name: "Crit", attack: "1000", weaponAttack: "1000", skill: "1500", critical: "100" },
  { name: "Add", attack: "1000", weaponAttack: "1000", skill: "1500", additional: "100" },
];
const skills = [{ name: "Barrage", skill: "100", hits: "8", uses: "2" }];
const formulasOf = (inputs) => cellsOf(sheetOf(ELSWORD, inputs).blocks).flatMap(({ formula }) => formula ?? []);

test("a rotation reverses the verdict of one big skill, in the headline and the table", () => {
  expect(headlineOf(ELSWORD, inputsOf({ builds }))).toMatch(/^Crit is/);
  expect(headlineOf(ELSWORD, inputsOf({ builds, skills }))).toBe(
    "Add is 4.17% stronger than Crit: 25,000 a rotation against 24,000.",
  );
  expect(answerOf(ELSWORD, "rotation", inputsOf({ builds, skills })).table.at(-1)).toEqual([
    "Barrage",
    "24,000",
    "25,000",
  ]);
});

test("the weights and the best split use the rotation", () => {
  const bare = [{ name: "A", attack: "1000", weaponAttack: "1000", skill: "1500" }];
  const [one, many] = [[], skills].map((list) => inputsOf({ builds: bare, skills: list }, { pool: "1430" }));
  expect(answerOf(ELSWORD, "weights", one).sentence).toContain("from Maximize");
  expect(answerOf(ELSWORD, "weights", many).sentence).toContain("from Additional");
  // 1,430 points are 10%, which add 5.625% to each of the 16 hits.
  expect(Object.fromEntries(answerOf(ELSWORD, "split", many).table)).toMatchObject({
    "Additional points": "1,430",
    Expected: "16,900",
  });
});

test("the chance to kill counts rotations", () => {
  // Each hit is 1,550 or 2,325: a rotation of a 100% and a 200% hit deals 4,650, 5,425, 6,200 or 6,975.
  const tables = {
    builds: [{ name: "A", attack: "1000", weaponAttack: "1000", maximize: "100", critical: "50" }],
    skills: [{ skill: "100" }, { skill: "200" }],
  };
  const answer = answerOf(ELSWORD, "clears", inputsOf(tables, { hp: "5000" }));
  expect(answer.sentence).toBe("The chance to kill in one rotation: A 75.00%.");
  expect(answer.table.slice(1)).toEqual([
    ["50%", "1"],
    ["90%", "2"],
    ["99%", "2"],
  ]);
  expect([seriesOf(answer).A[0], seriesOf(answer).A.at(-1)]).toEqual([
    [expect.closeTo(4650, -2), 1],
    [expect.closeTo(6975, -2), 0],
  ]);
});

test("the chance to kill in so many hits has a box", () => {
  // Two or more critical hits in four deal 7,750: 11 ÷ 16.
  const inputs = inputsOf(
    { builds: [{ name: "A", attack: "1000", weaponAttack: "1000", maximize: "100", critical: "50" }] },
    { hp: "7750", hits: "4" },
  );
  expect(answerOf(ELSWORD, "kills", inputs).sentence).toBe("The chance to kill in 4 hits: A 68.75%.");
});

test("a sheet's hit counts are worked out from its HP", () => {
  // Each hit is 1,550, so 15,500 takes ten.
  const inputs = inputsOf({ builds: [{ attack: "1000", weaponAttack: "1000", maximize: "100" }] }, { hp: "15500" });
  expect(sheetResults(ELSWORD, inputs).hits).toEqual(Array(7).fill([10]));
});

test("a rotation's sheet has no answer that leaves the rotation out", () => {
  const names = formulasOf(inputsOf({ builds, skills }, { hp: "50000" })).flatMap(
    (formula) => /ELS\.(\w+)/.exec(formula)?.[1] ?? [],
  );
  expect(names).toEqual(["ROTATION", "OPTIMIZE", "WEIGHTS", "CLEARPROB"]);
});

test("a new build ties with the one beside it, once it has the same stats", () => {
  const own = {
    attack: "17373",
    weaponAttack: "7000",
    includedBonus: ["10", "6"],
    buff: ["20"],
    criticalDamage: "160",
    level: "80",
    additional: "80",
  };
  const added = { ...withoutStats(own), additional: "80" };
  expect(withoutStats(own)).not.toHaveProperty("additional");
  expect(headlineOf(ELSWORD, inputsOf({ builds: [own, added] }))).toContain("tie");
});

test("Apply shows the build that it changes", () => {
  expect(answerOf(ELSWORD, "split").actions[1].inputs.selected).toBe(1);
});
