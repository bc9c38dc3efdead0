import fc from "fast-check";
import { fillForm } from "../../taskpane/forms/filled-form";
import { messageOf } from "../../taskpane/messages";
import { layOutSheets } from "../../taskpane/workbook/layout";

export const formOf = (inputs, language = "en") => fillForm(inputs, language);

export const headlineOf = (game, inputs = game.example("en"), language?) => game.headline(formOf(inputs, language));

/** Cloned, as it is on its way from the worker. */
export function answerOf(game, viewId, inputs = game.example("en"), language?) {
  return structuredClone(game.views.find(({ id }) => id === viewId).answer(formOf(inputs, language)));
}

/** What Create sheet writes. `blocks` and `charts` are those of all its sheets. */
export function sheetOf(game, inputs = game.example("en"), language = "en") {
  const layout = layOutSheets(game, formOf(inputs, language));
  const { sheets } = layout;
  return { ...layout, blocks: sheets.flatMap(({ blocks }) => blocks), charts: sheets.flatMap(({ charts }) => charts) };
}

/** The cells of a sheet's blocks, each with its place. */
export const cellsOf = (blocks) =>
  blocks.flatMap(({ row, column, cells }) =>
    cells.flatMap((line, down) => line.map((cell, across) => ({ ...cell, row: row + down, column: column + across }))),
  );

export const inputsOf = (tables, settings = {}) => ({ tables, settings, selected: 0 });

/** A chart's points or bars, by series name. */
export const seriesOf = (answer, chart = 0) =>
  Object.fromEntries(answer.charts[chart].series.map(({ name, points, bars }) => [name, points ?? bars]));

const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.double().map(String),
  fc.constantFrom("", "-12.5", "−3", "=1+1", "__proto__", "\ud800", "크리 빌드", "#share=1.x"),
);

function anyRecord(fields) {
  const entries = Object.entries(fields).map(([key, field]) => [
    key,
    field.list ? fc.array(anyText, { maxLength: 3 }) : anyText,
  ]);
  return fc.record(Object.fromEntries(entries), { requiredKeys: [], noNullPrototype: true });
}

/** Whatever a player could type into a game's form, right or wrong. */
export function anyInputs(game) {
  const tables = game.tables.map(({ key, reader: { kind }, least }) => [
    key,
    fc.array(anyRecord(kind.fields), { minLength: least, maxLength: least + 2 }),
  ]);
  const settings = Object.fromEntries(Object.entries(game.settings).map(([key, { field }]) => [key, field]));
  return fc
    .tuple(fc.record(Object.fromEntries(tables), { noNullPrototype: true }), anyRecord(settings), fc.nat())
    .map(([tables, settings, pick]) => ({ tables, settings, selected: pick % Object.values(tables)[0].length }));
}

export const anyShared = (games) =>
  fc.constantFrom(...games).chain((game) => anyInputs(game).map((inputs) => ({ game, inputs })));

/** The message of what `work` throws, in both languages. */
export function refusalOf(work) {
  try {
    work();
  } catch (thrown) {
    expect(messageOf(thrown).ko).toMatch(/[가-힣]/);
    return messageOf(thrown).en;
  }
  throw new Error("Nothing was refused.");
}

/** The releases took a missing weapon attack as the whole attack. Now the player has to type it. */
export function withWeaponAttacks(inputs) {
  const builds = inputs.tables.builds?.map((build) => ({ ...build, weaponAttack: build.weaponAttack || build.attack }));
  return builds ? { ...inputs, tables: { ...inputs.tables, builds } } : inputs;
}
