import { CellError, clip, type Figure } from "../../../src/cells";
import { BUILD_FIELDS, STATS } from "../../../src/elsword/fields";
import { tieOf } from "../../../src/elsword/formulas/crossover";
import { explain, stepColumns } from "../../../src/elsword/formulas/explain";
import { compare, COMPARISON_COLUMNS } from "../../../src/elsword/formulas/reports";
import type { Build } from "../../../src/elsword/formulas/builds";
import { damageAtSkill as damageAt } from "../../../src/elsword/formulas/curves";
import { type Contender, standingOf } from "../../../src/elsword/formulas/ranking";
import { meanOver } from "../../../src/elsword/formulas/rotation";
import { orGap } from "../../answers/answer";
import { ordered, stepsTo } from "../../charts/chart";
import type { Answer, Axis, FilledForm, Point, Series } from "../../contract";
import { transposed } from "../../forms/tables";
import { shown, shownReport } from "../../number-formats";
import { comparedBuilds, weaponNote } from "./builds";
import { BUILD, BUILDS, SKILLS as ROTATION } from "./fields";
import { hasRotation } from "./modes";
import { oneHitNote } from "./rotation";
import { decidersOf } from "./deciders";
import { MEASURES, verdictOn } from "./verdict";

/** The tooltip percentages that a chart may span, as fractions. */
const SKILLS = { least: 0.1, most: BUILD_FIELDS.skill.below - 0.01 };

function contendersIn(form: FilledForm): (Contender & { build: Build })[] {
  return comparedBuilds(form).map((build) => ({
    build,
    name: build.name,
    figure: meanOver(build, form.records(ROTATION)),
  }));
}

export function headlineOf2016(form: FilledForm): string {
  const verdict = verdictOn(contendersIn(form), MEASURES[hasRotation(form.inputs) ? "rotation" : "hit"], form.language);
  return [verdict, weaponNote(form)].join(" ").trim();
}

export function decidersOf2016(form: FilledForm): string[] {
  const skills = form.records(ROTATION).map(({ name }) => name);
  const main = [BUILD.attack, ...STATS.flatMap((stat) => [BUILD[stat], BUILD[`${stat}Points`]])];
  const setting = [...(skills.length > 0 ? [] : [BUILD.skill]), BUILD.weaponAttack, BUILD.targetDefense];
  const rotation = skills.length > 0 ? [clip(skills.join(" + "), 80)] : [];
  return [...decidersOf(form, BUILDS, contendersIn(form), { main, setting }), ...rotation];
}

/** Round tooltip percentages, to a little past the builds' own and `including`. */
export function skillSteps(builds: readonly Build[], count: number, including = 0): number[] {
  return ordered(stepsTo(1.2 * Math.max(including, ...builds.map(({ skill }) => skill)), count), 0, SKILLS.most);
}

export function againstSkill(form: FilledForm): Answer {
  const { say } = form;
  const builds = form.records(BUILDS);
  const standing = standingOf(contendersIn(form));
  const [best, next] = [standing.best.build, standing.next?.build];
  const crossover = next ? tieOf(best, next) : NaN;
  const tie = orGap(crossover) <= SKILLS.most ? [orGap(crossover)] : [];
  const skills = ordered([...skillSteps(builds, 40, tie[0]), ...tie], 0, SKILLS.most);
  const x: Axis = { title: say("Skill", "스킬 퍼뎀"), format: "percent" };
  const marks = (points: Point[]): Series[] =>
    points.length > 0 ? [{ name: say("Crossover", "역전 지점"), color: "neutral", style: "dots", points }] : [];
  const lines = (xs: number[], heightOf: typeof damageAt): Series[] =>
    builds.map((build, color) => ({
      name: build.name,
      color,
      points: xs.map((skill) => [skill, heightOf(build, skill)]),
    }));
  const answer: Answer = {
    charts: [
      {
        kind: "lines",
        title: say("Damage against skill", "스킬 퍼뎀에 따른 데미지"),
        x,
        y: { title: say("Expected damage", "기대 데미지"), format: "whole", min: 0 },
        series: [...lines(skills, damageAt), ...marks(tie.map((skill) => [skill, damageAt(best, skill)]))],
      },
    ],
    footnote:
      oneHitNote(form) ??
      (builds.some(({ skill }) => skill !== best.skill)
        ? say(
            "Here every build has the same skill. The other answers use each build's own, and those differ.",
            "여기서는 모든 빌드에 같은 퍼뎀을 넣습니다. 다른 결과는 빌드마다 서로 다른 퍼뎀으로 계산합니다.",
          )
        : undefined),
  };
  // Nothing has a lead over no damage.
  if (!next || damageAt(next, 1) === 0) return answer;

  // The lines lie close together, so a second chart magnifies the gap, over the whole span of skills.
  const spread = Array.from({ length: 31 }, (_, step) => Number((SKILLS.least * 10 ** (step / 10)).toPrecision(3)));
  const span = ordered([...spread, SKILLS.most, ...tie], SKILLS.least, SKILLS.most);
  const leadAt = (build: Build, skill: number): number => damageAt(build, skill) / damageAt(next, skill) - 1;
  answer.charts?.push({
    kind: "lines",
    title: say(`Lead over ${next.name}`, `${next.name} 대비 우위`),
    x: { ...x, isLogarithmic: true },
    y: { title: say("Lead", "우위"), format: "gain" },
    series: [...lines(span, leadAt), ...marks(ordered(tie, SKILLS.least, SKILLS.most).map((skill) => [skill, 0]))],
  });
  const [above, below] = leadAt(best, SKILLS.most) > leadAt(best, SKILLS.least) ? [best, next] : [next, best];
  const verdict = crossoverSentence(form, crossover, above.name, below.name);
  // A third build may beat both at some skill.
  const scope = say(`Between ${best.name} and ${next.name}: `, `${best.name}, ${next.name} 둘만 비교하면: `);
  return { ...answer, sentence: builds.length > 2 ? scope + verdict : verdict };
}

function crossoverSentence({ say, language }: FilledForm, crossover: Figure, above: string, below: string): string {
  if (crossover instanceof CellError) return crossover.message(language);
  const skill = shown(Math.min(crossover, SKILLS.most), "percent");
  if (crossover > SKILLS.most) {
    return say(`${below} wins at every skill up to ${skill}.`, `퍼뎀 ${skill}까지는 항상 ${below} 쪽이 강합니다.`);
  }
  return say(
    `${above} wins above a skill of ${skill}, and ${below} below it.`,
    `퍼뎀 ${skill}보다 높으면 ${above}, 낮으면 ${below} 쪽이 강합니다.`,
  );
}

export function sideBySide(form: FilledForm): Answer {
  return { table: transposed(shownReport(form.language, COMPARISON_COLUMNS, compare(form.records(BUILDS)))) };
}

export function steps(form: FilledForm): Answer {
  const builds = form.records(BUILDS);
  return { table: shownReport(form.language, stepColumns(builds), explain(builds)), footnote: oneHitNote(form) };
}
