import { PARK_FIELDS } from "../../../src/rct/fields";
import { toDollars, toSteps } from "../../../src/rct/formulas/units";
import { HARD_STOP_MARGIN } from "../../../src/rct/rules/threshold";
import { type Asking, figure, type Row } from "../../answers/asking";
import { type Axis, ordered, type Point, type Series, stepsTo } from "../../charts/chart";
import { shown } from "../../number-formats";
import type { Answer } from "../game";
import { parkOf, planFigure, tablesOf } from "./plan";

/** A field that a chart varies. The game counts it in whole steps. */
interface Varied {
  key: "guests" | "fee";
  toSteps(value: number): number;
  fromSteps(steps: number): number;
}

const GUESTS: Varied = { key: "guests", toSteps: Math.round, fromSteps: (steps) => steps };
const FEE: Varied = { key: "fee", toSteps, fromSteps: toDollars };

/** The stretch with a cliff in it is cut into this many at each round. */
const PARTS = 16;

/** RCT.PARK's row at each value, and on both sides of each cliff between them, so that it is drawn upright. */
async function sampled(asking: Asking, varied: Varied, values: number[]): Promise<[number, Row][]> {
  const rows = new Map<number, Row>();
  const given = ordered(values.map(varied.toSteps), 0, Infinity);
  let cliffs: [number, number][] = [];
  for (let wanted = given; wanted.length > 0;) {
    const variations = wanted.map((step) => ({ [varied.key]: String(varied.fromSteps(step)) }));
    const found = await asking.rows("RCT.PARK", ...tablesOf(asking, variations));
    wanted.forEach((step, index) => rows.set(step, found[index] ?? {}));
    const known = ordered([...rows.keys()], 0, Infinity);
    cliffs = known
      .map((step, index): [number, number] => [known[index - 1] ?? step, step])
      .filter(([from, to]) => rows.get(from)?.["Guests per month"] !== rows.get(to)?.["Guests per month"]);
    const within = cliffs.flatMap(([from, to]) =>
      Array.from({ length: PARTS }, (_, part) => Math.round(from + ((to - from) * part) / PARTS)),
    );
    wanted = [...new Set(within)].filter((step) => !rows.has(step));
  }
  return ordered([...given, ...cliffs.flat()], 0, Infinity).map((step) => [
    varied.fromSteps(step),
    rows.get(step) ?? {},
  ]);
}

/** One of RCT.PARK's columns as a field varies, with a dot where the plan is now. */
async function curve(
  asking: Asking,
  varied: Varied,
  values: number[],
  header: string,
  name: string,
): Promise<Series[]> {
  const now = varied.fromSteps(varied.toSteps(planFigure(asking, varied.key)));
  const points = (await sampled(asking, varied, [...values, now])).map(([x, row]): Point => [x, figure(row[header])]);
  return [
    { name, color: 0, points, isUnlisted: true },
    { name: asking.say("Now", "현재"), color: 1, style: "dots", points: points.filter(([x]) => x === now) },
  ];
}

export async function arrivals(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const capacity = figure((await parkOf(asking)).Capacity) || 0;
  const end = 1.25 * Math.max(capacity + HARD_STOP_MARGIN, planFigure(asking, "guests"));
  const x: Axis = { title: say("Guests in the park", "공원 안의 손님"), format: "whole" };
  const y: Axis = { title: say("Guests per month", "월간 입장 손님"), format: "tenths", min: 0 };
  const series = await curve(asking, GUESTS, stepsTo(end, 80, 1), "Guests per month", y.title);
  const title = say("Arrivals against guest count", "손님 수에 따른 입장 손님");
  return { charts: [{ kind: "lines", title, x, y, series }] };
}

export async function income(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const [park, cash] = [await parkOf(asking), planFigure(asking, "guestCash")];
  const [best] = cash > 0 ? await asking.figures("RCT.BESTFEE", ...tablesOf(asking)) : [];
  // Far enough to show the income falling away.
  const end = 1.15 * Math.max(planFigure(asking, "fee"), 2 * (cash || figure(park["Fee limit"]) || 0), 50);
  const fees = [...stepsTo(end, 60), best ?? 0].map((fee) => Math.min(fee, PARK_FIELDS.fee.max));
  const x: Axis = { title: say("Fee", "입장료"), format: "money" };
  const y: Axis = { title: say("Fee income per month", "월간 입장료 수입"), format: "money", min: 0 };
  const series = await curve(asking, FEE, fees, "Fee income per month", y.title);
  const points = series[0]?.points.filter(([fee]) => fee === best) ?? [];
  if (best) series.push({ name: say("Best fee", "최적 입장료"), color: "good", style: "dots", points });
  return {
    charts: [{ kind: "lines", title: say("Income against fee", "입장료에 따른 수입"), x, y, series }],
    sentence: feeSentence(asking, best),
    footnote:
      best !== undefined && figure(park["Campaign threshold"]) > 0
        ? say(
            "The best fee counts the park's own guests. The line adds those whom campaigns bring.",
            "최적 입장료는 마케팅을 뺀 손님만 봅니다. 선에는 마케팅으로 오는 손님도 들어 있습니다.",
          )
        : undefined,
  };
}

function feeSentence({ say }: Asking, best: number | undefined): string {
  if (best === undefined) {
    return say(
      "Fill in guest cash to find the best fee. Without it, everyone can pay any fee.",
      "손님 소지금을 입력하면 최적 입장료를 찾습니다. 비워 두면 누구나 얼마든지 낼 수 있다고 봅니다.",
    );
  }
  if (best === 0) {
    return say(
      "No fee is best: as it stands, the park draws no paying guests of its own.",
      "지금은 마케팅 없이 입장료를 내고 들어오는 손님이 없어 최적 입장료도 없습니다.",
    );
  }
  const fee = shown(best, "money");
  return say(`The best fee is ${fee}.`, `최적 입장료는 ${fee}입니다.`);
}
