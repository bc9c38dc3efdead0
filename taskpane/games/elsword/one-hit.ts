import { CellError, type Figure, orThrow } from "../../../src/cells";
import { BUILD_FIELDS } from "../../../src/elsword/fields";
import { type Build, expectedOf } from "../../../src/elsword/formulas/builds";
import { tieOf } from "../../../src/elsword/formulas/crossover";
import { explain, stepColumns } from "../../../src/elsword/formulas/explain";
import { standingOf } from "../../../src/elsword/formulas/figures";
import { rollChances } from "../../../src/elsword/formulas/odds";
import { modifierOf } from "../../../src/elsword/formulas/values";
import { orGap, ordered, stepsTo } from "../../charts/chart";
import type { Answer, Axis, FilledForm, LineChart, Series } from "../../contract";
import { faultOf } from "../../forms/typed";
import { shown, shownReport } from "../../number-formats";
import { withChanges } from "../../state/inputs";
import { contendersIn } from "./comparison";
import { BUILD, BUILDS, SETTINGS } from "./fields";
import { hasRotation } from "./modes";

/** The tooltip percentages that a chart may span, as fractions. */
const LEAST_SKILL = 0.1;
const MOST_SKILL = BUILD_FIELDS.skill.below - 0.01;

function oneHitNote({ inputs, say }: FilledForm): string | undefined {
  if (!hasRotation(inputs)) return undefined;
  return say("This is for one hit, and leaves the rotation out.", "1타 기준이며, 스킬 사이클은 반영하지 않습니다.");
}

/** Round tooltip percentages, to a little past the builds' own and `including`. */
export function skillSteps(builds: readonly Build[], count: number, including = 0): number[] {
  return ordered(stepsTo(1.2 * Math.max(including, ...builds.map(({ skill }) => skill)), count), 0, MOST_SKILL);
}

export function againstSkill(form: FilledForm): Answer {
  const { say } = form;
  const builds = contendersIn(form);
  const { best, next } = standingOf(builds);
  const crossover = next ? tieOf(best, next) : NaN;
  const tie = orGap(crossover) <= MOST_SKILL ? orGap(crossover) : undefined;
  const x: Axis = { title: say("Skill", "스킬 퍼뎀"), format: "percent" };

  /** A line for each build from the skill `least` on, and a dot where the two strongest cross. */
  function seriesOf(steps: number[], least: number, heightOf: (build: Build, skill: number) => number): Series[] {
    const skills = ordered([...steps, tie ?? NaN], least, MOST_SKILL);
    const lines = builds.map((build, color): Series => ({
      name: build.name,
      color,
      points: skills.map((skill) => [skill, heightOf(build, skill)]),
    }));
    if (tie === undefined || tie < least) return lines;
    const name = say("Crossover", "역전 지점");
    return [...lines, { name, color: "neutral", style: "dots", points: [[tie, heightOf(best, tie)]] }];
  }

  const damage: LineChart = {
    kind: "lines",
    title: say("Damage against skill", "스킬 퍼뎀에 따른 데미지"),
    x,
    y: { title: say("Expected damage", "기대 데미지"), format: "whole", min: 0 },
    series: seriesOf(skillSteps(builds, 40, tie), 0, expectedOf),
  };
  const sameSkill = say(
    "Here every build has the same skill. The other answers use each build's own, and those differ.",
    "여기서는 모든 빌드에 같은 퍼뎀을 넣습니다. 다른 결과는 빌드마다 서로 다른 퍼뎀으로 계산합니다.",
  );
  const footnote = oneHitNote(form) ?? (builds.some(({ skill }) => skill !== best.skill) ? sameSkill : undefined);
  // Nothing has a lead over no damage.
  if (!next || expectedOf(next, 1) === 0) return { charts: [damage], footnote };

  // The lines lie close together, so a second chart magnifies the gap, over the whole span of skills.
  const span = Array.from({ length: 31 }, (_, step) => Number((LEAST_SKILL * 10 ** (step / 10)).toPrecision(3)));
  const leadAt = (build: Build, skill: number): number => expectedOf(build, skill) / expectedOf(next, skill) - 1;
  const lead: LineChart = {
    kind: "lines",
    title: say(`Lead over ${next.name}`, `${next.name} 대비 우위`),
    x: { ...x, isLogarithmic: true },
    y: { title: say("Lead", "우위"), format: "gain" },
    series: seriesOf([...span, MOST_SKILL], LEAST_SKILL, leadAt),
  };
  const [above, below] = leadAt(best, MOST_SKILL) > leadAt(best, LEAST_SKILL) ? [best, next] : [next, best];
  const verdict = crossoverSentence(form, crossover, above.name, below.name);
  // A third build may beat both at some skill.
  const scope = say(`Between ${best.name} and ${next.name}: `, `${best.name}, ${next.name} 둘만 비교하면: `);
  return { sentence: builds.length > 2 ? scope + verdict : verdict, charts: [damage, lead], footnote };
}

function crossoverSentence({ say, language }: FilledForm, crossover: Figure, above: string, below: string): string {
  if (crossover instanceof CellError) return crossover.message(language);
  const skill = shown(Math.min(crossover, MOST_SKILL), "percent");
  if (crossover > MOST_SKILL) {
    return say(`${below} wins at every skill up to ${skill}.`, `퍼뎀 ${skill}까지는 항상 ${below} 쪽이 강합니다.`);
  }
  return say(
    `${above} wins above a skill of ${skill}, and ${below} below it.`,
    `퍼뎀 ${skill}보다 높으면 ${above}, 낮으면 ${below} 쪽이 강합니다.`,
  );
}

export function rollDistribution(form: FilledForm): Answer {
  const { say } = form;
  // The bell between the ends, and a spike for all that is clamped to each end.
  const series = form.records(BUILDS).flatMap((build, color): Series[] => {
    const [{ name }, { bands, ends }] = [build, rollChances(build)];
    return [
      { name, color, points: bands },
      { name: say(`${name}, at an end`, `${name}, 양 끝`), color, style: "spikes", points: ends, isUnlisted: true },
    ];
  });
  const roll = say("Roll, as a share of weapon attack", "무기 공격력 대비 비율");
  const x: Axis = { title: roll, format: "percent", min: 0.4, max: 1.6 };
  const y: Axis = { title: say("Chance", "확률"), format: "chance", min: 0 };
  return {
    charts: [{ kind: "lines", title: say("The weapon's roll", "무기 데미지의 분포"), x, y, series }],
    footnote: say(
      "A spike is the chance of exactly the lowest or the highest roll. The curve is the chance of each 2% band between them.",
      "막대는 정확히 최솟값이나 최댓값이 나올 확률이고, 곡선은 그 사이 2% 구간마다의 확률입니다.",
    ),
  };
}

export function modifierFinder(form: FilledForm): Answer {
  const { say, inputs } = form;
  const observed = form.setting(SETTINGS.observed);
  const build = form.records(BUILDS)[inputs.selected]!;
  const modifier = orThrow(modifierOf(build, observed));
  const [found, seen, now] = [shown(modifier, "precise"), shown(observed), shown(expectedOf(build), "whole")];
  const sentence = say(
    `A modifier of ${found} makes ${build.name} average ${seen}. As it stands it averages ${now}.`,
    `${build.name}의 평균을 ${seen}에 맞추는 보정 배수는 ${found}입니다. 지금 입력으로는 평균 ${now}입니다.`,
  );
  const typed = String(Number(modifier.toPrecision(6)));
  if (modifier === 0 || faultOf(BUILD.modifier.field, typed)) {
    const footnote = say(
      "A build cannot have that modifier. Check the observed damage, the attack and the skill.",
      "빌드에 넣을 수 없는 보정 배수입니다. 관측 데미지, 공격력, 스킬을 확인하세요.",
    );
    return { sentence, footnote };
  }
  const apply = {
    label: say("Apply to all builds", "모든 빌드에 적용"),
    done: { en: `The modifier is now ${found}.`, ko: `이제 보정 배수는 ${found}입니다.` },
    inputs: withChanges(inputs, BUILDS.key, "all", { modifier: typed }),
  };
  return { sentence, subject: build.name, actions: [apply], footnote: oneHitNote(form) };
}

export function steps(form: FilledForm): Answer {
  const builds = form.records(BUILDS);
  return { table: shownReport(form.language, stepColumns(builds), explain(builds)), footnote: oneHitNote(form) };
}
