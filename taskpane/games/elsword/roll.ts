import { orThrow, type Say } from "../../../src/cells";
import type { Build } from "../../../src/elsword/formulas/builds";
import { damageAtSkill, rollChances } from "../../../src/elsword/formulas/curves";
import { modifierOf } from "../../../src/elsword/formulas/values";
import type { Answer, FilledForm, Series } from "../../contract";
import { faultOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { withChanges } from "../../state/inputs";
import { BUILD, BUILDS, SETTINGS } from "./fields";
import { oneHitNote } from "./rotation";

/** The bell between the ends, and a spike for all that is clamped to each end. */
function rollSeries(build: Build, color: number, say: Say): Series[] {
  const [{ name }, { bands, ends }] = [build, rollChances(build)];
  return [
    { name, color, points: bands },
    { name: say(`${name}, at an end`, `${name}, 양 끝`), color, style: "spikes", points: ends, isUnlisted: true },
  ];
}

export function rollDistribution(form: FilledForm): Answer {
  const { say } = form;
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
        series: form.records(BUILDS).flatMap((build, color) => rollSeries(build, color, say)),
      },
    ],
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
  const [found, seen, now] = [
    shown(modifier, "precise"),
    shown(observed),
    shown(damageAtSkill(build, build.skill), "whole"),
  ];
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
