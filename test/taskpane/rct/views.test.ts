import { MODEL } from "../../../taskpane/games/rct/model";
import { withAdded, withChanges } from "../../../taskpane/state/inputs";
import { answerOf, headlineOf, inputsOf, seriesOf } from "../support";

describe("a small park", () => {
  const inputs = inputsOf({
    parks: [{ rating: "850", guests: "50", fee: "5", guestCash: "30" }],
    rides: [{ type: "Giga Coaster", value: "5" }],
  });

  test("shows only the steps that change its threshold", () => {
    // A threshold of 700 is 700 ÷ 65,536 × 16,384 = 175 guests a month, and a quarter of that one guest past capacity.
    const [within, past] = ["120", "121"].map((guests) =>
      answerOf(MODEL, "steps", withChanges(inputs, "parks", 0, { guests })),
    );
    expect([within.charts[0].categories, past.charts[0].categories]).toEqual([["Rating"], ["Rating", "Over capacity"]]);
    expect(within.sentence + past.sentence).toMatch(/175 get in.*43\.8 get in/);
  });

  test("income peaks at the fee limit of twice the ride's value", () => {
    expect(seriesOf(answerOf(MODEL, "income", inputs))["Best fee"]).toEqual([[10, 1750]]);
  });

  test("gains what the advice said from trying the rides, though it has no stay", () => {
    const advice = answerOf(MODEL, "plan", inputs);
    const said = Number(advice.table.find(([step]) => /capacity/.test(step))[1].replace(",", ""));
    const tried = seriesOf(
      answerOf(MODEL, "plan", advice.actions.find(({ label }) => label === "Try the rides").inputs),
    );
    expect(said).toBeGreaterThan(100);
    expect(tried["With your steps"].at(-1)[1] - tried["As it is"].at(-1)[1]).toBeCloseTo(said, 0);
  });

  test("has one forecast chart until it has a second plan", () => {
    const idsIn = (form) => MODEL.views.filter(({ when }) => when(form)).map(({ id }) => id);
    expect(idsIn(inputs).slice(0, 5)).toEqual(["plan", "budget", "rating", "prices", "steps"]);
    expect(idsIn(withAdded(inputs, "parks", { rating: "1" }))).toContain("forecast");
  });

  // A Merry-Go-Round costs $460, and four weeks of the Park advert $1,400. The gate takes 175 × $5 = $875 a month.
  const ride = { action: "build", what: "Merry-Go-Round", amount: "1" };
  const later = (what) => ({ week: "4", action: "campaign", what, amount: "12" });
  test.each([
    ["400", later("Free food"), "$200", "Not yet: you must earn or borrow $60 for today's steps."],
    ["460", later("Free food"), "$200", "Yes: you can pay what is due now, and the gate takes more"],
    ["460", later("Park advert"), "$1,400", "must then find up to $525 a month."],
    ["", later("Free food"), "$200", "Type your cash"],
  ])("with $%s, sets a ride against its cash and a campaign against its gate", (cash, campaign, month, words) => {
    const form = { ...inputs, tables: { ...inputs.tables, actions: [ride, campaign] } };
    const { sentence, table } = answerOf(MODEL, "budget", withChanges(form, "parks", 0, { cash }));
    expect(sentence).toContain(words);
    expect([table[1][1], ...table[2].slice(1)]).toEqual(["$460", month, "$875"]);
  });
});

describe("the rating", () => {
  // Guests give 1,300 ÷ 13 = 100, and 650 happy ones 300. The ride gives 2 × 90 for uptime, 100 for a perfect balance
  // and (46 + 65) ÷ 10 = 11 for amount. Litter takes 120.
  const rides = [
    { name: "Whirl", type: "Twist", excitement: "3.68", intensity: "5.2", nausea: "1", age: "0", downtime: "10" },
  ];
  const ratingOf = (changes) =>
    answerOf(
      MODEL,
      "rating",
      inputsOf({ parks: [{ rating: "571", guests: "1300", happyGuests: "650", litter: "30", ...changes }], rides }),
    );

  test("has a bar and a remedy for each loss, the largest first", () => {
    const answer = ratingOf({});
    expect(answer.charts[0].categories).toEqual(["Happy guests", "Amount", "Litter", "Guests", "Uptime"]);
    expect(seriesOf(answer)["Points lost"].map(({ value }) => value)).toEqual([200, 189, 120, 53, 20]);
    expect(answer.table.at(-1)[2]).toContain("Whirl is down the most (10%)");
  });

  test("says where its parts do not explain it, or are not known", () => {
    expect(ratingOf({ rating: "999" }).sentence).toContain("do not explain it: they add up to 571");
    for (const guests of ["1300", ""]) expect(ratingOf({ guests, happyGuests: "" }).sentence).toMatch(/^Open a saved/);
  });
});

test("ride prices come with the most room first, and one that is too dear is named", () => {
  // Guests pay twice a ride's value.
  const rides = [
    ["A", "2", "5"],
    ["B", "5", "2"],
    ["C", "3", "1"],
  ].map(([name, value, price]) => ({ name, type: "Twist", value, price }));
  const { sentence, table, marks } = answerOf(MODEL, "prices", inputsOf({ parks: [{ rating: "850" }], rides }));
  expect(table.slice(1).map((row) => row.slice(0, 4))).toEqual([
    ["B", "$2.00", "$10.00", "$8.00"],
    ["C", "$1.00", "$6.00", "$5.00"],
    ["A", "$5.00", "$4.00", "-$1.00"],
  ]);
  expect([sentence, marks]).toEqual([
    expect.stringMatching(/price of A: lower it.*2 of 3 .*\$16\.00.*\$3\.00/),
    { 3: "bad" },
  ]);
});

describe("corners", () => {
  const park = { name: "P", rating: "850" };
  const rides = [{ type: "Giga Coaster", value: "50" }];
  const curveOf = (view, name, plan) =>
    new Map(seriesOf(answerOf(MODEL, view, inputsOf({ parks: [plan], rides })))[name]);

  test("the cliff past which the richest cannot pay even half is upright", () => {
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
    expect(answerOf(MODEL, "steps", inputsOf({ parks, rides })).sentence).toMatch(/ 0\.19 get in/);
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

  test("a ride's price comes with the date on which to change it", () => {
    // Worth $5.40 from 13 months, so $1 more until then.
    const coaster = { type: "Giga Coaster", excitement: "7", intensity: "6", nausea: "3", age: "10" };
    const rowFor = (plan, settings) =>
      answerOf(MODEL, "prices", inputsOf({ parks: [plan], rides: [coaster, { type: "Toilets" }] }, settings))
        .table.slice(1)
        .flat()
        .map((cell) => cell.replaceAll("\u00a0", " "));
    expect(rowFor(park, { year: "2", month: "September", day: "17" })).toEqual([
      "Giga Coaster",
      "$0.00",
      "$12.80",
      "$12.80",
      "1 Apr, year 3: $10.80",
    ]);
    // Those who paid to enter accept twice a quarter of the value.
    expect(rowFor({ ...park, fee: "5" })).toEqual(["Giga Coaster", "$0.00", "$3.20", "$3.20", "In 3 months: $2.60"]);
  });
});
