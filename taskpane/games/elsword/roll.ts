import { BUILD_FIELDS } from "../../../src/elsword/fields";
import { MAX_ROLL } from "../../../src/elsword/rules/roll";
import { type Asking, figure, type Row } from "../../answers/asking";
import { ordered, type Point, type Series } from "../../charts/chart";
import { transposed } from "../../forms/tables";
import { faultOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { type Inputs, withChanges } from "../../state/inputs";
import type { Answer } from "../game";
import { cellIn } from "./builds";

/** The curve is the chance of a roll in a band this wide. */
const BAND = 0.02;

/** Each build's figures in ELS.EXPLAIN, by step. */
async function workingsOf(asking: Asking): Promise<Row[]> {
  const [steps = [], ...builds] = transposed(await asking.grid("ELS.EXPLAIN", asking.table("builds")));
  return builds.map((figures) => Object.fromEntries(steps.map((step, index) => [step, figures[index]])));
}

/** The bell between the ends, and a spike for all that is clamped to each end. */
async function rollSeries(asking: Asking, workings: Row, color: number): Promise<Series[]> {
  const [name, floor, atTop] = [
    shown(workings.Step),
    figure(workings["Roll floor"]),
    figure(workings["Max roll chance"]),
  ];
  // Just under the top, so that the last band leaves out the spike there.
  const edges = ordered(
    Array.from({ length: 56 }, (_, step) => MAX_ROLL - 1e-6 - step * BAND),
    floor,
    MAX_ROLL,
  );
  const roll = [workings["Maximize in effect"], workings.Sigma, workings.Rules];
  const [atFloor = NaN, ...below] = await asking.figures("ELS.ROLLCDF", [[floor, ...edges]], ...roll);
  const bands = edges
    .slice(1)
    .map((edge, index): Point => [
      Number((edge - BAND / 2).toFixed(4)),
      (below[index + 1] ?? NaN) - (below[index] ?? NaN),
    ]);
  const ends: Point[] =
    atTop < 1
      ? [
          [floor, atFloor],
          [MAX_ROLL, atTop],
        ]
      : [[MAX_ROLL, atTop]];
  return [
    { name, color, points: bands },
    {
      name: asking.say(`${name}, at an end`, `${name}, 양 끝`),
      color,
      style: "spikes",
      points: ends,
      isUnlisted: true,
    },
  ];
}

export async function rollDistribution(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const series = await Promise.all(
    (await workingsOf(asking)).map((workings, index) => rollSeries(asking, workings, index)),
  );
  return {
    charts: [
      {
        kind: "lines",
        title: say("The weapon's roll", "무기 데미지의 분포"),
        x: {
          title: say("Roll, as a share of weapon attack", "무기 공격력 대비 비율"),
          format: "percent",
          min: 0.4,
          max: 1.6,
        },
        y: { title: say("Chance", "확률"), format: "chance", min: 0 },
        series: series.flat(),
      },
    ],
    footnote: say(
      "A spike is the chance of exactly the lowest or the highest roll. The curve is the chance of each 2% band between them.",
      "막대는 정확히 최솟값이나 최댓값이 나올 확률이고, 곡선은 그 사이 2% 구간마다의 확률입니다.",
    ),
  };
}

/** The steps that are ELS.MODIF's arguments after the observed damage, up to the weapon attack. */
// prettier-ignore
const MODIF_STEPS = [
  "Attack in effect", "Skill in effect", "Critical in effect", "Maximize in effect", "Additional in effect",
  "Defense in effect", "Reduction in effect", "Critical damage", "Base attack",
];

export async function modifierFinder(asking: Asking): Promise<Answer> {
  const { say } = asking;
  const { selected } = asking.inputs;
  const observed = asking.setting("observed");
  const workings = (await workingsOf(asking))[selected] ?? {};
  const weapon = cellIn(asking.records("builds")[selected] ?? {}, "weaponAttack");
  const args = [...MODIF_STEPS.map((step) => workings[step]), weapon, workings.Sigma, workings.Rules];
  const [[modifier] = []] = await asking.cells("ELS.MODIF", observed, ...args);
  if (typeof modifier === "object") {
    // A refusal would be of a figure that the player never typed.
    const tooHigh = say(
      "With its bonuses, this build's skill or Additional is past what ELS.MODIF takes. Measure with a weaker skill or fewer buffs.",
      "보너스를 적용한 스킬 퍼뎀이나 추가 데미지가 ELS.MODIF의 범위를 넘습니다. 더 약한 스킬이나 더 적은 버프로 측정하세요.",
    );
    return { sentence: modifier.error === "#N/A" ? modifier.message : tooHigh };
  }

  const [name, found, seen, now] = [
    shown(workings.Step),
    shown(modifier, "precise"),
    shown(observed),
    shown(workings["Expected damage"], "whole"),
  ];
  const typed = String(Number(Number(modifier).toPrecision(6)));
  const apply = (inputs: Inputs): Inputs => withChanges(inputs, "builds", "all", { modifier: typed });
  const isUsable = figure(modifier) > 0 && !faultOf(BUILD_FIELDS.modifier, typed);
  return {
    sentence: say(
      `A modifier of ${found} makes ${name} average ${seen}. As it stands it averages ${now}.`,
      `${name}의 평균을 ${seen}에 맞추는 보정 배수는 ${found}입니다. 지금 입력으로는 평균 ${now}입니다.`,
    ),
    footnote: isUsable
      ? undefined
      : say(
          "A build cannot have that modifier. Check the observed damage, the attack and the skill.",
          "빌드에 넣을 수 없는 보정 배수입니다. 실측 데미지, 공격력, 스킬을 확인하세요.",
        ),
    actions: isUsable
      ? [
          {
            label: say("Apply to all builds", "모든 빌드에 적용"),
            done: { en: `The modifier is now ${found}.`, ko: `이제 보정 배수는 ${found}입니다.` },
            apply,
          },
        ]
      : undefined,
  };
}
