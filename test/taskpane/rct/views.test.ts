import { noticeOfSave } from "../../../taskpane/games/rct/imported";
import { MODEL } from "../../../taskpane/games/rct/model";
import { answerOf, headlineOf, inputsOf, refusalOf, seriesOf } from "../support";

describe("a small park", () => {
  const inputs = inputsOf({
    parks: [{ rating: "850", guests: "50", fee: "5", guestCash: "30" }],
    rides: [{ type: "Giga Coaster", value: "5" }],
  });

  test("arrivals fall to a quarter one guest past capacity", () => {
    // A threshold of 700 is 700 ÷ 65,536 × 16,384 = 175 guests a month.
    const arrivals = new Map(seriesOf(answerOf(MODEL, "arrivals", inputs))["Guests per month"]);
    expect([arrivals.get(120), arrivals.get(121)]).toEqual([175, 43.75]);
  });

  test("income peaks at the fee limit of twice the ride's value", () => {
    expect(seriesOf(answerOf(MODEL, "income", inputs))["Best fee"]).toEqual([[10, 1750]]);
  });

  test("a forecast asks for the stay that it lacks", () => {
    expect(refusalOf(() => answerOf(MODEL, "forecast", inputs))).toContain("stay");
  });
});

describe("corners", () => {
  const park = { name: "P", rating: "850" };
  const rides = [{ type: "Giga Coaster", value: "50" }];
  const curveOf = (view, name, plan) =>
    new Map(seriesOf(answerOf(MODEL, view, inputsOf({ parks: [plan], rides })))[name]);

  test("the crowd's cliff is upright", () => {
    // 700 ÷ 4 is 175 over capacity, and 43 past 7,000 guests. A month brings a quarter of the threshold.
    const arrivals = curveOf("arrivals", "Guests per month", { ...park, guests: "8000" });
    expect([arrivals.get(7000), arrivals.get(7001)]).toEqual([43.75, 10.75]);
  });

  test("so is the fee past which the richest cannot pay even half", () => {
    // The richest quarter carry $25, and half of $50.10 rounds down to that. Vouchers send 200 ÷ 4 guests a month.
    const income = curveOf("income", "Fee income per month", {
      ...park,
      guestCash: "5",
      campaign: ["Half-price entry"],
    });
    expect([income.get(50.1), income.get(50.2)]).toEqual([(50 / 4) * 25, 0]);
  });

  test("a park that draws nobody has no best fee", () => {
    const parks = [{ ...park, guests: "500", difficult: "yes", guestCash: "30" }];
    const answer = answerOf(MODEL, "income", inputsOf({ parks, rides }));
    expect([answer.sentence, seriesOf(answer)["Best fee"]]).toEqual([expect.stringMatching(/^No fee/), undefined]);
  });

  test("a missing limit is called unlimited or unknown", () => {
    const sentenceOf = (rides) => answerOf(MODEL, "steps", inputsOf({ parks: [park], rides })).sentence;
    expect(headlineOf(MODEL, inputsOf({ parks: [park], rides: [] }))).toMatch(/capacity counts as unlimited/);
    expect(sentenceOf([])).toMatch(/^Capacity is unlimited and the fee limit unlimited\./);
    expect(sentenceOf([{ type: "Giga Coaster" }])).toMatch(/^Capacity is 120 and the fee limit unknown\./);
  });

  test("a trickle of guests is not rounded to nobody", () => {
    // Over capacity and over the $100 limit, 50 falls to 3: 0.75 guests a month, of whom a quarter can pay.
    const parks = [{ name: "P", rating: "0", guests: "200", fee: "101", guestCash: "90" }];
    expect(headlineOf(MODEL, inputsOf({ parks, rides }))).toMatch(/^P gets 0\.19 new guests/);
  });

  test("a long action breaks off after its first sentence", () => {
    const parks = [{ ...park, guests: "1100", difficult: "yes" }];
    const carousels = [{ type: "Merry-Go-Round", count: "30" }];
    expect(headlineOf(MODEL, inputsOf({ parks, rides: carousels }))).toMatch(/: Add 100 capacity…$/);
  });

  test.each([
    [true, "has passed"],
    [false, "is less than a month away"],
  ])("a saved game tells a past deadline from a near one", (isPast, words) => {
    const saved = { name: "P", rides: [[""]], warnings: [], objective: { guests: 1, monthsLeft: 0, isPast } };
    expect(noticeOfSave(saved).details[0].en).toContain(words);
  });
});
