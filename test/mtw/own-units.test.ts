// Exponents are worked by hand. Peasants have attack -2, defense -4 and no shield.
import * as MTW from "../../src/mtw/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { tableOf } from "./soldiers";
import { fileOf, UNIT_FILE, unitRow } from "./unit-files";

describe("UNITFILE", () => {
  const clean = run(MTW.UNITFILE, [UNIT_FILE]);
  const withUnit = (cells) => fileOf(unitRow("Odd", [1, 1, 1, 1], cells));
  const spliced = (...change) => unitRow("Odd", [1, 1, 1, 1]).toSpliced(...change);

  test.each(["HEAVY_CAVALRY", "LIGHT_CAVALRY"])("%s without a mount rides a horse", (type) => {
    expect(rowsOf(MTW.UNITFILE, withUnit({ 1: type }))[0].Mount).toBe("horse");
  });

  test("turns the file's fighting units into a soldiers table", () => {
    expect(clean.map((row) => row.join())).toEqual([
      "Name,Attack,Defense,Charge,Armour,Shield,Shield factor,Mount,Weapon,Max ranks,Piercing,Cavalry attack,Cavalry defense,Cost,Men,Morale",
      "TownPikemen,0,1,4,2,none,1,none,pike,4,no,2,6,300,100,4",
      "FeudalKnights,6,3,8,4,small,0.5,horse,other,0,no,0,0,500,40,8",
      "Spearman,-1,0,5,1,large,1,none,spear,2,no,1,4,125,100,5",
      "CamelRaiders,2,0,6,2,none,1,camel,other,0,yes,0,0,150,40,6",
    ]);
  });

  test.each([
    ["blanks as 0", UNIT_FILE.map((row) => row.map((cell) => cell || 0))],
    ["numbers as text", UNIT_FILE.map((row) => row.map(String))],
    ["a margin, and blank rows after it", [...UNIT_FILE.map((row) => ["", ...row]), Array(53).fill(null)]],
    [
      "rows broken at their quoted line breaks",
      UNIT_FILE.flatMap((row) => {
        const [first, second] = String(row[31]).split("\n");
        const padded = (cells) => Object.assign(Array(52).fill(0), cells);
        return second ? [padded([...row.slice(0, 31), first]), padded([`${second}"`, ...row.slice(32)])] : [row];
      }),
    ],
  ])("reads the same with %s", (_, file) => {
    expect(run(MTW.UNITFILE, [file])).toEqual(clean);
  });

  test.each([{ 37: "PAVISE" }, { 37: "LARGE", 38: "NO" }, { 37: "LARGE", 39: 0 }])("%j is no shield", (cells) => {
    expect(rowsOf(MTW.UNITFILE, withUnit(cells))[0].Shield).toBe("none");
  });

  test("numbers a repeated name, so that both units can be used", () => {
    const file = fileOf(unitRow("Guard", [1, 0, 0, 0]), unitRow("guard", [2, 0, 0, 0]));
    expect(rowsOf(MTW.UNITFILE, file).map(({ Name }) => Name)).toEqual(["Guard", "guard (2)"]);
  });

  test.each([
    ["another file", [["a", "b"]], ["DATA START"]],
    ["no units", fileOf(), ["no unit"]],
    ["too few columns", UNIT_FILE.map((row) => row.slice(0, 26)), ["Row 3, TownPikemen", "26 of"]],
    ["a file cut short", [...UNIT_FILE, ["Last", "INFANTRY", "50"]], ["Row 8, Last", "cut short"]],
    ["a tab too many", fileOf(["Odd", "", ...unitRow("", [1, 1, 1, 1]).slice(1)]), ["Odd", "MELEE_BONUS", "tab"]],
    ["a tab before the bonuses", fileOf(spliced(41, 0, "")), ["Row 3, Odd", "tab"]],
    ["a tab lost between the bonuses", fileOf(spliced(42, 1)), ["Row 3, Odd", "tab"]],
    ["two rows run together", fileOf(spliced(51, 1, ...unitRow("Next", [1, 1, 1, 1]))), ["Row 3, Odd", "two units"]],
    ["a lost figure", withUnit({ 21: "MELEE_BONUS( 1 ), DEFENCE_BONUS( )" }), ["Odd", "DEFENCE_BONUS"]],
    ["a figure that is no number", fileOf(unitRow("Odd", ["x", 1, 1, 1])), ["Odd", "MELEE_BONUS", '"x"']],
    ["an unknown shield", withUnit({ 37: "HUGE" }), ["Odd", "HUGE", "PAVISE"]],
    ["a unit without a name", withUnit({ 0: "" }), ["Row 3", "no name"]],
  ])("refuses %s", (_, file, causes) => {
    expect(value(MTW.UNITFILE, file)).toEqual(errorCell("#VALUE!", ...causes));
  });
});

describe.each(["en", "ko"])("units, in %s,", (language) => {
  const units = run(MTW.UNITFILE, [UNIT_FILE, language]);
  const attackOf = (soldier) => run(MTW.EXPLAIN, [soldier, "Peasants", null, units]).at(-1)[1] - 4;

  test("are looked up first, under any name of the built-in unit that they replace", () => {
    const names = ["FeudalKnights", "feudal knights", "봉건 기사", tableOf({ unit: "봉건 기사" }), "Lancers"];
    expect(names.map(attackOf)).toEqual([6, 6, 6, 6, 5]);
  });

  test("take states and upgrades", () => {
    expect(attackOf("town pikemen v1, supporting ranks 6, charging")).toBe(0 + 1 + 4 + 4);
    expect(attackOf(tableOf({ unit: "Camel Raiders", valour: 2 }))).toBe(2 + 2);
    expect(value(MTW.COST, "Spearman, a1", units)).toBeCloseTo(125 * 1.35, 9);
    expect(rowsOf(MTW.UPGRADES, "Spearman", "Peasants", null, units)[0].Cost).toBe(125);
    expect(rowsOf(MTW.MELEE, "Peasants, 1 men", "CamelRaiders", null, null, units)[0].Losses).toBeCloseTo(1, 9);
  });

  test("are MATCHUP's default list", () => {
    expect(run(MTW.MATCHUP, [null, null, null, null, units])).toEqual(run(MTW.MATCHUP, [units]));
  });

  test("are offered for a misspelt name", () => {
    expect(value(MTW.DUEL, "Town Pikmen", "Peasants", null, units)).toEqual(
      errorCell("#VALUE!", "your units", "TownPikemen"),
    );
  });
});

test("a name that units has twice is refused only where it is used", () => {
  const units = tableOf({ name: "Guard", cost: 1 }, { name: "guard", cost: 2 }, { name: "Levy", unit: "Peasants" });
  expect(run(MTW.COST, [[["Guard", "Levy"]], units])).toEqual([[errorCell("#VALUE!", "two units"), 50]]);
});

test("a built-in unit's name finds the player's unit with its identifier, unless he has one of that name", () => {
  const file = { name: "HighlandClansman", cost: 7 };
  expect(run(MTW.COST, [[["Highland Clansmen", "하이랜드 부족병"]], tableOf(file)])).toEqual([[7, 7]]);
  expect(value(MTW.COST, "하이랜드 부족병", tableOf(file, { name: "Highland Clansmen", cost: 9 }))).toBe(9);
});
