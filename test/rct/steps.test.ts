import { readTables } from "../../src/rct/formulas/tables";
import { billOf } from "../../src/rct/formulas/steps";
import { tableOf } from "./reference";

const RIDES = tableOf({ type: "Toilets" });

function bill(park, ...steps) {
  const { plans, ridesTable, stepsOf } = readTables(tableOf({ rating: 700, ...park }), RIDES, tableOf(...steps));
  return billOf(plans.slots[0], ridesTable, stepsOf(plans.slots[0]), 8);
}

const campaign = (what, week, amount) => ({ week, action: "campaign", what, amount });
const build = (what, week = 0) => ({ week, action: "build", what, amount: 1 });

const STEPS = [
  build("Twist"),
  { week: 0, action: "path", amount: 10 },
  { week: 0, action: "hire", what: "mechanic", amount: 2 },
  campaign("Park advert", 0, 8),
  campaign("Free entry", 6, 26),
  build("Food Stall", 9),
];

test("a bill parts what is due now from the dearest month", () => {
  const { steps, total, dueNow, mostInAMonth } = bill({}, ...STEPS);
  expect(steps.map(({ cost }) => cost)).toEqual([360, 120, 2 * 80 * 8, 8 * 350, 26 * 50, 300]);
  expect(steps.map(({ mustRenew }) => mustRenew)).toEqual([false, false, false, true, true, false]);
  // The dearest four weeks are 4 to 7: the advert, two weeks of vouchers, and wages.
  expect([total, dueNow, mostInAMonth]).toEqual([6_160, 360 + 120 + 4 * 350, 4 * 350 + 2 * 50 + 160]);
});

test("nothing is paid in a park without money, or for a campaign that is running", () => {
  expect(bill({ pricing: "none" }, ...STEPS)).toMatchObject({ total: 0, dueNow: 0, mostInAMonth: 0 });
  const running = bill({ campaign: "Free food", "campaign weeks": 1 }, campaign("Free food", 0, 1));
  expect(running.steps).toMatchObject([{ cost: 0, isRunning: true, objection: undefined }]);
});

test.each([
  [{ buildable: "Maze" }, [build("Twist")], "not researched"],
  [{}, [build("Giga Coaster")], undefined],
  [{}, [campaign("Park advert", 0, 1)], "at least 2 weeks"],
  [{}, [campaign("Park advert", 0, 4), campaign("Park advert", 3, 4)], "still running"],
  [{}, [campaign("Park advert", 0, 4), campaign("Park advert", 4, 4)], undefined],
  [{}, [build("Drink Stall", 3), campaign("Free food", 2, 2)], "Stall"],
  [{}, [build("Drink Stall", 2), campaign("Free food", 2, 2)], undefined],
  [{}, [campaign("Ride advert", 0, 2)], "open ride"],
  [{ "no marketing": true }, [campaign("Park advert", 0, 2)], "forbids"],
  [{ pricing: "rides" }, [{ action: "fee", amount: 5 }], "cannot charge"],
  [{ rules: "classic" }, [{ action: "fee", amount: 101 }], "no fee that high"],
])("in a park with %j the objection to %j is: %s", (park, steps, words) => {
  const objections = bill(park, ...steps).steps.flatMap(({ objection }) => objection?.en ?? []);
  expect(objections).toEqual(words ? [expect.stringContaining(words)] : []);
});
