import fc from "fast-check";
import { parkRow } from "../../../src/rct/formulas/park-reports";
import { MODEL } from "../../../taskpane/games/rct/model";
import { planNames } from "../../../taskpane/games/rct/ownership";
import { situationOf } from "../../../taskpane/games/rct/situation";
import { withAdded, withChanges, withSettings } from "../../../taskpane/state/inputs";
import { calculatePages, pagesOf } from "../../../taskpane/workbook/layout";
import { columnOf, sheetResults } from "../created-sheet";
import { cellsOf, formOf, inputsOf, sheetOf } from "../support";

const QUICK = withSettings(MODEL.example("en"), { target: "600", months: "1" });
const formulasOf = (inputs) => cellsOf(sheetOf(MODEL, inputs).blocks).flatMap(({ formula }) => formula ?? []);

test('plans named "Fee $2.5" and "Fee $25" keep their own rides', () => {
  const parks = ["Fee $2.5", "Fee $25"].map((name) => ({ name, rating: "850" }));
  const rides = [{ type: "Merry-Go-Round" }, { type: "Giga Coaster", park: "Fee $25" }];
  // The guide's bonuses are 45 and 120.
  expect(columnOf(sheetResults(MODEL, inputsOf({ parks, rides }, { months: "1" })).park, "Capacity")).toEqual([
    45, 165,
  ]);
});

test.each(["en", "ko"])("no large figure has only the gap between two stacks, in %s", (language) => {
  for (const name of ["Zoo", "Rotting Heights", "The park with the longest name in the whole game"]) {
    const inputs = withChanges(MODEL.example(language), "parks", 0, { name });
    const [{ blocks, columnWidths }] = sheetOf(MODEL, inputs, language).sheets;
    const figures = cellsOf(blocks).filter(({ style }) => style === "figure");
    expect(figures).toHaveLength(4);
    // The gap is 20 pixels wide.
    for (const { column } of figures) expect(columnWidths[column]).toBeGreaterThan(20);
  }
});

test.each(["Zoo", "Rotting Heights", "The park with the longest name in the whole world"])(
  "the total cost of %s has room on the first screen, where it once showed as ####",
  (name) => {
    const inputs = withChanges(withSettings(QUICK, { target: "700" }), "parks", 0, { name });
    const [{ blocks, columnWidths }] = sheetOf(MODEL, inputs).sheets;
    const { column, span } = cellsOf(blocks).findLast(({ style, formula }) => style === "figure" && formula);
    const leftOf = (edge) => columnWidths.slice(0, edge).reduce((total, width) => total + width, 0);
    // Chromium draws $123,456.50 in about 200 pixels, and leaves the grid 940 beside the pane.
    expect(Math.min(940, leftOf(column + span.columns)) - leftOf(column)).toBeGreaterThanOrEqual(200);
  },
);

test("whatever the names, blanks and zeros, the sheet's figures are the pane's", () => {
  const optional = (fields) =>
    fc.record(Object.fromEntries(Object.entries(fields).map(([key, texts]) => [key, fc.constantFrom("", ...texts)])), {
      requiredKeys: [],
      noNullPrototype: true,
    });
  const names = [
    "Fee $2.5",
    "Fee $25",
    "Plan A",
    "Plan A'",
    "plan a",
    "PlanA",
    "Plan 2",
    "=1+1",
    "7",
    "rating",
    "계획 1",
  ];
  const plans = optional({
    ...{ name: names, guests: ["0", "150"], fee: ["0", "5"], guestCash: ["0", "20"], stay: ["0", "4", "never"] },
    ...{
      staySpread: ["0", "1"],
      handymen: ["0", "3"],
      mechanics: ["0"],
      pathTiles: ["0", "20"],
      minRating: ["0", "700"],
    },
    ...{ capacity: ["0", "90"], ridePrice: ["0", "3"], difficult: ["yes"], rules: ["openrct2"], happyGuests: ["0"] },
  }).map((plan) => ({ rating: "650", ...plan }));
  const owned = (records) => fc.array(fc.tuple(records, fc.option(fc.nat())), { maxLength: 3 });
  const rides = optional({ name: ["Name", "3-4"], count: ["2"], status: ["closed"], price: ["0", "4"] }).map(
    (ride) => ({
      ...{ type: "Giga Coaster", excitement: "7", intensity: "6", nausea: "3", age: "" },
      ...ride,
    }),
  );
  const steps = fc.constantFrom(
    { action: "build", what: "Twist", amount: "2" },
    { week: "1", action: "campaign", what: "Free ride", amount: "2" },
    { week: "", action: "fee", amount: "0" },
    { week: "0", action: "hire", what: "handyman", amount: "1" },
  );
  const settings = optional({ target: ["0", "160"], months: ["0", "0.75"], confidence: ["50"] });
  const forms = fc
    .tuple(fc.array(plans, { minLength: 1, maxLength: 3 }), owned(rides), owned(steps), settings)
    .map(([parks, ownRides, ownSteps, typed]) => {
      const owners = planNames(inputsOf({ parks }));
      const given = (list) =>
        list.map(([record, pick]) => (pick === null ? record : { ...record, park: owners[pick % owners.length] }));
      return inputsOf({ parks, rides: given(ownRides), actions: given(ownSteps) }, typed);
    });
  fc.assert(
    fc.property(forms, fc.constantFrom("en", "ko"), (inputs, language) => {
      const [form, sheet] = [formOf(inputs, language), sheetResults(MODEL, inputs, language)];
      const situations = inputs.tables.parks.map((_, place) => situationOf(form, place));
      const now = situations.map(({ plan, rides }) => parkRow(plan, rides));
      expect(sheet.park.slice(1).map((row) => row.slice(1))).toEqual(
        now.map((row) => [
          row.capacity,
          row.feeLimit,
          row.threshold,
          row.campaignThreshold,
          row.canPay,
          row.guestsPerMonth,
          row.incomePerMonth,
        ]),
      );
      expect(sheet.forecast.slice(1).map((row) => row.slice(1))).toEqual(
        situations.flatMap(({ outlook }) =>
          outlook().rows.map(({ month, expected, low, high }) => [month, expected, low, high]),
        ),
      );
      const listed = sheet.plan.slice(1).filter(([, , , amount]) => amount !== "");
      const rowsOf = ({ steps }) =>
        steps.map(({ step, cost, objection }) => [step.week, cost, objection?.[language] ?? ""]);
      const shown = listed.map(([week, , , , cost, problem]) => [week, cost, problem]);
      if (inputs.settings.target !== "160") return expect(shown).toEqual(rowsOf(situations[0].bill()));
      expect(sheet.chance[0]).toEqual(situations.map(({ outlook }) => expect.closeTo(outlook().chance, 9)));
      const { kind, bill } = situations[0].cheapest();
      expect(shown).toEqual(kind === "plan" ? rowsOf(bill) : []);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 20), seed: 20 },
  );
});

test("the sheet prices the player's own steps, marks a refused one, and leaves out a running campaign", () => {
  const parks = [{ rating: "850", guests: "500", stay: "never", campaign: ["Free food"], campaignWeeks: "1" }];
  const actions = [
    { action: "campaign", what: "Free food", amount: "3" },
    { action: "campaign", what: "Park advert", amount: "1" },
    { week: "1", action: "hire", what: "handyman", amount: "1" },
  ];
  // The game asks $350 a week for the advert, and $50 a month for a handyman.
  for (const target of ["510", ""]) {
    expect(sheetResults(MODEL, inputsOf({ parks, actions }, { target, months: "1" })).plan.slice(1)).toEqual([
      [0, "wait", "", "", 0, ""],
      [0, "campaign", "Park advert", 1, 350, "The game sells a campaign for at least 2 weeks."],
      [1, "hire", "handyman", 1, 37.5, ""],
    ]);
  }
});

test("a Korean sheet has no TRUE or FALSE", () => {
  const { sections } = calculatePages(
    pagesOf(MODEL, formOf(withChanges(QUICK, "parks", 0, { difficult: "yes" }), "ko")),
    "ko",
  );
  const typed = sections.flatMap(({ cells = [] }) => cells.flat().map(({ value }) => value));
  const spilled = sections.flatMap(({ results }) => results.flatMap(({ cells }) => cells.flat()));
  expect([typed.includes("예"), [...typed, ...spilled].filter((cell) => typeof cell === "boolean")]).toEqual([
    true,
    [],
  ]);
});

test("with a second plan, the chart still has the planner's line and the target", () => {
  const two = withAdded(QUICK, "parks", { ...QUICK.tables.parks[0], name: "Other" });
  expect(sheetOf(MODEL, two).sheets[0].charts[0].series.map(({ name }) => name)).toEqual([
    "My park",
    "Other",
    "My park: With the plan",
    "Target",
  ]);
});

test("ten plans over 80 months are not refused by their own sheet", () => {
  const parks = Array.from({ length: 10 }, () => ({ rating: "150", guests: "20", stay: "2", noMarketing: "yes" }));
  const { forecast, chance, park } = sheetResults(MODEL, inputsOf({ parks }, { target: "5", months: "80" }));
  expect([forecast.length, chance[0].length, park.length]).toEqual([1 + 10 * 81, 10, 1 + 10]);
});

test("the first sheet has the chart of the park, the plan and the target, and each long table has its own", () => {
  const { sheets } = sheetOf(MODEL, QUICK);
  expect(sheets.map(({ name }) => name.replace("RCT2 - ", ""))).toEqual(
    "RCT2 Park Rides Steps Forecast Advice Rating Prices Now Threshold".split(" "),
  );
  expect(sheets[0].charts.map(({ series }) => series.map(({ isTarget }) => Boolean(isTarget)))).toEqual([
    [false, false, true],
  ]);
});

test("a park without money has its plan in words too, and no costs", () => {
  const { blocks } = sheetOf(MODEL, withChanges(QUICK, "parks", 0, { pricing: "none" })).sheets[0];
  expect(JSON.stringify(blocks)).toContain("Do this");
  expect(JSON.stringify(blocks)).not.toContain("Total");
});

test("advice too long for its column gets a row tall enough to wrap in", () => {
  const longName = { name: "The longest name that a ride could have", status: "closed" };
  const inputs = [0, 1, 2].reduce((changed, ride) => withChanges(changed, "rides", ride, longName), QUICK);
  const { tallRows, columnWidths } = sheetOf(MODEL, inputs).sheets.find(({ name }) => name.endsWith("Advice"));
  // Three names of 39 letters are over 800 pixels in any usual font: at least three lines, of 18 pixels each.
  expect(columnWidths[1]).toBeLessThanOrEqual(400);
  expect(Math.max(...tallRows.map(({ height }) => height))).toBeGreaterThanOrEqual(54);
});

test("names are written as values, and never into a formula", () => {
  const inputs = withChanges(withChanges(QUICK, "rides", 0, { name: "=7+7" }), "parks", 0, { name: "33-44" });
  const cells = cellsOf(sheetOf(MODEL, inputs).blocks);
  expect(cells.map(({ value }) => value)).toEqual(expect.arrayContaining(["=7+7", "33-44"]));
  expect(cells.filter(({ formula = "" }) => /7\+7|33-44/.test(formula))).toEqual([]);
  expect(cells.find(({ value }) => value === "broken").choices).toEqual([
    "open",
    "closed",
    "testing",
    "broken",
    "crashed",
  ]);
});

test("a part that the inputs cannot fill is left out, with the reason", () => {
  const { leftOut, blocks } = sheetOf(MODEL, withChanges(QUICK, "parks", 0, { guestCash: "" }));
  expect(leftOut).toEqual([expect.stringMatching(/^Best fee.*guest cash/)]);
  expect(JSON.stringify(blocks)).not.toContain("BESTFEE");
});

test("without a target, the sheet asks how many guests there will be, and has no GOALPROB", () => {
  const { leftOut, blocks } = sheetOf(MODEL, withSettings(QUICK, { target: "" }));
  expect([leftOut, cellsOf(blocks)[0].value]).toEqual([[], "How many guests will the park have?"]);
  expect(JSON.stringify(blocks)).not.toMatch(/GOALPROB/);
});

test("a question that may have no answer is caught, and one that the scenario rules out is not asked", () => {
  const formulasWith = (changes) => formulasOf(withChanges(QUICK, "parks", 0, changes));
  expect(formulasWith({ fee: "99" }).filter((formula) => /PLAN|BESTFEE|RATING/.test(formula))).toEqual(
    new Array(3).fill(expect.stringMatching(/^=IFNA\(/)),
  );
  expect(formulasWith({ pricing: "none" }).join()).not.toMatch(/BESTFEE|PRICES/);
});

test("the sheet spells out what the pane assumes, so that one plan's figure is not the other's", () => {
  const parks = [{ rating: "850" }, { rating: "850", feeLimit: "3", handymen: "0" }];
  const cells = cellsOf(sheetOf(MODEL, inputsOf({ parks }, { months: "1" })).sheets[1].blocks);
  const line = (label) => {
    const { row, column } = cells.find(({ value }) => value === label);
    return [1, 2].map((across) => cells.find((cell) => cell.row === row && cell.column === column + across).value);
  };
  expect(["Fee limit", "Min rating", "Handymen"].map(line)).toEqual([
    ["no limit", 3],
    [600, 600],
    ["unknown", 0],
  ]);
});
