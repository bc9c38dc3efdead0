import { brief } from "../../taskpane/charts/heat-map";
import { noticeOfSave } from "../../taskpane/games/rct/imported";
import { answerOf, askingOf, ELSWORD, inputsOf, MEDIEVAL, ROLLERCOASTER, seriesOf } from "./support";

const headlineOf = (game, tables) => game.headline(askingOf(game, inputsOf(tables)));

describe("Elsword", () => {
  // With no stats, a hit averages attack × skill.
  const build = (name, fields = {}) => ({ name, attack: "1000", ...fields });

  test("names are short, and no two are alike", () => {
    const long = "Rune Slayer with the full Elrianode set";
    const builds = ["A", "A", "A (2)", `${long}, old`, `${long}, new`].map((name) => build(name));
    expect(askingOf(ELSWORD, inputsOf({ builds })).names("builds")).toEqual([
      "A",
      "A (3)",
      "A (2)",
      "Rune Slayer with the full Elria…",
      "Rune Slayer with the full Elria… (2)",
    ]);
  });

  test("nothing has a lead over no damage", async () => {
    const builds = [build("A"), build("Z", { targetReduction: "100" })];
    expect(await headlineOf(ELSWORD, { builds })).toBe("A deals 1,000 a hit, and Z nothing.");
    expect((await answerOf(ELSWORD, "skill", inputsOf({ builds }))).charts).toHaveLength(1);
  });

  test("a crossover that no skill reaches is not offered", async () => {
    // (0.5625 × 0.8 ÷ 0.005) ^ (1 ÷ 0.35) is a skill of 38 million percent.
    const builds = [build("A", { critical: "1" }), build("B", { additional: "80" })];
    expect((await answerOf(ELSWORD, "skill", inputsOf({ builds }))).sentence).toBe(
      "B wins at every skill up to 9,999%.",
    );
  });

  test("a verdict names the two builds that it is about, and owns that their skills differ", async () => {
    const builds = [
      build("A", { skill: "300" }),
      build("B", { critical: "50" }),
      build("C", { additional: "80", skill: "50" }),
    ];
    expect(await answerOf(ELSWORD, "skill", inputsOf({ builds }))).toMatchObject({
      sentence: expect.stringMatching(/^Between A and B: B always wins/),
      footnote: expect.stringContaining("differ"),
    });
  });

  test("a weak build does not blur a strong one's kill chance", async () => {
    // At 100% Maximize every hit is 1.55 × attack: 1,550 × 20 is the HP exactly, and the weak build needs 500 hits.
    const builds = [build("A", { maximize: "100" }), build("B", { maximize: "100", attack: "40" })];
    const chances = new Map(seriesOf(await answerOf(ELSWORD, "kills", inputsOf({ builds }, { hp: "31000" }))).A);
    expect([chances.get(19), chances.get(20)]).toEqual([0, 1]);
  });

  test("a stat past its cap is named, since it has no dot", async () => {
    const inputs = inputsOf({ builds: [build("A", { critical: "150" })] });
    expect((await answerOf(ELSWORD, "diminishing", inputs)).footnote).toMatch(/– A: Critical\.$/);
  });

  test("a modifier that the form would refuse cannot be applied", async () => {
    const answer = await answerOf(ELSWORD, "modifier", inputsOf({ builds: [build("A")] }, { observed: "11000" }));
    expect([answer.sentence, answer.actions]).toEqual([expect.stringContaining("modifier of 11 "), undefined]);
  });
});

describe("Medieval", () => {
  test("the heat map names those whose value is unknown", async () => {
    const inputs = inputsOf({ soldiers: [{ unit: "Spearmen" }, { name: "Mine" }] }, { measure: "value" });
    expect((await answerOf(MEDIEVAL, "matchups", inputs)).sentence).toMatch(/: Mine\.$/);
  });

  test("a cell never rounds to nothing or to a certainty", () => {
    expect([0, 0.004, 0.5, 0.996, 1].map((chance) => brief(chance, "chance"))).toEqual([
      "0%",
      "<1%",
      "50%",
      ">99%",
      "100%",
    ]);
    expect(brief(0.0004, "precise")).toBe("<0.1");
  });
});

describe("RollerCoaster", () => {
  const park = { name: "P", rating: "850" };
  const rides = [{ type: "Giga Coaster", value: "50" }];
  const curveOf = async (view, name, plan) =>
    new Map(seriesOf(await answerOf(ROLLERCOASTER, view, inputsOf({ parks: [plan], rides })))[name]);

  test("the crowd's cliff is upright", async () => {
    // 700 ÷ 4 is 175 over capacity, and 43 past 7,000 guests. A month brings a quarter of the threshold.
    const arrivals = await curveOf("arrivals", "Guests per month", { ...park, guests: "8000" });
    expect([arrivals.get(7000), arrivals.get(7001)]).toEqual([43.75, 10.75]);
  });

  test("so is the fee past which the richest cannot pay even half", async () => {
    // The richest quarter carry $25, and half of $50.10 rounds down to that. Vouchers send 200 ÷ 4 guests a month.
    const income = await curveOf("income", "Fee income per month", {
      ...park,
      guestCash: "5",
      campaign: ["Half-price entry"],
    });
    expect([income.get(50.1), income.get(50.2)]).toEqual([(50 / 4) * 25, 0]);
  });

  test("a park that draws nobody has no best fee", async () => {
    const parks = [{ ...park, guests: "500", difficult: "yes", guestCash: "30" }];
    const answer = await answerOf(ROLLERCOASTER, "income", inputsOf({ parks, rides }));
    expect([answer.sentence, seriesOf(answer)["Best fee"]]).toEqual([expect.stringMatching(/^No fee/), undefined]);
  });

  test("a missing limit is called unlimited or unknown", async () => {
    const sentenceOf = async (rides) =>
      (await answerOf(ROLLERCOASTER, "steps", inputsOf({ parks: [park], rides }))).sentence;
    expect(await headlineOf(ROLLERCOASTER, { parks: [park], rides: [] })).toMatch(/capacity counts as unlimited/);
    expect(await sentenceOf([])).toMatch(/^Capacity is unlimited and the fee limit unlimited\./);
    expect(await sentenceOf([{ type: "Giga Coaster" }])).toMatch(/^Capacity is 120 and the fee limit unknown\./);
  });

  test("a trickle of guests is not rounded to nobody", async () => {
    // Over capacity and over the $100 limit, 50 falls to 3: 0.75 guests a month, of whom a quarter can pay.
    const parks = [{ name: "P", rating: "0", guests: "200", fee: "101", guestCash: "90" }];
    expect(await headlineOf(ROLLERCOASTER, { parks, rides })).toMatch(/^P gets 0\.19 new guests/);
  });

  test("a long action breaks off after its first sentence", async () => {
    const parks = [{ ...park, guests: "1100", difficult: "yes" }];
    const carousels = [{ type: "Merry-Go-Round", count: "30" }];
    expect(await headlineOf(ROLLERCOASTER, { parks, rides: carousels })).toMatch(/: Add 100 capacity…$/);
  });

  test.each([
    [true, "has passed"],
    [false, "is less than a month away"],
  ])("a saved game tells a past deadline from a near one", (isPast, words) => {
    const saved = { name: "P", rides: [[""]], warnings: [], objective: { guests: 1, monthsLeft: 0, isPast } };
    expect(noticeOfSave(saved).details[0].en).toContain(words);
  });
});
