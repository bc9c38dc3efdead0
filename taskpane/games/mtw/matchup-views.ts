// Many units at once, each in a melee.
import type { Wording } from "../../../src/cells";
import { counters, hasMeleeMen, trades } from "../../../src/mtw/formulas/melee";
import type { Answer, FilledForm } from "../../contract";
import { shown } from "../../number-formats";
import { withRecords } from "../../state/inputs";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { groundOf, shownChance, type Side, sidesOf, unitsOf } from "./sides";
import { inRanks, shownName } from "./units";

const COUNTERS_SHOWN = 8;
const COUNTERS_MAPPED = 4;

export const FLORINS_MEANING: Wording = {
  en: "Florins is the enemy's florins put out of the fight for each of one's own. Above 1 is a good trade.",
  ko: "플로린은 아군 1플로린이 전투에서 빠질 때 함께 빠지는 적의 플로린입니다. 1보다 크면 이득입니다.",
};

/** Every unit in the list against the enemy, best first. */
export function bestUnits(form: FilledForm): Answer {
  const { say, language } = form;
  const [, enemy] = sidesOf(form);
  if (!hasMeleeMen(enemy)) {
    return { sentence: say(`Give the men of ${enemy.name} first.`, `먼저 ${enemy.name}의 인원을 입력하세요.`) };
  }
  const ranked = counters(unitsOf(form).all, enemy, groundOf(form), form.setting(SETTINGS.budget));
  const [best] = ranked;
  if (!best) return { sentence: say("The budget buys no unit.", "이 예산으로 살 수 있는 유닛이 없습니다.") };

  const name = shownName(best.unit);
  const [cost, win] = [shown(best.cost, "whole"), shownChance(best.win)];
  const lead =
    best.florins === ""
      ? say(`The likeliest to beat ${enemy.name}`, `${enemy.name} 상대로 이길 확률이 가장 높은 유닛`)
      : say(`The best trade against ${enemy.name}`, `${enemy.name} 상대로 가장 이득인 유닛`);
  const { chargeCycles } = best.unit.soldier;
  const record = { unit: name.en, ...inRanks(best.unit), ...(chargeCycles > 0 && { chargeCycles: `${chargeCycles}` }) };
  const rows = ranked.slice(0, COUNTERS_SHOWN).map(({ unit, cost, win, florins }) => {
    return [shownName(unit)[language], shown(cost, "whole"), shownChance(win), florins ? florins.toFixed(2) : "–"];
  });
  return {
    subject: enemy.name,
    sentence: say(
      `${lead}: ${name.en}, who cost ${cost} florins and win ${win} of melees.`,
      `${lead}: ${name.ko}(${cost}플로린, 승률 ${win}).`,
    ),
    table: [[say("Unit", "유닛"), say("Cost", "비용"), say("Win", "승률"), say("Florins", "플로린")], ...rows],
    actions: [
      {
        label: say(`Fight with ${name.en}`, `${name.ko}(으)로 싸우기`),
        done: { en: `The soldier is now ${name.en}.`, ko: `병사를 ${name.ko}(으)로 바꿨습니다.` },
        inputs: withRecords(form.inputs, SOLDIERS_TABLE.key, [record, ...form.typed(SOLDIERS_TABLE).slice(1)]),
      },
    ],
    footnote: `${FLORINS_MEANING[language]} ${say(
      "Each unit that has a cost and men fights without upgrades or missiles, with spears in their ranks and riders charging.",
      "비용과 인원이 있는 각 유닛이 업그레이드와 사격 없이 싸웁니다. 창병은 대열을 갖추고 기병은 돌격합니다.",
    )}`,
  };
}

/** The form's soldiers. Where it has only the two who fight, the best units against the enemy join them. */
function mapped(form: FilledForm): Side[] {
  const sides = sidesOf(form);
  if (sides.length > 2 || !hasMeleeMen(sides[1])) return sides;
  const best = counters(unitsOf(form).all, sides[1], groundOf(form))
    .map(({ unit }) => ({ ...unit, name: shownName(unit)[form.language] }))
    .filter(({ name }) => sides.every((side) => side.name !== name));
  return [...sides, ...best.slice(0, COUNTERS_MAPPED)];
}

export function heatMap(form: FilledForm): Answer {
  const { say } = form;
  const sides = mapped(form);
  const florins = trades(sides, groundOf(form));
  const names = sides.map(({ name }) => name);
  const unpriced = names.filter((_, index) => Number.isNaN(florins[index]![index])).join(", ");
  const goodTrades = florins.map((row, at) => row.filter((ratio, other) => other !== at && ratio > 1).length);
  const most = Math.max(...goodTrades);
  const [best, others] = [names[goodTrades.indexOf(most)], names.length - 1];
  const sentence = say(
    `${best} trade well against the most others: ${most} of ${others}.`,
    `${best} 쪽이 나머지 ${others}개 중 ${most}개를 상대로 이득입니다.`,
  );
  return {
    sentence: most > 0 ? sentence : undefined,
    charts: [
      {
        kind: "heat",
        title: say("Matchups, in florins", "플로린 상성표"),
        rows: names,
        columns: names,
        values: florins.map((row) => row.map((ratio) => Number(ratio.toFixed(2)))),
        shades: florins.map((row) => row.map((ratio) => (ratio - 1) / (ratio + 1))),
        format: "precise",
      },
    ],
    notes: unpriced ? [say(`Without a cost or men: ${unpriced}.`, `비용이나 인원이 없음: ${unpriced}.`)] : undefined,
    footnote: `${FLORINS_MEANING[form.language]} ${say(
      "Each row fights each numbered column, unit against unit. Blue favours the row, orange the column.",
      "각 행의 부대가 번호가 같은 열의 부대와 싸웁니다. 파란색은 행이, 주황색은 열이 유리합니다.",
    )}`,
  };
}
