import fc from "fast-check";
import { MODEL as ELSWORD } from "../../../taskpane/games/elsword/model";
import { shown } from "../../../taskpane/number-formats";
import { columnOf, sheetResults } from "../created-sheet";
import { answerOf, cellsOf, inputsOf, sheetOf } from "../support";
import { THEIR_POWERS, todays, TWO_SETS, USUAL_STONES } from "./sets";

const text = (min, max) => fc.integer({ min, max }).map(String);
const orNothing = (min, max) => fc.oneof(text(min, max), fc.constantFrom("", "0"));
const list = (min, max) => fc.array(orNothing(min, max), { maxLength: 2 });
const name = fc.constantFrom(
  "",
  "A",
  "A",
  "a+",
  "0",
  "007",
  "=1+1",
  "#1 set",
  "Attack",
  "Notes",
  "Total",
  "50%",
  "-",
  "크리 세팅",
);
const records = (required, optional, minLength = 1) =>
  fc.array(fc.record({ ...required, name, ...optional }, { requiredKeys: Object.keys(required) }), {
    minLength,
    maxLength: 3,
  });
const languages = fc.constantFrom("en", "ko");

/** The figures on a line of a view's table, which has a column for each record. */
const lineOf = (view, inputs, row) => answerOf(ELSWORD, view, inputs).table.at(row).slice(1);
const columnAt = ([, ...rows], column, format) => rows.map((row) => shown(row.at(column), format));

test("a sheet of 2016 has the pane's figures", () => {
  const builds = records(
    { attack: text(10_000, 30_000), weaponAttack: text(1_000, 7_000) },
    {
      ...{ skill: orNothing(50, 2_000), level: orNothing(60, 99), critical: orNothing(1, 120), buff: list(-20, 40) },
      ...{ maximizePoints: orNothing(100, 9_000), additional: orNothing(1, 130), criticalDamage: orNothing(150, 200) },
      ...{
        targetDefense: orNothing(1, 80),
        ignoreReduction: fc.constantFrom("", "yes"),
        rules: fc.constantFrom("", "v2015.10"),
      },
    },
  );
  const count = fc.oneof(text(1, 9), fc.constant(""));
  const skills = records({ skill: text(50, 900) }, { hits: count, uses: count, skillBonus: list(1, 50) }, 0);
  const settings = fc.record({
    pool: orNothing(5_000, 30_000),
    hp: text(1e5, 1e6),
    hits: text(1, 20),
    rounds: orNothing(1, 3),
  });
  fc.assert(
    fc.property(fc.record({ builds, skills }), settings, languages, (tables, typed, language) => {
      const inputs = inputsOf(tables, typed);
      const { compare, split, chance } = sheetResults(ELSWORD, inputs, language);
      const [main, kills] = tables.skills.length > 0 ? ["rotation", "clears"] : ["compare", "kills"];
      expect(columnAt(compare, 1, "whole")).toEqual(lineOf(main, inputs, 1));
      expect(columnAt(split, -2, "whole")).toEqual(lineOf("split", inputs, -2));
      const chances = answerOf(ELSWORD, kills, inputs).sentence.match(/[<>]?\d+\.\d\d%/g);
      expect(chance[0].map((each) => shown(each, "chance"))).toEqual(chances);
    }),
    { numRuns: 20 },
  );
});

test("a sheet of today has the pane's figures", () => {
  const characters = records(
    {
      attack: text(100_000, 150_000),
      maxAttack: text(160_000, 210_000),
      critical: text(60, 100),
      bossDamage: fc.tuple(text(50, 200)),
    },
    {
      ...{ maximize: orNothing(1, 100), strengthSkillDamage: list(40, 60), braverySkillDamage: list(40, 60) },
      ...{ strengthShare: orNothing(1, 100), debuff: orNothing(1, 90), criticalRawBuff: list(-20, 20) },
      ...{ criticalStones: list(1, 4), bossDamageStones: fc.tuple(orNothing(1, 9)) },
    },
  );
  const extra = fc.record({
    stat: fc.constant("Critical"),
    value: text(1, 8),
    name,
    now: orNothing(1, 2),
    most: orNothing(1, 4),
  });
  fc.assert(
    fc.property(characters, extra, orNothing(10, 20), languages, (typed, stone, slots, language) => {
      const inputs = todays(typed, [...USUAL_STONES, stone], { slots });
      const { power, sockets } = sheetResults(ELSWORD, inputs, language);
      expect(columnAt(power, 1, "whole")).toEqual(lineOf("powers", inputs, 1));
      const { table } = answerOf(ELSWORD, "stones", inputs);
      const atBest = sockets.slice(1).map(([, gain], index) => shown(power[index + 1][1] * (1 + gain), "whole"));
      expect(atBest).toEqual(table?.[2].slice(1) ?? []);
    }),
    { numRuns: 25 },
  );
});

test("the two sets have their four figures in the sheet", () => {
  const { power, sockets } = sheetResults(ELSWORD, TWO_SETS);
  const figures = columnOf(power, "Power").map((now, index) =>
    [now, now * (1 + columnOf(sockets, "Gain")[index])].map(Math.round),
  );
  expect(figures).toEqual(Object.values(THEIR_POWERS));
});

test("a sheet writes out the strength share that the pane took", () => {
  const cells = cellsOf(
    sheetOf(ELSWORD, todays([{ attack: "1", maxAttack: "2", strengthSkillDamage: ["9"] }])).sheets[0].blocks,
  );
  const { row, column } = cells.find(({ value }) => value === "Strength share");
  expect(cells.find((cell) => cell.row === row && cell.column === column + 1).value).toBe(0.65);
});
