import { safeParse } from "valibot";
import { recordsOfSave } from "../../../src/rct/saves";
import { inputsOfSave, noticeOfSave } from "../../../taskpane/games/rct/save/imported";
import { MODEL } from "../../../taskpane/games/rct/model";
import { withAdded, withChanges, withSettings } from "../../../taskpane/state/inputs";
import { inputsSchema } from "../../../taskpane/state/inputs-schema";
import { buildPark, park, ride } from "../../rct/saves/builders";
import { answerOf, headlineOf } from "../support";

const saved = (changes, language = "en") => recordsOfSave(buildPark(park(changes)), language);

test.each(["en", "ko"])("a save read in %s fills the form, which can be stored, and gives a verdict", (language) => {
  const campaigns = [4, 3].map((type) => ({ type, weeksLeft: 2 * type, firstWeek: false, target: 0 }));
  const inputs = inputsOfSave(saved({ campaigns }, language));
  expect(inputs.settings).toMatchObject({ target: "950", months: "13.5", year: "2", month: "May", day: "10" });
  expect(inputs.tables.parks[0]).toMatchObject({
    handymen: "2",
    difficult: "",
    rules: "openrct2",
    award: ["Safest park award"],
  });
  expect(inputs.tables.rides[0]).toMatchObject({ type: "Giga Coaster", excitement: "7.52", downtime: "6" });
  expect(inputs.tables.actions).toHaveLength(1);
  expect(safeParse(inputsSchema(MODEL), inputs).success).toBe(true);
  expect(headlineOf(MODEL, inputs)).toMatch(
    /^Maple Grove \D+: the chance is .* It needs 950 guests by the end of October, year 3, with a rating of 600\./,
  );
});

test.each([
  ["less than a week away", { type: 1, year: 2 }, { months: 15, progress: 60_000 }, ["950", "0.25"]],
  ["looks only 400 ahead", { type: 1, year: 60 }, {}, ["950", "400"]],
])("the notice tells where the forecast does not end at the deadline: %s", (words, objective, date, expected) => {
  const game = saved({ objective: { guests: 950, ...objective }, ...date });
  const { target, months } = inputsOfSave(game).settings;
  expect([target, months]).toEqual(expected);
  expect(noticeOfSave(game).details[0].en).toContain(words);
});

describe("the verdict names the scenario's own objective", () => {
  const formWith = (type, year = 3, amount = 125_000) =>
    inputsOfSave(saved({ objective: { type, year, guests: 950, amount } }));

  test.each(
    [
      [2, "a park value of $12,500 by the end of October, year 3."],
      [4, "to build the best ride that you can."],
      // The one Giga Coaster has an excitement of 7.52, and is 1,200 m long.
      [5, "10 different roller coasters, each with an excitement of at least 6.00. Open coasters that count: 1."],
      [7, "$12,500 from ride tickets in one month."],
      [
        8,
        "10 different roller coasters, each at least 950 m long with an excitement of at least 7.00. Open coasters that count: 1.",
      ],
      [9, "to finish the 5 roller coasters, each with an excitement of at least 6.70.", 670],
      [10, "to repay the loan and reach a park value of $12,500."],
      [11, "$12,500 of profit from food, drink and merchandise in one month."],
    ].map(([type, words, amount]) => ({ type, words, amount })),
  )("of type $type, and offers no guest target in its place", ({ type, words, amount }) => {
    const inputs = formWith(type, 3, amount);
    expect(headlineOf(MODEL, inputs)).toContain(
      `The scenario's objective is ${words} This pane plans only for guests.`,
    );
    expect(answerOf(MODEL, "plan", inputs).actions.filter(({ label }) => /^Aim/.test(label))).toEqual([]);
  });

  test("where its deadline has passed, or it has none", () => {
    const [past, endless] = [formWith(1, 1), formWith(6)];
    expect([past.settings.target, endless.settings.target, endless.settings.months]).toEqual([
      undefined,
      "950",
      undefined,
    ]);
    expect(headlineOf(MODEL, past)).toContain("950 guests by the end of October, year 1, is past its deadline.");
    expect(headlineOf(MODEL, endless)).toMatch(/with a rating of 700\..*in 8 months; there is no deadline/);
    // Without a deadline, only the rating can lose the scenario.
    const verdictAt = (rating) => headlineOf(MODEL, withChanges(endless, "parks", 0, { rating }));
    expect([verdictAt("700"), verdictAt("699")]).toEqual([
      expect.stringContaining("is on course to fall short"),
      expect.stringContaining("will lose"),
    ]);
  });

  test.each([{ target: "100" }, { months: "4" }])("and calls no other target a win (%j)", (changes) => {
    const headline = headlineOf(MODEL, withSettings(formWith(1), changes));
    expect(headline).toMatch(/Your target is .* The scenario's objective is 950 guests by the end/);
    expect(headline).not.toMatch(/win|lose/);
  });
});

test("a stale stored value holds until the player has it worked out", () => {
  const rides = [ride({ excitement: 700, intensity: 600, nausea: 300, buildDate: -10, value: 40 })];
  const stale = answerOf(MODEL, "prices", inputsOfSave(saved({ rides, fee: 0 })));
  const fresh = answerOf(MODEL, "prices", stale.actions[0].inputs);
  expect([stale.table[1], fresh.table[1]]).toEqual([
    ["Goliath", "$4.50", "$8.00", "$3.50", ""],
    // OpenRCT2 rounds three quarters of $5.40 down, to $4.
    ["Goliath", "$4.50", "$10.80", "$6.30", expect.stringContaining("$8.00")],
  ]);

  const two = withAdded(inputsOfSave(saved({ rides, fee: 0 })), "parks", { rating: "785" });
  const { inputs } = answerOf(MODEL, "prices", two).actions[0];
  const highestIn = (selected) => answerOf(MODEL, "prices", { ...inputs, selected }).table[1][2];
  expect([highestIn(0), highestIn(1)]).toEqual(["$10.80", "$8.00"]);
});

test("editing an imported ride's age counts", () => {
  // The manual's Giga Coaster is worth $5.40 at 20 months, and $3 more when new.
  const rides = [ride({ excitement: 700, intensity: 600, nausea: 300, buildDate: -10, value: 54, price: 0 })];
  const inputs = inputsOfSave(saved({ rides }));
  const sentences = [inputs, withChanges(inputs, "rides", 0, { age: "1" })].map(
    (form) => answerOf(MODEL, "steps", form).sentence,
  );
  expect(sentences).toEqual([expect.stringContaining("fee limit $10.80"), expect.stringContaining("fee limit $16.80")]);
});
