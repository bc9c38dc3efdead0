import { MODEL as MEDIEVAL } from "../../../taskpane/games/mtw/model";
import { withChanges } from "../../../taskpane/state/inputs";
import { answerOf, headlineOf, inputsOf, refusalOf, seriesOf } from "../support";

const soldiers = [
  { name: "A", attack: "0", defense: "0", charge: "5", chargeCycles: "2" },
  { name: "B", attack: "0", defense: "0" },
];

test("the waterfall's bars run on from one another to the total", () => {
  const inputs = withChanges(inputsOf({ soldiers }), "soldiers", 1, { defense: "2" });
  expect(seriesOf(answerOf(MEDIEVAL, "modifiers", inputs)).Points.map(({ from, value }) => [from, value])).toEqual([
    [0, 5],
    [5, -2],
    [undefined, 3],
  ]);
});

test("the heat map names those whose value is unknown", () => {
  const inputs = inputsOf({ soldiers: [{ unit: "Spearmen" }, { name: "Mine" }] });
  expect(answerOf(MEDIEVAL, "matchups", inputs).notes[0]).toMatch(/: Mine\.$/);
});

test("the heat map of a lone pair takes in the best units against the enemy", () => {
  const inputs = inputsOf({ soldiers: [{ unit: "Lancers" }, { unit: "Berserkers" }] });
  const best = answerOf(MEDIEVAL, "counters", inputs).table.map(([name]) => name);
  const others = best.slice(1).filter((name) => name !== "Berserkers");
  expect(answerOf(MEDIEVAL, "matchups", inputs).charts[0].rows).toEqual([
    "Lancers",
    "Berserkers",
    ...others.slice(0, 4),
  ]);
});

describe("the headline", () => {
  const lone = [
    { name: "One", men: "1" },
    { name: "Many", men: "400" },
  ];

  test("gives the terrain, the winner and the losses, and never promises a certainty", () => {
    // He kills 1.9% ÷ (1 − 0.981²) = 0.505 men before two strikers kill him.
    expect(headlineOf(MEDIEVAL, inputsOf({ soldiers: lone }, { terrain: "forest" }))).toBe(
      "In a forest, Many should beat One (>99%). Men lost: One 1 of 1, Many 0.5 of 400.",
    );
  });

  test("names no winner between equals", () => {
    const inputs = inputsOf({ soldiers: [{ unit: "Peasants" }, { unit: "Peasants" }] });
    expect(headlineOf(MEDIEVAL, inputs)).toMatch(/either may win: 50% against 50%.*Peasants \(2\)/);
  });

  test("is a duel's where a unit's men are unknown", () => {
    expect(headlineOf(MEDIEVAL, inputsOf({ soldiers }))).toMatch(/^On open ground, one man of A against one of B/);
  });

  test("asks for units after an empty start", () => {
    expect(refusalOf(() => headlineOf(MEDIEVAL, MEDIEVAL.empty("en", MEDIEVAL.example("en"))))).toMatch(
      /Choose a unit/,
    );
  });
});

test("the first view says why the loser breaks, and whose morale is missing", () => {
  // The riders' charge breaks them in its one cycle, in which most often nobody dies.
  const foot = { name: "Foot", men: "10", morale: "-8", fatigue: "very tired" };
  const riders = { name: "Riders", men: "10", attack: "-20", mount: "horse", direction: "rear", chargeCycles: "1" };
  const { sentence, notes, charts, footnote } = answerOf(MEDIEVAL, "melee", inputsOf({ soldiers: [foot, riders] }));
  expect(sentence).toMatch(
    /^Foot typically break with 0 men lost .*: base -8, fatigue -3, struck in flank or rear -8\.$/,
  );
  expect(footnote).toMatch(/lasts about 1 second\./);
  expect(notes).toEqual(["No morale is given for Riders, so it counts as 0."]);
  expect(charts[0].categories).toEqual(["Win for Foot", "Win for Riders"]);
});

describe("upgrades", () => {
  const clansmen = (settings) =>
    inputsOf(
      {
        soldiers: [
          { unit: "Highland Clansmen", valour: "4" },
          { unit: "Highland Clansmen", valour: "1" },
        ],
      },
      settings,
    );

  test("the advice, once applied, gives the price and the chance that it promised", () => {
    // 100 × 1.7 × 1.35 = 229.5; the next mix costs 100 × 1.35³ = 246.
    const { sentence, actions } = answerOf(MEDIEVAL, "upgrades", clansmen({ budget: "240" }));
    expect(sentence).toMatch(/valour 1, armour \+1\. At 230 florins/);
    const { inputs } = actions[0];
    expect(answerOf(MEDIEVAL, "melee", inputs).table[4][1]).toBe("230");
    expect(sentence).toContain(`to win is then ${answerOf(MEDIEVAL, "melee", inputs).table[1][1]}.`);
    expect(sentence).toContain(`wins ${answerOf(MEDIEVAL, "odds", inputs).table[1][1]}`);
    expect(answerOf(MEDIEVAL, "upgrades", inputs).actions).toBeUndefined();
  });

  test.each([
    // Puzz3D's tests: a unit one point ahead wins about 8 times in 10. A weapon upgrade is the cheapest point.
    ["equal units", "60", /^The cheapest mix that wins 4 melees in 5 .* is weapon \+1\./],
    ["three men to one", "20", /^The cheapest mix that wins 4 melees in 5 .* is the plain unit\./],
    ["an unknown number of men", "", /^The cheapest mix that wins most duels .* is weapon \+1\./],
  ])("without a budget, go by the whole unit where they can: %s", (_, men, expected) => {
    const ours = { name: "Ours", cost: "100", men: "60" };
    const inputs = inputsOf({ soldiers: [ours, { ...ours, name: "Theirs", men }] });
    expect(answerOf(MEDIEVAL, "upgrades", inputs).sentence).toMatch(expected);
  });

  test("count the morale that valour brings, which no duel shows", () => {
    // MTW.MELEE over all 80 mixes: valour 3 with armour +1 wins 36%, and the better duellist, valour 2 with armour +3, 17%.
    const knights = { unit: "Feudal Knights", chargeCycles: "1", direction: "flank" };
    const inputs = inputsOf({ soldiers: [{ unit: "Slav Warriors" }, knights] }, { budget: "720" });
    expect(answerOf(MEDIEVAL, "upgrades", inputs).sentence).toMatch(/is valour 3, armour \+1\..* 36%\.$/);
  });

  test("say when the budget buys nothing", () => {
    expect(answerOf(MEDIEVAL, "upgrades", clansmen({ budget: "99" })).sentence).toMatch(/below the 100 florins/);
  });
});

test("the best units against an enemy keep to the budget", () => {
  const inputs = inputsOf({ soldiers: [{ unit: "Lancers" }, { unit: "Spearmen" }] }, { budget: "50" });
  expect(
    answerOf(MEDIEVAL, "counters", inputs)
      .table.slice(1)
      .map(([name, cost]) => [name, cost]),
  ).toEqual([["Peasants", "50"]]);
});

test("without a unit's men, the first view shows the duel and says what is missing", () => {
  const inputs = inputsOf({ soldiers: [{ unit: "Spearmen" }, soldiers[1]] });
  const { sentence, charts } = answerOf(MEDIEVAL, "melee", inputs);
  expect(sentence).toMatch(/give the men .* of B\.$/);
  expect(charts).toEqual(answerOf(MEDIEVAL, "odds", inputs).charts);
});
