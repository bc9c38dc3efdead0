import fc from "fast-check";
import * as RCT from "../../src/rct/formulas";
import { rowsOf, run, value } from "../support/formulas";
import { CAMPAIGN_NAMES, RULES, tableOf } from "./reference";
import { faultsOf, hasCheaperPlan, priceOf, ridesTable, trueCostOf, TYPES, upkeepMissing } from "./reference-plan";

/** FUZZ_RUNS lengthens these. */
const runs = (usual) => ({ numRuns: Number(process.env.FUZZ_RUNS ?? usual) });
const whole = (min, max) => fc.integer({ min, max });

const smallPark = fc.record({
  rating: whole(300, 900),
  guests: whole(20, 200),
  capacity: whole(20, 250),
  stay: fc.constantFrom(2, 8, 40, "never"),
  "stay spread": fc.constant(1),
  difficult: fc.boolean(),
  pricing: fc.constantFrom("both", "both", "entry", "rides"),
  fee: fc.constantFrom(0, 0, 1, 5, 30, 45),
  "fee limit": fc.constant(60),
  "guest cash": fc.constant(40),
  "ride price": fc.constantFrom(0, 3),
  rules: fc.constantFrom(...RULES),
  handymen: fc.constantFrom("unknown", 1, 9),
  mechanics: fc.constantFrom("unknown", 0, 1),
  "path tiles": fc.constantFrom(0, 20, 500),
  buildable: fc.subarray(TYPES, { minLength: 1, maxLength: 3 }),
});

const someRides = fc.option(
  fc.array(
    fc.record({
      type: fc.constantFrom("Twist", "Twist", "Food Stall", "Toilets"),
      status: fc.constantFrom("open", "open", "closed"),
      price: fc.constantFrom(0, 2),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  { freq: 3 },
);

/** A target so many guests past what the park is expected to have, and its plan, unless there is none. */
function planned(park, given, weeks, extra, confidence, mostOfType) {
  const rides = given?.map((ride) => ({ ...ride, excitement: ride.type === "Twist" ? 2 : 0 }));
  const tables = [tableOf(park), ridesTable(rides)];
  const target = Math.round(rowsOf(RCT.FORECAST, ...tables, weeks / 4).at(-1).Expected + extra);
  const grid = run(RCT.PLAN, [...tables, target, weeks / 4, confidence, mostOfType]);
  const steps = grid.slice(1).map(([week, action, what, amount]) => ({ week, action, what, amount }));
  const job = { park, rides, target, weeks, mostOfType };
  return { job, tables, grid, steps: grid[0][0].error === "#N/A" ? undefined : steps };
}

test("any plan keeps the park fit, takes only steps that the game offers, and reaches its confidence in GOALPROB", () => {
  const more = fc.record({
    "stay spread": fc.constantFrom(1, 1, 1, 2),
    "min rating": fc.constantFrom(0, 700),
    handymen: fc.constantFrom("unknown", 0, 1),
    "no marketing": fc.constantFrom(false, false, false, true),
    campaign: fc.subarray(CAMPAIGN_NAMES, { maxLength: 2 }),
    "campaign weeks": whole(1, 9),
  });
  const request = fc.tuple(whole(1, 14), whole(1, 25), fc.constantFrom(0.3, 0.8, 0.99));
  const seen = new Set();
  fc.assert(
    fc.property(smallPark, more, someRides, request, (small, extras, rides, [weeks, perWeek, confidence]) => {
      const { job, tables, grid, steps } = planned({ ...small, ...extras }, rides, weeks, perWeek * weeks, confidence);
      fc.pre(steps && steps[0].action !== "wait");
      expect(value(RCT.GOALPROB, ...tables, job.target, weeks / 4, grid)).toBeGreaterThanOrEqual(confidence);
      expect(steps.flatMap((step) => faultsOf(job, steps, step))).toEqual([]);
      expect(upkeepMissing(job, steps)).toEqual([]);
      expect(grid.slice(1).map((row) => row[4])).toEqual(steps.map((step) => priceOf(job, step)));
      for (const { action } of steps) seen.add(action);
    }),
    runs(40),
  );
  expect([...seen].sort()).toEqual(["build", "campaign", "fee", "hire", "path", "rating"]);
});

test("a small park's plan costs at most 5% more than a search of every plan finds, with the gate money given up", () => {
  let compared = 0;
  fc.assert(
    fc.property(smallPark, someRides, whole(2, 4), whole(1, 22), (park, rides, weeks, perWeek) => {
      const { job, steps } = planned(park, rides, weeks, perWeek * weeks, 0.8, 2);
      fc.pre(steps?.[0].action !== "wait");
      // The vouchers' floors, each purse below the fee, and a raise that leaves the poorest guest $20.
      const isPriced = job.rides?.some(({ status, excitement, price }) => status === "open" && excitement && price);
      const fees = [4, 6, ...[30, 40].filter((purse) => purse < park.fee), ...(isPriced ? [] : [10])];
      const cost = steps ? trueCostOf(job, steps) : Infinity;
      expect(hasCheaperPlan(job, fees, cost / 1.05)).toBe(false);
      if (!steps) return;
      // The search can succeed: it finds a plan as cheap.
      if (compared++ < 5) expect(hasCheaperPlan(job, fees, cost + 1)).toBe(true);
    }),
    runs(20),
  );
  expect(compared).toBeGreaterThan(9);
});
