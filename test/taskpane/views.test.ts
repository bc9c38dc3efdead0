import { tableOfChart } from "../../taskpane/charts/chart";
import { withChanges, withRecords, withSettings } from "../../taskpane/state/inputs";
import { answerOf, askingOf, ELSWORD, GAMES, inputsOf, MEDIEVAL, ROLLERCOASTER, seriesOf } from "./support";

describe.each(GAMES.map((game) => [game.id, game]))("every view of %s", (_, game) => {
  const [key, { least }] = Object.entries(game.tables)[0];
  const fewest = withRecords(game.example("en"), key, game.example("en").tables[key].slice(0, least));

  test.each([
    ["its example in English", game.example("en"), "en"],
    ["its example in Korean", game.example("ko"), "ko"],
    ["as few records as it takes", fewest, "en"],
  ])("answers for %s, with no gap or stray word", async (_, inputs, language) => {
    for (const view of game.views) {
      const { sentence, footnote, table = [], charts = [] } = await answerOf(game, view.id, inputs, language);
      const words = [
        sentence,
        footnote,
        ...table.flat(),
        ...charts.flatMap((chart) => [chart.title, ...tableOfChart(chart).flat()]),
      ].join(" | ");
      expect(`${view.id}: ${words}`).toMatch(/\d/);
      expect(`${view.id}: ${words}`).not.toMatch(/NaN|undefined|Infinity|\[object|\| – /);
      if (language === "ko") expect(`${view.id}: ${words}`).not.toMatch(/: .*\b[A-Za-z]{4,}\b/);
    }
  });
});

describe("Elsword", () => {
  // With no Maximize the mean roll is 1, so a hit is attack × skill × (1 + critical ÷ 2) + 0.5625 × attack × additional × skill^0.65.
  const builds = [
    { name: "Crit", attack: "1000", skill: "100", critical: "100" },
    { name: "Add", attack: "1000", skill: "100", additional: "100" },
  ];

  test("says which build is stronger, and from which skill the other is", async () => {
    const inputs = inputsOf({ builds });
    expect(await ELSWORD.headline(askingOf(ELSWORD, inputs))).toMatch(
      /^Add is 4\.17% stronger than Crit: 1,56[23] a hit against 1,500\.$/,
    );
    const answer = await answerOf(ELSWORD, "skill", inputs);
    const crossover = (0.5625 / 0.5) ** (1 / 0.35);
    expect(seriesOf(answer).Crossover).toEqual([[expect.closeTo(crossover, 9), expect.closeTo(1500 * crossover, 6)]]);
    expect(answer.sentence).toBe("Crit wins above a skill of 140.01%, and Add below it.");
  });

  test("draws the roll with the guide's 2% at each end, and all of the chance between", async () => {
    const series = seriesOf(await answerOf(ELSWORD, "roll", inputsOf({ builds })));
    expect(series["Crit, at an end"]).toEqual([
      [0.45, expect.closeTo(0.02, 9)],
      [1.55, expect.closeTo(0.02, 9)],
    ]);
    expect(series.Crit.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(0.96, 2);
  });

  test("puts a build on its curve: the guide's 17,000 points at level 80", async () => {
    const inputs = inputsOf({ builds: [{ name: "A", attack: "1", level: "80", criticalPoints: "17000" }] });
    expect(seriesOf(await answerOf(ELSWORD, "diminishing", inputs)).A).toEqual([
      [17000, expect.closeTo(0.98355859375, 9)],
    ]);
  });

  test("shows the steps' percentages as percentages, in either language", async () => {
    const [english, korean] = await Promise.all(
      ["en", "ko"].map((language) => answerOf(ELSWORD, "steps", inputsOf({ builds }), language)),
    );
    expect(korean.table.map(([, figure]) => figure)).toEqual(english.table.map(([, figure]) => figure));
    expect(Object.fromEntries(english.table)).toMatchObject({
      "Attack in effect": "1,000",
      "Critical in effect": "100%",
      Modifier: "1",
    });
  });

  test("applies the modifier that it finds", async () => {
    const inputs = inputsOf({ builds }, { observed: "750" });
    const { actions } = await answerOf(ELSWORD, "modifier", inputs);
    expect(actions[0].apply(inputs).tables.builds.map(({ modifier }) => modifier)).toEqual(["0.5", "0.5"]);
  });

  test("says when a trait takes the skill past what the modifier finder can use", async () => {
    const inputs = inputsOf({ builds: [{ attack: "1000", skill: "9000", skillBonus: ["30"] }] }, { observed: "750" });
    expect((await answerOf(ELSWORD, "modifier", inputs)).sentence).toContain("Measure with a weaker skill");
  });

  test("applies the best split to one build, which then deals what was promised", async () => {
    const inputs = withSettings(ELSWORD.example("en"), { pool: "20000" });
    const { actions, table } = await answerOf(ELSWORD, "split", inputs);
    const applied = actions[1].apply(inputs);
    const expected = (rows) => rows.find(([label]) => label === "Expected")[2];
    expect(expected((await answerOf(ELSWORD, "compare", applied)).table)).toBe(expected(table));
    expect(applied.tables.builds[0]).toEqual(inputs.tables.builds[0]);
  });
});

describe("Medieval", () => {
  const soldiers = [
    { name: "A", attack: "0", defense: "0", charge: "5", chargeCycles: "2" },
    { name: "B", attack: "0", defense: "0" },
  ];

  test("survival counts the charge for its cycles only", async () => {
    const alive = new Map(seriesOf(await answerOf(MEDIEVAL, "survival", inputsOf({ soldiers }))).B);
    expect(alive.get(10)).toBeCloseTo((1 - 0.019 * 1.2 ** 5) ** 2 * (1 - 0.019) ** 8, 12);
  });

  test("the waterfall's bars run on from one another to the total", async () => {
    const inputs = withChanges(inputsOf({ soldiers }), "soldiers", 1, { defense: "2" });
    expect(
      seriesOf(await answerOf(MEDIEVAL, "modifiers", inputs)).Points.map(({ from, value }) => [from, value]),
    ).toEqual([
      [0, 5],
      [5, -2],
      [undefined, 3],
    ]);
  });
});

describe("RollerCoaster", () => {
  const inputs = inputsOf({
    parks: [{ rating: "850", guests: "50", fee: "5", guestCash: "30" }],
    rides: [{ type: "Giga Coaster", value: "5" }],
  });

  test("arrivals fall to a quarter one guest past capacity", async () => {
    // A threshold of 700 is 700 ÷ 65,536 × 16,384 = 175 guests a month.
    const arrivals = new Map(seriesOf(await answerOf(ROLLERCOASTER, "arrivals", inputs))["Guests per month"]);
    expect([arrivals.get(120), arrivals.get(121)]).toEqual([175, 43.75]);
  });

  test("income peaks at the fee limit of twice the ride's value", async () => {
    expect(seriesOf(await answerOf(ROLLERCOASTER, "income", inputs))["Best fee"]).toEqual([[10, 1750]]);
  });

  test("a forecast asks for the stay that it lacks", async () => {
    await expect(answerOf(ROLLERCOASTER, "forecast", inputs)).rejects.toMatchObject({
      text: { en: expect.stringContaining("stay") },
    });
  });
});
