// Many units at once, each in a duel.
import type { Wording } from "../../../src/cells";
import type { Measure } from "../../../src/mtw/fields";
import { costOf, isWithinBudget } from "../../../src/mtw/formulas/cost";
import { matchups, MEASURE_FORMATS } from "../../../src/mtw/formulas/matchup";
import { orGap } from "../../answers/answer";
import type { Answer } from "../../contract/answer";
import type { FilledForm } from "../../contract/form";
import { asCaption } from "../../forms/form-field";
import { cellOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { withRecords } from "../../state/inputs";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { sidesOf, unitsOf } from "./sides";
import { shownName } from "./units";

const COUNTERS_SHOWN = 8;

const MEANINGS: Record<Measure, Wording> = {
  florins: {
    en: "Each figure is the florins destroyed for each one lost, with upgrades at their price. Above 1 is a good trade.",
    ko: "각 수치는 1플로린을 잃을 때 적이 잃는 플로린이며, 업그레이드 값을 포함합니다. 1보다 크면 이득입니다.",
  },
  win: { en: "Each figure is the chance to win a duel.", ko: "각 수치는 결투에서 이길 확률입니다." },
  ctk: { en: "Each figure is the chance to kill in the first cycle.", ko: "각 수치는 첫 주기의 살상 확률입니다." },
  value: {
    en: 'Each figure is the florins destroyed for each one lost, as if valour and upgrades were free. Choose "florins" if you pay for them.',
    ko: '각 수치는 용맹과 업그레이드가 공짜일 때, 1플로린을 잃는 동안 적이 잃는 플로린입니다. 값을 치른다면 "플로린"을 고르세요.',
  },
};

/** Every unit in the list against the enemy, best first. */
export function counters(form: FilledForm): Answer {
  const { say, language } = form;
  const [, enemy] = sidesOf(form);
  const measure = form.setting(SETTINGS.measure);
  const units = unitsOf(form).all.filter((unit) => isWithinBudget(costOf(unit), form.setting(SETTINGS.budget)));
  const figures = matchups(units, [enemy], measure, form.setting(SETTINGS.terrain)).map(({ figures }) =>
    orGap(figures[0]),
  );
  const ranked = units
    .map((unit, index) => ({ name: shownName(unit), price: orGap(costOf(unit)), figure: figures[index]! }))
    .filter(({ figure }) => !Number.isNaN(figure))
    .sort((a, b) => b.figure - a.figure);
  const [best] = ranked;
  if (!best) {
    return {
      sentence: say(
        "No unit can be ranked. Raise the budget, or give the enemy's cost and men.",
        "순위를 매길 유닛이 없습니다. 예산을 올리거나, 적의 비용과 인원을 입력하세요.",
      ),
    };
  }
  const top = ranked.slice(0, COUNTERS_SHOWN);
  const format = MEASURE_FORMATS[measure];
  const title = asCaption(String(cellOf(SETTINGS.measure.field, measure, language)));
  const name = best.name[language];
  const unranked = units.length - ranked.length;
  return {
    sentence: say(`Best against ${enemy.name}: ${name}.`, `${enemy.name} 상대로 가장 좋은 유닛: ${name}.`),
    charts: [
      {
        kind: "bars",
        title,
        categories: top.map(({ name, price }) => `${name[language]} (${shown(price, "whole")})`),
        axis: { title, format, min: 0 },
        series: [
          {
            name: title,
            bars: top.map(({ figure }) => ({
              value: format === "precise" ? Number(figure.toPrecision(3)) : figure,
              color: 0,
            })),
          },
        ],
      },
    ],
    actions: [
      {
        label: say(`Fight with ${name}`, `${name}(으)로 싸우기`),
        done: { en: `The soldier is now ${best.name.en}.`, ko: `병사를 ${best.name.ko}(으)로 바꿨습니다.` },
        inputs: withRecords(form.inputs, SOLDIERS_TABLE.key, [
          { unit: best.name.en },
          ...form.typed(SOLDIERS_TABLE).slice(1),
        ]),
      },
    ],
    footnote: [
      MEANINGS[measure][language],
      say(
        "Each unit fights man against man, without upgrades, ranks, a charge or missiles. Its price is in brackets.",
        "각 유닛은 업그레이드, 지원 열, 돌격, 사격 없이 일대일로 싸웁니다. 괄호 안은 가격입니다.",
      ),
      unranked > 0
        ? say(`Left out for want of a cost or men: ${unranked}.`, `비용이나 인원이 없어 뺀 유닛: ${unranked}개.`)
        : "",
    ]
      .join(" ")
      .trim(),
  };
}

export function heatMap(form: FilledForm): Answer {
  const { say } = form;
  const sides = sidesOf(form);
  const measure = form.setting(SETTINGS.measure);
  const values = matchups(sides, sides, measure, form.setting(SETTINGS.terrain)).map(({ figures }) =>
    figures.map(orGap),
  );
  // Whatever the measure, a matchup is good as far as it beats its own reverse.
  const shades = values.map((row, ours) =>
    row.map((value, theirs) => {
      const reverse = values[theirs]?.[ours] ?? NaN;
      return (value - reverse) / (value + reverse);
    }),
  );
  const names = sides.map(({ name }) => name);
  const unpriced = names.filter((_, index) => Number.isNaN(values[index]?.[index])).join(", ");
  return {
    sentence:
      unpriced &&
      say(
        `A dash needs both the cost and the men of: ${unpriced}.`,
        `비용이나 인원이 없어 –로 표시한 병사: ${unpriced}.`,
      ),
    charts: [
      {
        kind: "heat",
        title: say("Matchups", "상성표"),
        rows: names,
        columns: names,
        values,
        shades,
        format: MEASURE_FORMATS[measure],
      },
    ],
    footnote: `${MEANINGS[measure][form.language]} ${say(
      "Each row fights each numbered column. Blue favours the row, orange the column.",
      "각 행의 병사가 번호가 같은 열의 병사와 싸웁니다. 파란색은 행이, 주황색은 열이 유리합니다.",
    )}`,
  };
}
