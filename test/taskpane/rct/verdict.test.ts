import { MODEL } from "../../../taskpane/games/rct/model";
import { roughChance } from "../../../taskpane/games/rct/words";
import { answerOf, formOf, headlineOf, inputsOf, refusalOf } from "../support";

// A rating of 850 sends 175 guests a month while there is room, and these rides have room for 1,200.
const PARK = { name: "P", rating: "850", guests: "100", stay: "never" };
const RIDES = [{ type: "Giga Coaster", count: "10", value: "10" }];

const verdictOf = (changes, settings, tables = {}) =>
  headlineOf(MODEL, inputsOf({ parks: [{ ...PARK, ...changes }], rides: RIDES, ...tables }, settings));

test.each([
  // 100 + 4 × 175 = 800, with a standard deviation of 26, so that 9 in 10 lie within 43 of it.
  ["700", "P is on course to win: the chance is over 90%."],
  ["785", "P will probably win: the chance is about 70%."],
  ["800", "P could win or lose: the chance is about 50%."],
  ["823", "P will probably lose: the chance is about 20%."],
  ["900", "P is on course to lose: the chance is under 10%."],
])("with a target of %s: %s", (target, words) => {
  expect(verdictOf({}, { target, months: "4" })).toContain(
    `${words} It needs ${target} guests in 4 months, with a rating of 600. Expect about 800 guests (likely 760 to 840).`,
  );
});

test("a mean that seems to contradict the verdict is explained", () => {
  // Nobody can pay, so 1,000 × exp(−8 ÷ stay) are left. Integrated over the stay, a median of 2 gives a mean of 143
  // and a 32% chance of 120; one of 150 gives a mean of 894 and a 69% chance of 900.
  const closed = { guests: "1000", guestCash: "10", fee: "90", staySpread: "4" };
  expect(verdictOf({ ...closed, stay: "2" }, { target: "120" })).toMatch(/probably lose.*very good outcomes lift/);
  expect(verdictOf({ ...closed, stay: "150" }, { target: "900" })).toMatch(/probably win.*very bad outcomes lower/);
  expect(verdictOf({ ...closed, stay: "150" }, { target: "500" })).not.toMatch(/outcomes/);
});

test("a chance is never a certainty, nor finer than a tenth", () => {
  expect([0, 0.14, 0.86, 1].map((chance) => roughChance(chance, (en) => en))).toEqual([
    "under 10%",
    "about 10%",
    "about 90%",
    "over 90%",
  ]);
});

test("without a target it looks a year ahead, and offers one", () => {
  // Room for 1,200 lasts 6.3 months, and the other 1.7 bring 44 each.
  expect(verdictOf({}, {})).toMatch(/^In 8 months P should have about 1,2[78]0 guests \(likely/);
  const { actions } = answerOf(MODEL, "plan", inputsOf({ parks: [PARK], rides: RIDES }));
  expect([actions.at(-1).label, actions.at(-1).inputs.settings]).toEqual(["Aim for 1,500 guests", { target: "1500" }]);
});

test("a blank that the verdict rests on is named, and so is a park without handymen", () => {
  expect(verdictOf({ stay: "" }, { months: "1" })).toMatch(/taken to stay 9 months/);
  expect(verdictOf({ stay: "9", handymen: "0" }, { months: "1" })).toMatch(/With no handymen/);
  expect(verdictOf({ stay: "9", handymen: "" }, { months: "1" })).not.toMatch(/handymen|taken to stay/);
});

test("a copied verdict has the figures that decide it", () => {
  const form = formOf(inputsOf({ parks: [{ ...PARK, stay: "12" }], rides: RIDES }));
  expect(MODEL.deciders(form)).toEqual(["guests 100", "rating 850", "capacity 1,200", "stay 12 months"]);
});

describe("the objective's rating", () => {
  const [poor, target] = [{ rating: "400", guests: "600" }, { target: "650" }];

  test("is 600 unless the player says otherwise", () => {
    expect(verdictOf(poor, target)).toMatch(
      /^P will lose as it stands: its rating is only 400\. It needs .* a rating of 600\./,
    );
    expect(verdictOf({ ...poor, stay: "" }, target)).toMatch(/rating is only 400/);
    expect(verdictOf({ ...poor, minRating: "0" }, target)).toMatch(/on course to win/);
  });

  test("may be reached by a step", () => {
    const actions = [{ week: "4", action: "rating", amount: "600" }];
    expect(verdictOf(poor, target, { actions })).toMatch(
      /^P, with your steps, is on course to win.*only once the rating is 600/,
    );
  });
});

test.each([
  // Guests carry $20, $30, $40 or $50.
  ["60", "Nobody can pay the fee of $60: lower it."],
  ["35.5", "50% of guests cannot pay the fee of $35.50."],
])("a fee of $%s that turns guests away is named", (fee, words) => {
  expect(verdictOf({ guestCash: "30", fee }, {})).toContain(words);
});

describe("rides without ratings", () => {
  const emptied = { excitement: "", intensity: "", nausea: "", age: "" };

  test.each([[{}], [emptied], [{ ...emptied, age: "5" }]])("give a capacity and no fee limit (%j)", (typed) => {
    const inputs = inputsOf({ parks: [{ ...PARK, fee: "10" }], rides: [{ type: "Giga Coaster", ...typed }] });
    expect(headlineOf(MODEL, inputs)).toMatch(/^P has a capacity of 120\. Its fee limit is unknown/);
    expect(refusalOf(() => answerOf(MODEL, "steps", inputs))).toMatch(/unknown until the rides have their ratings/);
  });

  test("are named as the cause where they put the fee over the limit", () => {
    const rides = [{ type: "Giga Coaster" }, { type: "Merry-Go-Round", value: "2" }];
    expect(verdictOf({ fee: "4.1" }, {}, { rides })).toMatch(/marked rides count as worthless/);
    expect(verdictOf({ fee: "4" }, {}, { rides })).not.toMatch(/marked/);
  });
});

test("an empty start keeps nothing of the example, and has no answers until it has a park", () => {
  const empty = MODEL.empty("en", MODEL.example("en"));
  expect([Object.values(empty.tables).flat(), empty.settings]).toEqual([[{}], {}]);
  expect(refusalOf(() => headlineOf(MODEL, empty))).toMatch(/Open a saved game/);
  expect(MODEL.views.filter(({ when }) => when(empty))).toEqual([]);
});
