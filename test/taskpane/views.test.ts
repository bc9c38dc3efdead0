import { tableOfChart } from "../../taskpane/charts/chart";
import { cellText } from "../../taskpane/charts/heat-map";
import { withRecords } from "../../taskpane/state/inputs";
import { GAMES } from "./games";
import { answerOf } from "./support";

describe.each(GAMES.map((game) => [game.id, game]))("every view of %s", (_, game) => {
  const [{ key, least }] = game.tables;
  const fewest = withRecords(game.example("en"), key, game.example("en").tables[key].slice(0, least));

  test.each([
    ["its example in English", game.example("en"), "en"],
    ["its example in Korean", game.example("ko"), "ko"],
    ["as few records as it takes", fewest, "en"],
  ])("answers for %s, with no gap or stray word", (_, inputs, language) => {
    for (const view of game.views.filter(({ when }) => when?.(inputs) ?? true)) {
      const { sentence, footnote, table = [], charts = [] } = answerOf(game, view.id, inputs, language);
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

test("a heat map's cell never rounds to nothing or to a certainty", () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((chance) => cellText(chance, "chance"))).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
  expect(cellText(0.0004, "precise")).toBe("<0.1");
});
