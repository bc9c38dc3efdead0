// One man against one.
import type { NumberFormat } from "../../../src/cells";
import { duelOf, type DuelRow } from "../../../src/mtw/formulas/duel";
import { EVEN_CHANCE, explain, GAIN_PER_POINT } from "../../../src/mtw/formulas/explain";
import { barChart } from "../../charts/chart";
import type { Answer, Bar, BarChart, Chart, FilledForm } from "../../contract";
import { shown } from "../../number-formats";
import { SETTINGS } from "./fields";
import { placeOf, type Side, sidesOf } from "./sides";

export function duelSentence(form: FilledForm): string {
  const [soldier, enemy] = sidesOf(form);
  const duel = duelOf(soldier, enemy, form.setting(SETTINGS.terrain));
  const [win, lose, both] = [duel.win, duel.lose, duel.bothDie].map((chance) => shown(chance, "chance"));
  return form.say(
    `${placeOf(form)}, one man of ${soldier.name} against one of ${enemy.name}: ${win} to win, ${lose} to lose, and ${both} that both die.`,
    `${placeOf(form)} ${soldier.name} 대 ${enemy.name}의 일대일 결투: 승률 ${win}, 패배 ${lose}, 동시 전사 ${both}입니다.`,
  );
}

/** Each bar is named as a win, so that it cannot be taken for anything else. */
export function winChart(form: FilledForm, chances: [number, number], format: NumberFormat): Chart {
  const title = form.say("Chance to win", "이길 확률");
  const bars = chances.map((chance, side): [string, Bar] => {
    const { name } = sidesOf(form)[side]!;
    return [form.say(`Win for ${name}`, `${name} 승리`), { value: Math.max(chance, Number.EPSILON), color: side }];
  });
  return barChart(title, { title, format, max: 1 }, bars);
}

export function odds(form: FilledForm): Answer {
  const { say } = form;
  const [soldier, enemy] = sidesOf(form);
  const terrain = form.setting(SETTINGS.terrain);
  const [ours, theirs] = [duelOf(soldier, enemy, terrain), duelOf(enemy, soldier, terrain)];
  const line = (label: string, key: keyof DuelRow, format: NumberFormat): string[] => [
    label,
    ...[ours, theirs].map((duel) => shown(duel[key], format)),
  ];
  const cycles = shown(ours.meanCycles, "tenths");
  return {
    sentence: duelSentence(form),
    charts: [winChart(form, [ours.win, ours.lose], "chance")],
    table: [
      ["", soldier.name, enemy.name],
      line(say("Exact: wins", "정확한 승률"), "win", "chance"),
      line(say("Rule of thumb: cycles to kill", "어림셈: 처치까지 주기"), "cyclesToKill", "whole"),
      line(say("Rule of thumb: damage taken", "어림셈: 받은 피해"), "damageTaken", "percent"),
      line(say("Chance to kill, first cycle", "첫 주기의 살상 확률"), "ctk", "chance"),
      line(say("Valour to even the fight", "대등해지는 데 필요한 용맹"), "valourToEven", "points"),
    ],
    footnote: say(
      `A duel lasts ${cycles} cycles on average. The rule of thumb adds chances up like damage, once every charge is over, so the stronger man always wins it.`,
      `결투는 평균 ${cycles}주기 동안 이어집니다. 어림셈은 돌격이 끝난 뒤의 확률을 피해처럼 더해 가므로 강한 쪽이 항상 이깁니다.`,
    ),
  };
}

function waterfall(form: FilledForm, striker: Side, target: Side): BarChart {
  const steps = explain(striker.soldier, target.soldier, form.setting(SETTINGS.terrain));
  const total = steps.at(-1)!;
  let soFar = 0;
  const bars = steps.slice(0, -1).map(({ points }): Bar => {
    soFar += points;
    return { from: soFar - points, value: points, color: points > 0 ? "good" : "bad" };
  });
  const chance = shown(total.ctk, "chance");
  const name = form.say("Points", "점수");
  return {
    kind: "bars",
    title: form.say(`First strike by ${striker.name}: ${chance}`, `${striker.name}의 첫 공격: ${chance}`),
    categories: steps.map((step) => step.name[form.language]),
    axis: { title: name, format: "points" },
    series: [{ name, bars: [...bars, { value: total.points, color: "neutral" }] }],
  };
}

export function modifiers(form: FilledForm): Answer {
  const [soldier, enemy] = sidesOf(form);
  const base = shown(EVEN_CHANCE, "percent");
  return {
    charts: [waterfall(form, soldier, enemy), waterfall(form, enemy, soldier)],
    footnote: form.say(
      `Each point multiplies the base chance of ${base} by ${GAIN_PER_POINT}.`,
      `1점마다 기본 확률 ${base}에 ${GAIN_PER_POINT}배가 곱해집니다.`,
    ),
  };
}
