import fc from "fast-check";
import { Asking } from "../../taskpane/answers/asking";
import { call } from "../../taskpane/answers/call";
import { GAMES } from "../../taskpane/games";

// Workers need a browser. The formulas behind them are the same.
jest.mock("../../taskpane/answers/ask", () => ({}));
jest.mock("../../taskpane/games/rct/read-save", () => ({}));

export { GAMES };
export const [ELSWORD, MEDIEVAL, ROLLERCOASTER] = GAMES;

export function askingOf(game, inputs = game.example("en"), language = "en") {
  return new Asking(game, inputs, language, async (question) => call(question));
}

export function answerOf(game, viewId, inputs?, language?) {
  return game.views.find(({ id }) => id === viewId).answer(askingOf(game, inputs, language));
}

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
  const tables = Object.entries(game.tables).map(([key, { kind, least }]) => [
    key,
    fc.array(anyRecord(kind.fields), { minLength: least, maxLength: least + 2 }),
  ]);
  const settings = Object.fromEntries(Object.entries(game.settings).map(([key, { field }]) => [key, field]));
  return fc
    .tuple(fc.record(Object.fromEntries(tables), { noNullPrototype: true }), anyRecord(settings), fc.nat())
    .map(([tables, settings, pick]) => ({ tables, settings, selected: pick % Object.values(tables)[0].length }));
}

export const anyShared = fc.constantFrom(...GAMES).chain((game) => anyInputs(game).map((inputs) => ({ game, inputs })));

/** The message of the CellError that `work` throws, in both languages. */
export function refusalOf(work) {
  try {
    work();
  } catch (thrown) {
    expect(thrown.message("ko")).toMatch(/[가-힣]/);
    return thrown.message("en");
  }
  throw new Error("Nothing was refused.");
}
