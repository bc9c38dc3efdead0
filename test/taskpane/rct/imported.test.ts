import { safeParse } from "valibot";
import { importSave } from "../../../src/rct/saves";
import { inputsOfSave, noticeOfSave } from "../../../taskpane/games/rct/save/imported";
import { MODEL } from "../../../taskpane/games/rct/model";
import { withChanges } from "../../../taskpane/state/inputs";
import { inputsSchema } from "../../../taskpane/state/inputs-schema";
import { buildPark, park, ride } from "../../rct/saves/builders";
import { answerOf, headlineOf } from "../support";

const saved = (changes, language = "en") => importSave(buildPark(park(changes)), language);

test.each(["en", "ko"])("a save read in %s fills the form, which can be stored, and gives a verdict", (language) => {
  const campaigns = [4, 3].map((type) => ({ type, weeksLeft: 2 * type, firstWeek: false, target: 0 }));
  const inputs = inputsOfSave(saved({ campaigns }, language));
  expect(inputs.settings).toEqual({ target: "950", months: "13.5", year: "2", month: "May", day: "10" });
  expect(inputs.tables.actions).toHaveLength(1);
  expect(safeParse(inputsSchema(MODEL, 3), inputs).success).toBe(true);
  expect(headlineOf(MODEL, inputs)).toMatch(/^Maple Grove \D+: the chance is .* against a target of 950\.$/);
});

test.each([
  ["has passed", { type: 1, year: 1 }, {}, [undefined, undefined]],
  ["less than a week away", { type: 1, year: 2 }, { months: 15, progress: 60_000 }, ["950", "0.25"]],
  ["looks only 80 ahead", { type: 1, year: 20 }, {}, ["950", "80"]],
  ["has no deadline", { type: 6, year: 0 }, {}, ["950", undefined]],
])("the notice tells where the forecast does not end at the deadline: %s", (words, objective, date, expected) => {
  const game = saved({ objective: { guests: 950, ...objective }, ...date });
  const { target, months } = inputsOfSave(game).settings;
  expect([target, months]).toEqual(expected);
  expect(noticeOfSave(game).details[0].en).toContain(words);
});

test("a stale stored value holds until the player has it worked out", () => {
  const rides = [ride({ excitement: 700, intensity: 600, nausea: 300, buildDate: -10, value: 40 })];
  const stale = answerOf(MODEL, "prices", inputsOfSave(saved({ rides, fee: 0 })));
  const fresh = answerOf(MODEL, "prices", stale.actions[0].inputs);
  expect([stale.table[1], fresh.table[1]]).toEqual([
    ["Goliath", "$8.00", ""],
    // OpenRCT2 rounds three quarters of $5.40 down, to $4.
    ["Goliath", "$10.80", expect.stringContaining("$8.00")],
  ]);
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
