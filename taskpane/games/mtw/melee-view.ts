import { LIMITS, type Wording } from "../../../src/cells";
import { costOf } from "../../../src/mtw/formulas/cost";
import { BREAKING_MORALE, hasMeleeMen, meleeOf, type Morale, typicalRout } from "../../../src/mtw/formulas/melee";
import { mostRanks } from "../../../src/mtw/formulas/soldier";
import type { Answer, FilledForm } from "../../contract";
import { shown } from "../../number-formats";
import { duelSentence, odds, winChart } from "./duel-views";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { groundOf, moraleNote, placeOf, shownChance, type Side, sidesOf } from "./sides";

/** Below this chance neither side is called the winner. */
export const CLEAR_FAVOURITE = 0.6;

const MORALE_PARTS: Record<keyof Morale, Wording> = {
  own: { en: "base", ko: "기본" },
  fatigue: { en: "fatigue", ko: "피로" },
  losses: { en: "losses", ko: "손실" },
  fight: { en: "the fight so far", ko: "전황" },
  outnumbered: { en: "outnumbered", ko: "수적 열세" },
  flanked: { en: "struck in flank or rear", ko: "측후방 피격" },
};

export function fightHeadline(form: FilledForm): string {
  const { say } = form;
  const [his, enemy] = sidesOf(form);
  if (!hasMeleeMen(his) || !hasMeleeMen(enemy) || !form.has(SETTINGS.frontage)) return duelSentence(form);
  const { win, lose, losses, enemyLosses } = meleeOf(his.soldier, enemy.soldier, groundOf(form));
  const lost = (men: number, { name, soldier }: Side): string => {
    const figure = shown(Number(men.toFixed(men < 10 ? 1 : 0)));
    return say(`${name} ${figure} of ${soldier.men}`, `${name} ${soldier.men}명 중 ${figure}명`);
  };
  const [ours, theirs] = [win, lose].map(shownChance);
  const [winner, loser, chance] = win > lose ? [his.name, enemy.name, ours] : [enemy.name, his.name, theirs];
  const verdict =
    Math.max(win, lose) < CLEAR_FAVOURITE
      ? say(`either may win: ${ours} against ${theirs}`, `어느 쪽이든 이길 수 있습니다(${ours} 대 ${theirs})`)
      : say(`${winner} should beat ${loser} (${chance})`, `${winner} 쪽이 ${loser} 쪽을 이깁니다(${chance})`);
  const both = `${lost(losses, his)}, ${lost(enemyLosses, enemy)}`;
  return say(`${placeOf(form)}, ${verdict}. Men lost: ${both}.`, `${placeOf(form)} ${verdict}. 예상 손실: ${both}.`);
}

export function melee(form: FilledForm): Answer {
  const { say } = form;
  const [his, enemy] = sidesOf(form);
  const uncounted = [his, enemy].flatMap((side) => (hasMeleeMen(side) ? [] : side.name)).join(", ");
  if (uncounted) {
    const sentence = say(
      `This is man against man. To see unit against unit, give the men (1 to ${LIMITS.men}) of ${uncounted}.`,
      `아래는 일대일 결투입니다. 부대 대 부대를 보려면 ${uncounted}의 인원(1~${LIMITS.men})을 입력하세요.`,
    );
    return { ...odds(form), sentence };
  }
  const row = meleeOf(his.soldier, enemy.soldier, groundOf(form));
  const line = (label: string, cell: (side: Side) => string): string[] => [label, cell(his), cell(enemy)];
  const florins = [row.florins || NaN, 1 / (row.florins || NaN)].map((ratio) => shown(Number(ratio.toFixed(2))));
  const [cycles, both] = [shown(row.meanCycles, "whole"), shownChance(row.bothBreak)];
  return {
    sentence: row.win > row.lose ? whyItBreaks(form, enemy, his) : whyItBreaks(form, his, enemy),
    charts: [winChart(form, [row.win, row.lose], "roughChance")],
    table: [
      line("", ({ name }) => name),
      [say("Chance to win", "이길 확률"), shownChance(row.win), shownChance(row.lose)],
      line(say("Men", "인원"), ({ soldier }) => shown(soldier.men, "whole")),
      [say("Men lost", "잃는 인원"), shown(row.losses, "tenths"), shown(row.enemyLosses, "tenths")],
      line(say("Price, in florins", "가격(플로린)"), (side) => shown(costOf(side), "whole")),
      [say("Enemy florins lost per own florin lost", "아군이 1플로린 잃을 때 적이 잃는 플로린"), ...florins],
    ],
    notes: [
      unusedRanks(form, his, enemy),
      unusedRanks(form, enemy, his),
      moraleNote(form, form.typed(SOLDIERS_TABLE).slice(0, 2)),
    ].filter(Boolean),
    footnote: say(
      `The fight lasts about ${cycles} ${cycles === "1" ? "second" : "seconds"}. Chance that both break at once: ${both}. A unit that breaks counts at its whole price. There are no missiles, and parts of morale are assumed.`,
      `약 ${cycles}초 동안 싸우며, 동시에 무너질 확률은 ${both}입니다. 무너진 부대는 가격 전체를 잃은 것으로 칩니다. 사격은 없고, 사기의 일부는 추정입니다.`,
    ),
  };
}

/** The parts of the loser's morale at the point where he typically breaks. */
function whyItBreaks(form: FilledForm, loser: Side, winner: Side): string | undefined {
  const { say, language } = form;
  const rout = typicalRout(loser.soldier, winner.soldier, groundOf(form));
  const { name, soldier } = loser;
  if (!rout) return undefined;
  if (rout.lost === soldier.men) {
    const own = shown(rout.morale.own, "points");
    return say(
      `${name} typically fight to the last man, on a base morale of ${own}.`,
      `${name} 쪽은 대개 마지막 한 명까지 싸웁니다(기본 사기 ${own}).`,
    );
  }
  const when = say(
    `${name} typically break with ${rout.lost} ${rout.lost === 1 ? "man" : "men"} lost and ${rout.killed} of the enemy killed`,
    `${name} 쪽은 대개 ${rout.lost}명을 잃고 ${rout.killed}명을 쓰러뜨렸을 때 무너집니다`,
  );
  if (soldier.routAt > 0) return say(`${when}, as their "Rout at" says.`, `${when}("패주 손실"에 따름).`);
  const parts = (Object.entries(rout.morale) as [keyof Morale, number][])
    .filter(([key, points]) => key === "own" || points !== 0)
    .map(([key, points]) => `${MORALE_PARTS[key][language]} ${shown(Number(points.toFixed(1)), "points")}`)
    .join(", ");
  return say(
    `${when}, as their morale falls to ${BREAKING_MORALE} or less: ${parts}.`,
    `${when}. 사기가 ${BREAKING_MORALE} 이하로 떨어지기 때문입니다: ${parts}.`,
  );
}

/** Spears and pikes owe much to their ranks, so it is said when those do not count. */
function unusedRanks({ say, setting }: FilledForm, { name, soldier }: Side, enemy: Side): string {
  if (mostRanks(soldier) === 0 || setting(SETTINGS.terrain) === "forest") return "";
  if (enemy.soldier.direction !== "front") {
    return say(
      `Struck in flank or rear, ${name} get nothing from their ranks.`,
      `측후방을 공격받는 ${name}에게는 지원 열이 소용없습니다.`,
    );
  }
  if (soldier.supportingRanks > 0) return "";
  return say(
    `No supporting ranks are counted for ${name}. Press "In ranks" if they stand in formation.`,
    `${name}의 지원 열은 계산에 넣지 않았습니다. 대열을 갖췄다면 "대열 지원"을 누르세요.`,
  );
}
