import { type Asking, figure, type Row } from "../../answers/asking";
import { type Axis, ordered, type Point, pointsOf, type Series, stepsTo } from "../../charts/chart";
import { transposed } from "../../forms/tables";
import { shown } from "../../number-formats";
import type { Answer } from "../game";
import { cellIn } from "./builds";

/** The tooltip percentages that a chart may span, as fractions. */
const SKILLS = { least: 0.1, most: 99.99 };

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
  if (best.mean - next.mean <= 1e-9 * best.mean) {
    return say(
      `${name} and ${next.name} tie, at ${mean} a hit.`,
      `${name}, ${next.name} 모두 1타 평균이 같습니다: ${mean}.`,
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
  const own = asking.records("builds").map((build) => Number(cellIn(build, "skill")) || 1);
  return ordered(stepsTo(1.2 * Math.max(including, ...own), count), 0, SKILLS.most);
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
  };
  if (best === undefined || next === undefined) return answer;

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
  if (typeof crossover === "object") return { ...answer, sentence: crossover.message };
  const isBestAbove = (leads[best]?.at(-1) ?? 0) > (leads[best]?.[0] ?? 0);
  const [above, below] = isBestAbove ? [names[best], names[next]] : [names[next], names[best]];
  const skill = shown(crossover, "percent");
  return {
    ...answer,
    sentence: say(
      `${above} wins above a skill of ${skill}, and ${below} below it.`,
      `퍼뎀 ${skill}보다 높으면 ${above}, 낮으면 ${below} 쪽이 강합니다.`,
    ),
  };
}

export async function sideBySide(asking: Asking): Promise<Answer> {
  return { table: transposed(await asking.shownReport("ELS.COMPARE", asking.localTable("builds"))) };
}

export async function steps(asking: Asking): Promise<Answer> {
  return { table: await asking.shownReport("ELS.EXPLAIN", asking.localTable("builds")) };
}
