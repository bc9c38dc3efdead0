import { LIMITS } from "../../../src/cells";
import { costOf } from "../../../src/mtw/formulas/cost";
import { hasMeleeMen, type MeleeRow, melees } from "../../../src/mtw/formulas/melee";
import { mostRanks } from "../../../src/mtw/formulas/soldier";
import { orGap } from "../../answers/answer";
import type { Answer } from "../../contract/answer";
import type { BarChart } from "../../contract/chart";
import type { FilledForm } from "../../contract/form";
import { shown } from "../../number-formats";
import { duelSentence, odds } from "./duel-views";
import { SETTINGS } from "./fields";
import { placeOf, type Side, sidesOf } from "./sides";

/** Below this chance neither side is called the winner. */
const CLEAR_FAVOURITE = 0.6;

export function canMelee(form: FilledForm, soldier: Side, enemy: Side): boolean {
  return hasMeleeMen(soldier) && hasMeleeMen(enemy) && form.has(SETTINGS.frontage);
}

/** The model cannot rule anything out, so even a 0 is "<1%". */
export function shownChance(chance: number): string {
  return shown(Math.max(chance, Number.EPSILON), "roughChance");
}

export function meleeBetween(form: FilledForm, soldier: Side, enemy: Side): MeleeRow {
  return melees([soldier], [enemy], form.setting(SETTINGS.terrain), form.setting(SETTINGS.frontage))[0]!;
}

/** The losses come first, because morale, which the model lacks, decides who really holds. */
export function headline(form: FilledForm): string {
  const { say } = form;
  const [soldier, enemy] = sidesOf(form);
  if (!canMelee(form, soldier, enemy)) return duelSentence(form);
  const { win, lose, losses, enemyLosses } = meleeBetween(form, soldier, enemy);
  const lost = (men: number, { soldier }: Side): string => {
    const figure = shown(Number(men.toFixed(men < 10 ? 1 : 0)));
    return say(`${figure} of ${soldier.men}`, `${soldier.men}명 중 ${figure}명`);
  };
  const [ours, theirs] = [win, lose].map(shownChance);
  const [winner, chance] = win > lose ? [soldier.name, ours] : [enemy.name, theirs];
  const verdict =
    Math.max(win, lose) < CLEAR_FAVOURITE
      ? say(`Either may hold: ${ours} against ${theirs}.`, `어느 쪽이든 버틸 수 있습니다(${ours} 대 ${theirs}).`)
      : say(`${winner} should hold (${chance}).`, `${winner} 쪽이 버틸 확률은 ${chance}입니다.`);
  return say(
    `${placeOf(form)}, ${soldier.name} can expect to lose ${lost(losses, soldier)} men, and ${enemy.name} ${lost(enemyLosses, enemy)}. ${verdict}`,
    `${placeOf(form)} 예상 손실은 ${soldier.name} ${lost(losses, soldier)}, ${enemy.name} ${lost(enemyLosses, enemy)}입니다. ${verdict}`,
  );
}

export function melee(form: FilledForm): Answer {
  const { say } = form;
  const [soldier, enemy] = sidesOf(form);
  const uncounted = [soldier, enemy]
    .filter((side) => !hasMeleeMen(side))
    .map(({ name }) => name)
    .join(", ");
  if (uncounted) {
    const sentence = say(
      `This is man against man. To see unit against unit, give the men (1 to ${LIMITS.men}) of ${uncounted}.`,
      `아래는 일대일 결투입니다. 부대 대 부대를 보려면 ${uncounted}의 인원(1~${LIMITS.men})을 입력하세요.`,
    );
    return { ...odds(form), sentence };
  }
  const row = meleeBetween(form, soldier, enemy);
  const sides = [
    { ...soldier, losses: row.losses, holds: row.win, price: orGap(costOf(soldier)) },
    { ...enemy, losses: row.enemyLosses, holds: row.lose, price: orGap(costOf(enemy)) },
  ];
  const title = say("Men lost", "잃는 인원");
  const chart: BarChart = {
    kind: "bars",
    title,
    categories: sides.map(({ name }) => name),
    axis: { title: say("Share of the unit lost", "부대의 손실 비율"), format: "percent", min: 0, max: 1 },
    series: [
      {
        name: title,
        bars: sides.map(({ losses, soldier }, color) => ({
          value: Math.round((100 * losses) / soldier.men) / 100,
          color,
        })),
      },
    ],
  };
  const line = (label: string, cell: (side: (typeof sides)[number]) => string): string[] => [label, ...sides.map(cell)];
  const [cycles, both] = [shown(row.meanCycles, "whole"), shownChance(row.bothBreak)];
  return {
    sentence: unusedRanks(form, [soldier, enemy]),
    charts: [chart],
    table: [
      line("", ({ name }) => name),
      line(say("Men", "인원"), ({ soldier }) => shown(soldier.men, "whole")),
      line(title, ({ losses }) => shown(losses, "tenths")),
      line(say("Price, in florins", "가격(플로린)"), ({ price }) => shown(price, "whole")),
      line(say("Florins lost", "잃는 플로린"), ({ price, losses, soldier }) =>
        shown((price * losses) / soldier.men, "whole"),
      ),
      line(say("Chance to hold", "버틸 확률"), ({ holds }) => shownChance(holds)),
    ],
    footnote: say(
      `Mean cycles, of about a second each: ${cycles}. Chance that both break at once: ${both}. This simple model has no missiles and no morale: a unit fights to the last man unless you set its "Rout at".`,
      `평균 ${cycles}주기(한 주기는 약 1초) 동안 싸우며, 동시에 무너질 확률은 ${both}입니다. 사격과 사기가 없는 단순한 모형이어서, "패주 손실"을 정하지 않으면 마지막 한 명까지 싸웁니다.`,
    ),
  };
}

/** Spears and pikes owe much to their ranks, which count only if the player says that they are there. */
function unusedRanks(form: FilledForm, sides: readonly Side[]): string | undefined {
  const alone = sides.filter(({ soldier }) => mostRanks(soldier) > 0 && soldier.supportingRanks === 0);
  if (alone.length === 0 || form.setting(SETTINGS.terrain) === "forest") return undefined;
  const names = alone.map(({ name }) => name).join(", ");
  return form.say(
    `No supporting ranks are counted for ${names}. Press "In ranks" if they stand in formation.`,
    `${names}의 지원 열은 계산에 넣지 않았습니다. 대열을 갖췄다면 "대열 지원"을 누르세요.`,
  );
}
