import { readValue } from "../../src/cells";
import { withChanges, withSettings } from "../../taskpane/state/inputs";
import { readFollowed, sheetFollowing } from "../../taskpane/workbook/follow";
import { calculatePages, pagesOf } from "../../taskpane/workbook/layout";
import { ELSWORD, GAMES, MEDIEVAL } from "./games";
import { answerOf, formOf, headlineOf, sheetOf } from "./support";

/** The inputs of a created sheet as a workbook holds them, by key, with the means to edit and follow them. */
async function created(game, inputs = game.example("en"), language = "en") {
  const layout = sheetOf(game, inputs, language);
  const { sections } = calculatePages(pagesOf(game, formOf(inputs, language)), language);
  const cells = Object.fromEntries(
    sections.flatMap((section) =>
      section.follows
        ? [[section.follows, section.cells.map((row) => row.map(({ value = "" }) => value))]]
        : (section.cells ?? []).flat().flatMap(({ follows, value = "" }) => (follows ? [[follows, [[value]]]] : [])),
    ),
  );
  const unbound = layout.inputs.map(({ key }) => key);
  const workbook = {
    bind: async () => unbound.shift(),
    boundArea: async (key) => cells[key] && { key, sheetName: "Sheet" },
    read: async ({ key }) => cells[key],
    isCalculationManual: async () => false,
  };
  const following = await sheetFollowing(workbook, [], layout);
  return { cells, workbook, read: () => readFollowed(workbook, game, following) };
}

test.each(GAMES.flatMap((game) => ["en", "ko"].map((language) => [game.id, language, game])))(
  "following the sheet of %s in %s changes no answer",
  async (_, language, game) => {
    const inputs = game.example(language);
    const { applyTo, problem } = await (await created(game, inputs, language)).read();
    const answers = (some) => [
      headlineOf(game, some, language),
      answerOf(game, game.views[0].id, some, language).table,
    ];
    expect(problem).toBeUndefined();
    expect(answers(applyTo(inputs))).toEqual(answers(inputs));
  },
);

test("a sheet's settings are followed, and a bad cell keeps every last good value", async () => {
  const example = ELSWORD.example("en");
  const { cells, read } = await created(ELSWORD);
  cells.hp[0][0] = 123;
  expect((await read()).applyTo(example).settings.hp).toBe("123");

  cells.builds[1][1] = "lots";
  const { applyTo, problem } = await read();
  expect([applyTo(example), problem.en]).toEqual([example, expect.stringContaining('"lots"')]);
  delete cells.builds;
  expect((await read()).problem.en).toContain("deleted");
});

// Excel sends an empty cell as 0, so the formulas' reading of 0 is what the sheet calculates with.
test.each([
  ["elsword", ELSWORD, ELSWORD.example("en")],
  ["elsword today", ELSWORD, ELSWORD.example("en", withSettings(ELSWORD.example("en"), { mode: "Today" }))],
  ...GAMES.slice(1).map((game) => [game.id, game, game.example("en")]),
  ["army", MEDIEVAL, withSettings(MEDIEVAL.example("en"), { mode: "An army" })],
])(
  "a setting of %s that is cleared or 0 in the sheet is the same in the pane, or is refused",
  async (_, game, inputs) => {
    const { cells, read } = await created(game, inputs);
    const settings = Object.values(game.settings).filter(({ key }) => key in cells);
    expect(settings.length).toBeGreaterThan(1);
    for (const setting of settings) {
      const before = cells[setting.key];
      for (const cell of ["", 0]) {
        cells[setting.key] = [[cell]];
        const { applyTo, problem } = await read();
        const form = formOf(applyTo(inputs));
        if (setting.field.blank === "refused") expect(problem ?? !form.has(setting)).toBeTruthy();
        else expect([setting.key, form.setting(setting)]).toEqual([setting.key, readValue(setting.field, 0)]);
      }
      cells[setting.key] = before;
    }
  },
);

test("two soldiers of one unit have a name each on the sheet, and neither keeps it as his own", async () => {
  const inputs = withChanges(MEDIEVAL.example("en"), "soldiers", 0, { unit: "Spearmen" });
  const { cells, read } = await created(MEDIEVAL, inputs);
  expect(cells.soldiers[0].slice(1, 3)).toEqual(["Spearmen", "Spearmen (2)"]);
  expect((await read()).applyTo(inputs).tables.soldiers.filter(({ name }) => name)).toEqual([]);
});

test("a sheet that has lost a soldier, or that waits for F9, is not followed in silence", async () => {
  const { cells, workbook, read } = await created(MEDIEVAL);
  workbook.isCalculationManual = async () => true;
  expect(await read()).toMatchObject({ isManual: true, problem: undefined });
  for (const row of cells.soldiers) row.fill("", 2);
  expect((await read()).problem.en).toContain("needs at least 2");
});
