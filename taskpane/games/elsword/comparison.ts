import { BUILD_FIELDS } from "../../../src/elsword/fields";
import { reaches } from "../../../src/math/rounding";
import { type Asking, figure, isError, type Row } from "../../answers/asking";
import type { Shown } from "../../answers/call";
import { type Axis, ordered, type Point, pointsOf, type Series, stepsTo } from "../../charts/chart";
import { transposed } from "../../forms/tables";
import { shown } from "../../number-formats";
import type { Answer } from "../game";
import { cellIn } from "./builds";

/** The tooltip percentages that a chart may span, as fractions. */
const SKILLS = { least: 0.1, most: BUILD_FIELDS.skill.below - 0.01 };

/** Each build's row of ELS.COMPARE with its place in the form, strongest first. */
async function ranked(asking: Asking): Promise<{ row: Row; index: number }[]> {
  const rows = await asking.rows("ELS.COMPARE", asking.table("builds"));
  return rows.map((row, index) => ({ row, index })).sort((a, b) => figure(b.row.Expected) - figure(a.row.Expected));
}

export async function headline(asking: Asking): Promise<string> {
  const { say } = asking;
  const [best, next] = (await ranked(asking)).map(({ row }) => ({
    name: shown(row.Build),
    mean: figure(row.Expected),
  }));
  const [name, mean] = [best?.name, shown(best?.mean, "whole")];
  if (!best || !next)
    return say(`${name} deals ${mean} a hit on average.`, `${name}의 1타 평균 데미지는 ${mean}입니다.`);
  if (reaches(next.mean, best.mean)) {
    return say(
      `${name} and ${next.name} tie, at ${mean} a hit.`,
      `${name}, ${next.name} 모두 1타 평균이 같습니다: ${mean}.`,
    );
  }
  if (next.mean === 0) {
    return say(
      `${name} deals ${mean} a hit, and ${next.name} nothing.`,
      `${name}의 1타 평균은 ${mean}이고, ${next.name} 쪽은 데미지가 없습니다.`,
    );
  }
  const [lead, other] = [shown(best.mean / next.mean - 1, "chance"), shown(next.mean, "whole")];
  return say(
    `${name} is ${lead} stronger than ${next.name}: ${mean} a hit against ${other}.`,
    `${name} 쪽이 ${next.name}보다 ${lead} 강합니다. 1타 평균 ${mean} 대 ${other}.`,
  );
}

/** Round tooltip percentages, to a little past the builds' own and `including`. */
export function skillSteps(asking: Asking, count: number, including = 0): number[] {
  return ordered(stepsTo(1.2 * Math.max(including, ...ownSkills(asking)), count), 0, SKILLS.most);
}

function ownSkills(asking: Asking): number[] {
  return asking.records("builds").map((build) => Number(cellIn(build, "skill")) || BUILD_FIELDS.skill.default);
}

/** Each build's expected damage at each of `skills`. */
async function curves(asking: Asking, skills: number[]): Promise<number[][]> {
  const [, ...rows] = await asking.grid("ELS.CURVE", asking.table("builds"), [skills]);
  return transposed(rows)
    .slice(1)
    .map((column) => column.map(figure));
}

export async function againstSkill(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const names = asking.names("builds");
  const [best, next] = (await ranked(asking)).map(({ index }) => index);
  const [[crossover] = []] =
    best === undefined || next === undefined
      ? []
      : await asking.grid("ELS.CROSSOVER", asking.table("builds"), best + 1, next + 1);
  const tie = figure(crossover) <= SKILLS.most ? [figure(crossover)] : [];
  const skills = ordered([...skillSteps(asking, 40, tie[0]), ...tie], 0, SKILLS.most);
  const damages = await curves(asking, skills);
  const x: Axis = { title: say("Skill", "스킬 퍼뎀"), format: "percent" };
  const marks = (points: Point[]): Series[] =>
    points.length > 0 ? [{ name: say("Crossover", "역전 지점"), color: "neutral", style: "dots", points }] : [];
  const lines = (xs: number[], ys: number[][]): Series[] =>
    ys.map((line, index) => ({ name: names[index] ?? "", color: index, points: pointsOf(xs, line) }));
  const atTie = pointsOf(skills, damages[best ?? 0] ?? []).filter(([skill]) => skill === tie[0]);
  const answer: Answer = {
    charts: [
      {
        kind: "lines",
        title: say("Damage against skill", "스킬 퍼뎀에 따른 데미지"),
        x,
        y: { title: say("Expected damage", "기대 데미지"), format: "whole", min: 0 },
        series: [...lines(skills, damages), ...marks(atTie)],
      },
    ],
    footnote:
      new Set(ownSkills(asking)).size > 1
        ? say(
            "Here every build has the same skill. The other answers use each build's own, and those differ.",
            "여기서는 모든 빌드에 같은 퍼뎀을 넣습니다. 다른 결과는 빌드마다 서로 다른 퍼뎀으로 계산합니다.",
          )
        : undefined,
  };
  // Nothing has a lead over no damage.
  if (best === undefined || next === undefined || damages[next]?.at(-1) === 0) return answer;

  // The lines lie close together, so a second chart magnifies the gap, over the whole span of skills.
  const spread = Array.from({ length: 31 }, (_, step) => Number((SKILLS.least * 10 ** (step / 10)).toPrecision(3)));
  const span = ordered([...spread, SKILLS.most, ...tie], SKILLS.least, SKILLS.most);
  const wide = await curves(asking, span);
  const leads = wide.map((line) => line.map((damage, step) => damage / (wide[next]?.[step] ?? NaN) - 1));
  answer.charts?.push({
    kind: "lines",
    title: say(`Lead over ${names[next]}`, `${names[next]} 대비 우위`),
    x: { ...x, isLogarithmic: true },
    y: { title: say("Lead", "우위"), format: "gain" },
    series: [...lines(span, leads), ...marks(ordered(tie, SKILLS.least, SKILLS.most).map((skill) => [skill, 0]))],
  });
  const isBestAbove = (leads[best]?.at(-1) ?? 0) > (leads[best]?.[0] ?? 0);
  const verdict = verdictOf(asking, crossover, isBestAbove ? [names[best], names[next]] : [names[next], names[best]]);
  // A third build may beat both at some skill.
  const scope = say(`Between ${names[best]} and ${names[next]}: `, `${names[best]}, ${names[next]} 둘만 비교하면: `);
  return { ...answer, sentence: names.length > 2 ? scope + verdict : verdict };
}

function verdictOf({ say }: Asking, crossover: Shown | undefined, [above, below]: (string | undefined)[]): string {
  if (isError(crossover)) return crossover.message;
  const skill = shown(Math.min(figure(crossover), SKILLS.most), "percent");
  if (figure(crossover) > SKILLS.most) {
    return say(`${below} wins at every skill up to ${skill}.`, `퍼뎀 ${skill}까지는 항상 ${below} 쪽이 강합니다.`);
  }
  return say(
    `${above} wins above a skill of ${skill}, and ${below} below it.`,
    `퍼뎀 ${skill}보다 높으면 ${above}, 낮으면 ${below} 쪽이 강합니다.`,
  );
}

export async function sideBySide(asking: Asking): Promise<Answer> {
  return { table: transposed(await asking.shownReport("ELS.COMPARE", asking.localTable("builds"))) };
}

export async function steps(asking: Asking): Promise<Answer> {
  return { table: await asking.shownReport("ELS.EXPLAIN", asking.localTable("builds")) };
}
