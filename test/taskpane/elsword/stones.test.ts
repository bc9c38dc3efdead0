import { readFileSync } from "node:fs";
import fc from "fast-check";
import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { slotsOnCharacters, slotsOnStones, withOwnStones } from "../../../taskpane/games/elsword/today/held-stones";
import { socketings } from "../../../taskpane/games/elsword/today/stones";
import { withChanges, withRemoved } from "../../../taskpane/state/inputs";
import { answerOf, formOf, headlineOf, refusalOf } from "../support";
import { SAME_GEAR, SAME_GEAR_VERDICT, THEIR_POWERS, todays, TWO_SETS, USUAL_STONES } from "./sets";

const BARE = { name: "Me", attack: "1000", maxAttack: "1400", weaponAttack: "300" };
const BOSS = { stat: "Boss damage", value: "2.5" };
const adviceOn = (inputs) => answerOf(ELSWORD, "stones", inputs);

describe("two sets", () => {
  test("are compared at their best stones first, and as they are where that disagrees", () => {
    expect(headlineOf(ELSWORD, TWO_SETS)).toBe(
      "At their best stones, B is 0.73% stronger than A: 6,303,996 in power against 6,258,603. As they are, A leads by 0.91%.",
    );
    expect(adviceOn(TWO_SETS).table.slice(1, 3)).toEqual(
      ["Power now", "At best stones"].map((label, at) => [
        label,
        ...Object.values(THEIR_POWERS).map((powers) => powers[at].toLocaleString("en")),
      ]),
    );
  });

  test("take their stones one at a time", () => {
    const { inputs } = adviceOn(TWO_SETS).actions[1];
    expect(inputs.tables.characters[0]).toEqual(TWO_SETS.tables.characters[0]);
    expect(headlineOf(ELSWORD, inputs)).toMatch(/^At their best stones, B is 0\.73% .* 6,258,603\.$/);
    expect(adviceOn(inputs).actions.map(({ label }) => label)).toEqual(["Put them in A"]);
  });

  test("that differ only in their stones tie at their best, and the headline still names the stronger now", () => {
    expect(headlineOf(ELSWORD, SAME_GEAR)).toBe(SAME_GEAR_VERDICT);
    expect(adviceOn(SAME_GEAR).notes).toEqual([
      "No other stones make A stronger.",
      "B: take out 1 Boss damage; put in 1 All skill damage (+9.09%).",
    ]);
  });

  test("do not pass off a set whose stones are not given as one at its best", () => {
    const inputs = todays([
      { ...BARE, bossDamage: ["10"], bossDamageStones: ["1"] },
      { ...BARE, name: "Other" },
    ]);
    expect(headlineOf(ELSWORD, inputs)).toMatch(/No stones are given for Other\.$/);
    expect(headlineOf(ELSWORD, todays([BARE, { ...BARE, name: "Other" }]))).toMatch(/^As they are, Me and Other tie/);
  });
});

test("the advice says whose stones to change, and what that gains", () => {
  // 1,000 × 1.05 becomes 1,000 × 1.06.
  const stones = [BOSS, { stat: "All skill damage", value: "3" }];
  expect(adviceOn(todays([{ ...BARE, bossDamage: ["5"], bossDamageStones: ["2"] }], stones))).toMatchObject({
    subject: "Me",
    sentence: "Me: take out 2 Boss damage; put in 2 All skill damage (+0.95%).",
  });
  expect(adviceOn(todays([BARE], [BOSS], { slots: "2" })).sentence).toBe("Me: put in 2 Boss damage (+5.00%).");
  expect(adviceOn(todays([BARE], [BOSS])).sentence).toMatch(/^Under Stones/);
  expect(refusalOf(() => adviceOn(todays([{ ...BARE, bossDamageStones: ["4"] }], [BOSS])))).toContain(
    "more than Me has",
  );
});

test("fewer slots than are held are a loss, which is not offered", () => {
  const inputs = todays([{ ...BARE, bossDamage: ["25"], bossDamageStones: ["10"] }], [BOSS], { slots: "5" });
  expect(adviceOn(inputs)).toMatchObject({ sentence: "Me: take out 5 Boss damage (-10.00%).", actions: [] });
});

test("putting the advised stones in gives the gain that was shown, and leaves none to gain", () => {
  const text = (min, max) => fc.integer({ min, max }).map(String);
  const list = (min, max) => fc.array(text(min, max), { minLength: 1, maxLength: 2 });
  const optional = {
    ...{ criticalRawBuff: list(-25, 15), maximizeRawBuff: list(-25, 15), criticalResistance: text(0, 40) },
    ...{
      encouragement: text(0, 100),
      strengthShare: text(0, 100),
      attackStones: list(0, 2),
      bothTiersStones: [text(0, 3)],
    },
    ...{ criticalStones: list(0, 5), maximizeStones: [text(0, 8)], bossDamageStones: [text(0, 4)] },
  };
  const required = {
    ...{ critical: text(70, 100), maximize: text(60, 100), criticalDamage: text(160, 260), bossDamage: list(10, 200) },
    ...{ allSkillDamage: list(0, 90), strengthSkillDamage: [text(40, 50)], braverySkillDamage: [text(40, 50)] },
  };
  const entries = Object.entries({ ...required, ...optional }).map(([key, each]) => [
    key,
    Array.isArray(each) ? fc.tuple(...each) : each,
  ]);
  const characters = fc.record(Object.fromEntries(entries), { requiredKeys: Object.keys(required) });
  const stones = [
    ...USUAL_STONES,
    { stat: "Critical", value: "8", most: "3" },
    { stat: "Attack", value: "2" },
    { stat: "Attack", value: "4", most: "2" },
    { stat: "Critical damage", value: "3" },
  ];
  const window = { attack: "150000", maxAttack: "205000", weaponAttack: "50000" };
  const hidden = { ...window, critical: "97", criticalRawBuff: ["-20"], criticalDamage: "250", maximize: "100" };
  let advised = 0;
  fc.assert(
    fc.property(characters, fc.constantFrom("", "", "30"), (character, slots) => {
      const inputs = todays([{ name: "A", ...window, ...character }, BARE], stones, { slots });
      const [[before], { actions = [] }] = [socketings(formOf(inputs)), adviceOn(inputs)];
      if (before.powerAtBest <= before.powerNow) return;
      advised++;
      const [after] = socketings(formOf(actions[0].inputs));
      // An attack is typed in whole points.
      expect(after.powerNow / before.powerNow - 1).toBeCloseTo(before.gain, 4);
      expect([after.held, after.gain]).toEqual([before.figures, expect.closeTo(0, 4)]);
      expect(actions[0].inputs.tables.characters[1]).toEqual(BARE);
    }),
    { numRuns: 30, examples: [[hidden, "10"]] },
  );
  expect(advised).toBeGreaterThan(20);
});

describe("slots that the table of stones holds for everyone", () => {
  const { inputs } = JSON.parse(readFileSync("test/frozen/links-v2.json", "utf8")).find(
    (link) => link.inputs.tables.stones,
  );
  const [character] = inputs.tables.characters;
  const old = todays(
    [character, { ...character, name: "B" }],
    [{ stat: "Critical", value: "6" }, ...inputs.tables.stones],
  );
  const bossSlots = ({ tables }) => tables.characters.map(({ bossDamageStones }) => bossDamageStones);

  test("go to each character, with the same answer", () => {
    expect(bossSlots(withOwnStones(old))).toEqual([["2"], ["2"]]);
    expect(adviceOn(withOwnStones(old)).table).toEqual(adviceOn(old).table);
  });

  test("then change for the shown character alone, and follow their stone when another is removed", () => {
    const edited = (change) => slotsOnCharacters(change(slotsOnStones(old)));
    expect(bossSlots(edited((form) => withChanges(form, "stones", 1, { now: "0" })))).toEqual([["0"], ["2"]]);
    expect(bossSlots(edited((form) => withRemoved(form, "stones", 0)))).toEqual([["2"], ["2"]]);
    expect(bossSlots(edited((form) => withRemoved(form, "stones", 1)))).toEqual([undefined, undefined]);
  });
});
