import * as MTW from "../../../src/mtw/formulas";
import { withoutExampleState } from "../../../taskpane/games/mtw/example";
import { MODEL } from "../../../taskpane/games/mtw/model";
import { noticeOfUnits, readUnitFile } from "../../../taskpane/games/mtw/unit-file";
import { switchedTo } from "../../../taskpane/games/mtw/units";
import { changed } from "../../../taskpane/state/inputs";
import { textOf, UNIT_FILE } from "../../mtw/unit-files";
import { rowsOf, run } from "../../support/formulas";
import { answerOf, cellsOf, headlineOf, inputsOf, sheetOf } from "../support";

let units;
beforeAll(async () => {
  units = await readUnitFile(new Blob([textOf(UNIT_FILE)]));
});

const fight = (...soldiers) => inputsOf({ soldiers });
const oddsOf = (inputs) => answerOf(MODEL, "odds", inputs).charts[0].series[0].bars.map(({ value }) => value);

test("a dropped file gives the pane what MTW.UNITFILE gives a formula", () => {
  const inputs = switchedTo(fight({ unit: "Camel Raiders" }, { unit: "Feudal Knights" }), units);
  const [row] = rowsOf(MTW.DUEL, "CamelRaiders", "FeudalKnights", null, run(MTW.UNITFILE, [UNIT_FILE]));
  expect(oddsOf(inputs)).toEqual([row.Win, row.Lose]);
  expect(answerOf(MODEL, "counters", inputs).table).toHaveLength(1 + 4);
});

test("a built-in unit goes on with the file's figures, or else is named as lacking", () => {
  const file = [{ ...units[0], name: "Crossbows" }];
  const chosen = fight({ unit: "Lancers" }, { unit: "Crossbowmen" });
  expect(oddsOf(switchedTo(chosen, file))).toEqual(
    oddsOf(switchedTo(fight({ unit: "Lancers" }, { unit: "Crossbows" }), file)),
  );
  expect(noticeOfUnits(chosen, file, "units.txt").details[0].en).toMatch(/: Lancers\.$/);
});

test("the example and an empty start keep the units", () => {
  const inputs = switchedTo(MODEL.example("en"), units);
  expect(MODEL.example("en", inputs).tables.units).toEqual(units);
  expect(MODEL.empty("en", inputs).tables).toMatchObject({ soldiers: [{}, {}], units });
});

test("a second file gives its own figures, and names the units that it lacks", () => {
  const first = switchedTo(fight({ unit: "Town Pikemen" }, { unit: "Camel Raiders" }), units);
  const second = [{ ...units[0], attack: "9" }];
  expect(oddsOf(switchedTo(first, second))[0]).toBeGreaterThan(oddsOf(first)[0]);
  expect(noticeOfUnits(first, second, "mod.txt").details[0].en).toMatch(/: Camel Raiders\.$/);
});

test("units that were stored without their morale are said to lack it", () => {
  const stored = switchedTo(
    fight({ unit: "Spearman" }, { unit: "Spearman" }),
    units.map((unit) => changed(unit, { morale: undefined })),
  );
  expect(answerOf(MODEL, "melee", stored).notes.at(-1)).toMatch(/Open your unit file again/);
});

test("a soldier outlives his unit's file", () => {
  const inputs = switchedTo(
    fight({ unit: "Town Pikemen", supportingRanks: "3" }, { unit: "Camel Raiders", defense: "4" }),
    units,
  );
  expect(oddsOf(switchedTo(inputs, []))).toEqual(oddsOf(inputs));
});

describe("a link", () => {
  const own = () => switchedTo(fight({ unit: "Feudal Knights", valour: "1" }, { unit: "Town Pikemen" }), units);

  test("carries only the units that it uses, and gives the sender's answer", () => {
    const sent = MODEL.forLink(own());
    expect(JSON.stringify(sent)).not.toMatch(/Camel|Spearman/);
    expect(headlineOf(MODEL, MODEL.fromLink(sent, MODEL.example("en")))).toBe(headlineOf(MODEL, own()));
  });

  test("leaves its reader his units, which do not change its answer", () => {
    const sent = MODEL.forLink(fight({ unit: "Feudal Knights" }, { unit: "Peasants" }));
    const opened = MODEL.fromLink(sent, own());
    expect(opened.tables.units).toEqual(units);
    expect(oddsOf(opened)).toEqual(oddsOf(sent));
  });
});

test("a created sheet holds the units, passes them to every formula, and offers them in its lists", () => {
  const { blocks, leftOut } = sheetOf(MODEL, switchedTo(MODEL.example("en"), units));
  const cells = cellsOf(blocks);
  const formulas = cells.flatMap(({ formula }) => (formula?.includes("MTW.") ? formula : []));
  expect([leftOut, formulas.length]).toEqual([[], 9]);
  for (const formula of formulas) expect(formula).toContain(",'Medieval fight - Units'!");
  expect(cells.map(({ choices }) => choices)).toContainEqual([
    "Town Pikemen",
    "Feudal Knights",
    "Spearman",
    "Camel Raiders",
  ]);
});

test("choosing another unit drops the example's state, but not the player's", () => {
  const [knights, spearmen] = MODEL.example("en").tables.soldiers;
  const after = (record) => changed(record, { ...withoutExampleState(record), unit: "Peasants" });
  expect([after(knights), after(spearmen)]).toEqual([{ unit: "Peasants" }, { unit: "Peasants" }]);
  expect(after({ ...knights, valour: "4", fatigue: "exhausted" })).toEqual({
    unit: "Peasants",
    valour: "4",
    fatigue: "exhausted",
  });
});
