import { attempt, CellError, type Say } from "../../../../src/cells";
import { type RatingRow, ratingOf } from "../../../../src/rct/formulas/rating";
import { FULL_RATING } from "../../../../src/rct/formulas/scenario";
import type { Answer, FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { type Situation, situationOf } from "../situation";

export const RATING_TITLE = { en: "Why the rating is what it is", ko: "공원 등급이 이렇게 나온 이유" };

/** The points lost to each part, the largest first, each with what to do about it. */
export function ratingCheck(form: FilledForm): Answer {
  const { language, say } = form;
  const situation = situationOf(form);
  const { plan, rides } = situation;
  const rating = attempt(() => ratingOf(plan, rides));
  if (rating instanceof CellError) {
    return {
      sentence: say(
        'Open a saved game to see this, or type the happy guests under "Staff, paths and the rating".',
        '저장 파일을 열거나 "직원, 보도, 공원 등급"에 행복한 손님 수를 입력하면 나옵니다.',
      ),
    };
  }
  const [losses, sum] = [lossesOf(rating.parts), rating.total.points];
  const sentences = [
    say(`The rating is ${plan.rating}.`, `공원 등급은 ${plan.rating}입니다.`),
    rating.isExplained
      ? whatTheRatingLacks(form, situation)
      : say(
          `These parts do not explain it: they add up to ${sum}. The game updates its figure only now and then, and an edited park can be far off.`,
          `아래 항목의 합은 ${sum}이라 그 값을 설명하지 못합니다. 게임은 등급을 가끔씩만 다시 계산하고, 편집한 공원은 크게 다를 수 있습니다.`,
        ),
    plan.rating >= FULL_RATING &&
      say(
        `Raising it past ${FULL_RATING} brings no more guests.`,
        `${FULL_RATING}을 넘으면 더 올려도 손님은 늘지 않습니다.`,
      ),
  ];
  const sentence = sentences.filter(Boolean).join(" ");
  if (losses.length === 0) return { sentence };
  const name = say("Points lost", "잃은 점수");
  return {
    sentence,
    charts: [
      {
        kind: "bars",
        title: RATING_TITLE[language],
        categories: losses.map(({ part }) => part[language]),
        axis: { title: name, format: "whole", min: 0 },
        series: [{ name, bars: losses.map(({ lost }) => ({ value: lost, color: "bad" })) }],
      },
    ],
    table: [
      [say("Part", "항목"), say("Lost", "잃은 점수"), say("What to do", "할 일")],
      ...losses.map(({ key, part, lost }) => [part[language], shown(lost), remedyFor(key, situation, say)]),
    ],
  };
}

/** The largest losses in a sentence, or "" if the parts are unknown. */
export function whatTheRatingLacks({ language, say }: FilledForm, { plan, rides }: Situation): string {
  const rating = attempt(() => ratingOf(plan, rides));
  if (rating instanceof CellError || !rating.isExplained) return "";
  if (rating.total.lost === 0)
    return say("That is the most there is, whatever its parts lose.", "잃은 점수가 있어도 이미 최고 등급입니다.");
  const largest = lossesOf(rating.parts).slice(0, 2);
  const names = largest.map(({ part, lost }) =>
    say(`${part.en.toLowerCase()} (${lost})`, `${part[language]}(${lost}점)`),
  );
  if (names.length === 0) return "";
  return say(`It loses most on ${names.join(" and ")}.`, `가장 많이 잃는 항목은 ${names.join(", ")}입니다.`);
}

function lossesOf(parts: readonly RatingRow[]): RatingRow[] {
  return parts.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost);
}

function remedyFor(key: RatingRow["key"], { plan, rides }: Situation, say: Say): string {
  const [guests, happy, lost, litter] = [plan.guests, plan.happyGuests, plan.lostGuests, plan.litter].map((count) =>
    shown(count),
  );
  const [worst] = [...(rides?.all.rides ?? [])].sort((a, b) => b.downtime - a.downtime);
  switch (key) {
    case "guests":
      return say("It grows with the guests, up to 2,000.", "손님이 늘면 2,000명까지는 저절로 오릅니다.");
    case "happy":
      if (plan.guests === 0) return say("It comes with the first happy guests.", "행복한 손님이 생기면 오릅니다.");
      return say(
        `${happy} of ${guests} guests are happy, and 5 in 6 would do. Shorten queues, and add food, drink, toilets and benches.`,
        `손님 ${guests}명 중 ${happy}명이 행복합니다. 6명 중 5명이면 만점입니다. 대기 줄을 줄이고 음식, 음료, 화장실, 벤치를 늘리세요.`,
      );
    case "lost":
      return say(
        `${lost} guests cannot find the exit. Remove dead ends and wide paths, and sell maps.`,
        `손님 ${lost}명이 출구를 찾지 못합니다. 막다른 길과 넓은 보도를 없애고 지도를 파세요.`,
      );
    case "uptime":
      if (!worst) return say("Build a ride.", "놀이기구를 지으세요.");
      return say(
        `Hire mechanics, and inspect more often. ${worst.name} is down the most (${worst.downtime}%).`,
        `정비 기술자를 늘리고 점검을 더 자주 하세요. 고장 시간이 가장 긴 것은 ${worst.name}(${worst.downtime}%)입니다.`,
      );
    case "balance":
      return say(
        "Mix gentle rides and coasters, to average 3.7 excitement and 5.2 intensity.",
        "얌전한 기구와 코스터를 섞어 평균 흥미도 3.7, 격렬도 5.2에 맞추세요.",
      );
    case "amount":
      return say(
        "Build more rides, until their excitement and their intensity each add up to 80.",
        "흥미도의 합과 격렬도의 합이 각각 80이 될 때까지 놀이기구를 더 지으세요.",
      );
    case "litter":
      return say(
        `Hire handymen and add bins. Pieces on the paths: ${litter}.`,
        `보도에 쓰레기가 ${litter}개 있습니다. 미화원과 쓰레기통을 늘리세요.`,
      );
    default:
      return say(
        "It wears off, unless there is another crash or drowning.",
        "충돌이나 익사 사고가 더 없으면 차츰 사라집니다.",
      );
  }
}
