import { MODEL } from "../../../taskpane/games/rct/model";
import { answerOf, headlineOf, inputsOf, seriesOf } from "../support";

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

  test.each(["plan", "forecast"])("the %s view asks for the stay that it lacks, and offers a usual one", (view) => {
    const { sentence, actions } = answerOf(MODEL, view, inputs);
    expect(sentence).toContain("stay");
    expect(actions[0].inputs.tables.parks[0]).toMatchObject({ stay: "42", staySpread: "3.5" });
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

  test.each([
    [{}, ["prices", "income", "campaigns"]],
    [{ pricing: "entry" }, ["income", "campaigns"]],
    [{ pricing: "rides", noMarketing: "yes" }, ["prices"]],
    [{ pricing: "none" }, []],
  ])("a scenario with %j has, of the views about money, only %j", (scenario, ids) => {
    const inputs = inputsOf({ parks: [{ ...park, ...scenario }] });
    const shown = MODEL.views.filter(({ when }) => when(inputs)).map(({ id }) => id);
    expect(shown.filter((id) => ["prices", "income", "campaigns"].includes(id))).toEqual(ids);
  });

  test("a pay-per-ride park is offered no entry vouchers, and gives free rides on its dearest open ride", () => {
    const priced = [
      { type: "Giga Coaster", price: "3" },
      { type: "Merry-Go-Round", price: "1" },
      { type: "Food Stall", price: "9" },
    ];
    const tableWith = (rides) =>
      answerOf(MODEL, "campaigns", inputsOf({ parks: [{ ...park, pricing: "rides" }], rides })).table;
    // From $3 the vouchers send 300 ÷ 16 guests a week, and below it an eighth of that.
    expect(
      tableWith(priced)
        .map(([name, guests]) => [name, guests])
        .slice(1),
    ).toEqual([
      ["Free ride", "18.8"],
      ["Free food", "12.5"],
      ["Ride advert", "12.5"],
      ["Park advert", "15.6"],
    ]);
    expect(tableWith([{ ...priced[0], status: "closed" }, ...priced.slice(1)])).toContainEqual([
      "Free ride",
      "2.3",
      "$50.00",
    ]);
  });

  test("a ride's price comes with the dates on which to change it", () => {
    // Worth $5.40 from 13 months, so $1 more until then, and three quarters of it, $4.10, from 40.
    const coaster = { type: "Giga Coaster", excitement: "7", intensity: "6", nausea: "3", age: "10" };
    const rowFor = (plan, settings) =>
      answerOf(MODEL, "prices", inputsOf({ parks: [plan], rides: [coaster, { type: "Toilets" }] }, settings))
        .table.slice(1)
        .flat()
        .map((cell) => cell.replaceAll("\u00a0", " "));
    expect(rowFor(park, { year: "2", month: "September", day: "17" })).toEqual([
      "Giga Coaster",
      "$12.80",
      "1 Apr, year 3: $10.80; 1 Jul, year 6: $8.20",
    ]);
    // Those who paid to enter accept twice a quarter of the value.
    expect(rowFor({ ...park, fee: "5" })).toEqual(["Giga Coaster", "$3.20", "In 3 months: $2.60; In 30 months: $2.00"]);
  });
});
