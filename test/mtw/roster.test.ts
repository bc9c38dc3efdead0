// Exponents are worked by hand from the units' pages. Peasants have attack -2, defense -4 and no shield.
import fc from "fast-check";
import { SOLDIER_FIELDS } from "../../src/mtw/fields";
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, transpose, value } from "../support/formulas";
import { anySoldier, tableOf } from "./soldiers";

const exponent = (soldier, enemy) => run(MTW.EXPLAIN, [soldier, enemy]).at(-1)[1];
const attackOf = (soldier) => exponent(soldier, "Peasants") - 4;
const defenseOf = (soldier) => -2 - exponent("Peasants", soldier);
const namesIn = (soldiers) => run(MTW.MATCHUP, [soldiers])[0].slice(1);
const figuresOf = (grid) => grid.slice(1).map((row) => row.slice(1));

describe("a table", () => {
  test("has its zeros and blanks filled by the unit", () => {
    for (const blank of [0, "", null, "0.0"]) {
      expect(attackOf(tableOf({ unit: "Lancers", attack: blank }))).toBe(5);
      expect(defenseOf(tableOf({ unit: "Chivalric Knights", "shield factor": blank, shield: blank }))).toBe(5.5);
    }
  });

  test("overrides the unit with anything else, none and no included", () => {
    expect(attackOf(tableOf({ unit: "Lancers", attack: -1 }))).toBe(-1);
    expect(defenseOf(tableOf({ unit: "Spearmen", shield: "none" }))).toBe(-1);
    for (const piercing of ["no", false]) {
      expect(exponent(tableOf({ unit: "Varangian Guard", piercing }), "Lancers")).toBe(4 - 7);
    }
  });

  test("names a soldier by his name, else his unit, else his number", () => {
    expect(
      namesIn(tableOf({ name: "Bob", unit: "Lancers" }, { name: "", unit: "lancers" }, { name: "", attack: 1 })),
    ).toEqual(["Bob", "Lancers", "Soldier 3"]);
    expect(namesIn([["유닛"], ["창기병"]])).toEqual(["창기병"]);
  });

  test("needs a unit, or both attack and defense", () => {
    expect(value(MTW.MATCHUP, [["attack", 3]])).toEqual(errorCell("#VALUE!", '"unit"', '"defense"'));
    const half = transpose([
      ["name", "A", "B"],
      ["unit", "Lancers", ""],
      ["attack", 1, 2],
    ]);
    expect(value(MTW.MATCHUP, half)).toEqual(errorCell("#VALUE!", "B: unit is blank", "defense"));
  });

  test("sums its bonuses, and reads 돌격 as the charge bonus", () => {
    const labels = ["공격", "방어", "돌격", "돌격 지속", "공격 보너스", "공격 보너스"];
    expect(attackOf([labels, [1, 0, 6, "예", 2, -0.5]])).toBe(1 + 6 + 2 - 0.5);
  });

  test("may be a list pasted from a wiki", () => {
    const list = [
      ["Name", "Class", "Faction", "Era", "Charge", "Melee", "Defence", "Armor", "Morale", "Speed", "Cost", "Upkeep"],
      ["Gallowglass", "Sword", "Irish", "All", "8", "+5", "−1", "2", "4", "6/10/11", "1,200", "22 fl."],
    ].map((row, at) => [...row, at === 0 ? "Mount" : "foot"]);
    expect([attackOf(list), defenseOf(list), defenseOf(transpose(list))]).toEqual([5, -1, -1]);
    list[0][0] = "Unit";
    expect(value(MTW.MATCHUP, list)).toEqual(errorCell("#VALUE!", "Gallowglass", "not built in", "name"));
  });

  test.each([
    ["valour", 1.5],
    ["charge cycles", 61],
    ["downhill", -2],
    ["shield factor", 50],
    ["mount", "elephant"],
  ])("refuses %s of %s, naming the soldier", (label, cell) => {
    expect(value(MTW.MATCHUP, tableOf({ [label]: cell }))).toEqual(errorCell("#VALUE!", "Man 1", label));
  });
});

describe("a description", () => {
  test.each([
    ["lancers", 5],
    ["Lancers, attack 0", 0],
    ["Lancers, attack -1.5", -1.5],
    ["Lancers,attack-2", -2],
    ["Lancers, attack: −2, valour=1", -1],
    ["Lancers, attack .5, uphill 1,5,", 2],
    ["Lancers, charging", 5 + 8],
    ["Lancers, charging 3, charge 2", 5 + 2],
    ["Lancers, charging no", 5],
    ["Lancers, attack bonus 1, attack bonus +2", 5 + 3],
    ["Royal Knights (Early), formation wedge", 4 + 3],
    ["late royal knights, fatigue very tired", 5 - 3],
    ["왕실 기사（초기），돌격，용맹２", 4 + 8 + 2],
    ["창기병, 진형 유지, 공격 보너스 -1".normalize("NFD"), 5 - 2 - 1],
    ["창기병, 진형 쐐기, 돌격력 3, 돌격 지속 2", 5 + 3 + 3],
  ])("%s has attack %d", (text, attack) => {
    expect(attackOf(text)).toBe(attack);
  });

  test.each([
    ["Byzantine Infantry, armour +1", 0, 1, 135],
    ["Byzantine Infantry, +1 armour, weapon +2", 2, 1, 135 * 1.33 ** 2],
    ["비잔틴 보병, 방어구 +1, 무기 ＋1", 1, 1, 135 * 1.33],
    ["Byzantine Infantry, armour 1, attack 1", -1, 0, 100],
    ["Byzantine Infantry, 4 valour", 4, 4, 100 * 1.7 ** 4],
    ["Byzantine Infantry, v4 w1 a2", 5, 6, 100 * 1.7 ** 4 * 1.33 * 1.35 ** 2],
    ["Byzantine Infantry V1W1, a0", 2, 1, 170 * 1.33],
    ["Byzantine Infantry, weapon upgrade -0.5, weapon upgrade 1.5", 1, 0, 133],
  ])("%s gains %d attack and %d defense", (text, attack, defense, percent) => {
    // They have attack 2, defense 2, a large shield, and cost 200.
    expect([attackOf(text), defenseOf(text)]).toEqual([2 + attack, 4 + defense]);
    expect(value(MTW.COST, text)).toBeCloseTo(2 * percent, 9);
  });

  test("takes 0 for 0, even as a shield factor", () => {
    expect(["", "shield factor 0", "shield 0", "방패 소형"].map((part) => defenseOf(`Spearmen, ${part}`))).toEqual([
      1, -1, -1, 0,
    ]);
  });

  test("says all that a table can, in either language", () => {
    const korean = Object.fromEntries(Object.values(SOLDIER_FIELDS).map(({ label }) => [label.en, label.ko]));
    fc.assert(
      fc.property(anySoldier, fc.boolean(), (soldier, isKorean) => {
        const parts = Object.entries(soldier).map(([label, cell]) => `${isKorean ? korean[label] : label} ${cell}`);
        const against = (soldiers) =>
          figuresOf(run(MTW.MATCHUP, [soldiers, "Lancers, rear, piercing, cost 800", "value"]));
        expect(against(["Spearmen", ...parts].join(", "))).toEqual(against(tableOf(soldier)));
      }),
    );
  });

  test("keeps its text as its name, and skips blank cells", () => {
    expect(
      namesIn([
        ["lancers,  wedge", 0],
        [null, ""],
        [" ", "창병"],
      ]),
    ).toEqual(["lancers,  wedge", "창병"]);
  });

  test.each([
    ["Feudal Knigths", "nearest are: Feudal Knights"],
    ["Royal Knights, wedge", "Royal Knights (Early)"],
    ["Peasants, wegde", "nearest are: wedge"],
    ["Peasants, valuor 2", "nearest are: valour"],
    ["Peasants, valour", "no value"],
    ["Peasants, charge", '"charging"'],
    ["Peasants, valour 1.5", "whole"],
    ["Peasants, attack - - 2", "not a number"],
    ["Peasants, attack 1, attack 2", "attack twice"],
    ["Peasants, wedge, formation hold", "formation twice"],
    ["Peasants, charging, charge cycles 3", "charge cycles twice"],
    ["Peasants, weapon 2", '"weapon +2"'],
    ["Peasants, v1 v2", "valour twice"],
    ["Peasants, unit Lancers", "second unit"],
    ["Peasants, 돌격 3", "돌격 지속 3"],
    [[[0], [""]], "soldiers is blank"],
  ])("refuses %s", (text, fix) => {
    expect(value(MTW.DUEL, text, "Peasants")).toEqual(errorCell("#VALUE!", fix));
  });

  test("passes an error on, and is refused past the limit on records", () => {
    expect(value(MTW.MATCHUP, [["Peasants"], [{ code: "#DIV/0!" }]]).error).toBe("#DIV/0!");
    expect(value(MTW.DUEL, "Peasants", Array(10_001).fill(["?"]))).toEqual(errorCell("#VALUE!", "enemies", "10,000"));
  });
});

describe("UNITS", () => {
  test("lists 32 units, with a blank for what is unknown", () => {
    const units = rowsOf(MTW.UNITS);
    expect(units).toHaveLength(32);
    // From the totalwar.org wiki's page on Late Royal Knights.
    expect(units.at(-1)).toMatchObject({ name: "Lancers", attack: 5, defense: 7, mount: "horse", cost: "", men: 40 });
  });

  test.each(["en", "ko"])("in %s, fed back in, gives the same MATCHUP", (language) => {
    const units = run(MTW.UNITS, [language]);
    const names = units.slice(1).map(([name]) => name);
    const codes = (grid) => figuresOf(grid).map((row) => row.map((cell) => cell.error ?? cell));
    const forms = fc.constantFrom(units, transpose(units), [names]);
    const settings = fc.tuple(fc.constantFrom("win", "ctk", "value"), fc.constantFrom("open", "forest", "desert"));
    fc.assert(
      fc.property(forms, settings, (soldiers, rest) => {
        const grid = run(MTW.MATCHUP, [soldiers, null, ...rest]);
        expect(grid[0].slice(1)).toEqual(names);
        expect(codes(grid)).toEqual(codes(run(MTW.MATCHUP, [null, null, ...rest])));
      }),
      { numRuns: 25 },
    );
  });
});
