import { type RatingRow, ratingOf } from "../../../../src/rct/formulas/rating";
import { FULL_RATING } from "../../../../src/rct/formulas/scenario";
import { barChart } from "../../../charts/chart";
import type { Answer, Bar } from "../../../contract";
import { shown } from "../../../number-formats";
import type { Situation } from "../situation";
import { paragraph } from "../words";

export const RATING_TITLE = { en: "Why the rating is what it is", ko: "공원 등급이 이렇게 나온 이유" };

const UNKNOWN = {
  en: 'Open a saved game to see this, or type the happy guests under "Staff, paths and the rating".',
  ko: '저장 파일을 열거나 "직원, 보도, 공원 등급"에 행복한 손님 수를 입력하면 나옵니다.',
};

/** The points lost to each part, the largest first, each with what to do about it. */
export function ratingCheck(situation: Situation): Answer {
  const { language, say, plan, rides } = situation;
  if (plan.happyGuests === Infinity) return { sentence: UNKNOWN[language] };
  const rating = ratingOf(plan, rides);
  const [losses, remedies] = [lossesOf(rating.parts), remediesFor(situation)];
  const unexplained = say(
    `These parts do not explain it: they add up to ${rating.total.points}. The game updates its figure only now and then, and an edited park can be far off.`,
    `아래 항목의 합은 ${rating.total.points}이라 그 값을 설명하지 못합니다. 게임은 등급을 가끔씩만 다시 계산하고, 편집한 공원은 크게 다를 수 있습니다.`,
  );
  const sentence = paragraph(
    say(`The rating is ${plan.rating}.`, `공원 등급은 ${plan.rating}입니다.`),
    rating.isExplained ? whatTheRatingLacks(situation) : unexplained,
    plan.rating >= FULL_RATING &&
      say(`Past ${FULL_RATING} it brings no more guests.`, `${FULL_RATING}을 넘으면 손님은 더 늘지 않습니다.`),
  );
  if (losses.length === 0) return { sentence };
  const bars = losses.map(({ part, lost }): [string, Bar] => [part[language], { value: lost, color: "bad" }]);
  return {
    sentence,
    charts: [barChart(RATING_TITLE[language], { title: say("Points lost", "잃은 점수"), format: "whole" }, bars)],
    table: [
      [say("Part", "항목"), say("Lost", "잃은 점수"), say("What to do", "할 일")],
      ...losses.map(({ key, part, lost }) => [part[language], shown(lost), remedies[key] ?? ""]),
    ],
  };
}

/** The largest losses in a sentence, or "" if the parts are unknown. */
export function whatTheRatingLacks({ language, say, plan, rides }: Situation): string {
  const rating = plan.happyGuests < Infinity && ratingOf(plan, rides);
  if (!rating || !rating.isExplained) return "";
  if (rating.total.lost === 0) return say("That is the most there is, whatever is lost.", "이미 최고 등급입니다.");
  const largest = lossesOf(rating.parts).slice(0, 2);
  const names = largest.map(({ part, lost }) => part[language].toLowerCase() + say(` (${lost})`, `(${lost}점)`));
  return say(`It loses most on ${names.join(" and ")}.`, `가장 많이 잃는 항목은 ${names.join(", ")}입니다.`);
}

function lossesOf(parts: readonly RatingRow[]): RatingRow[] {
  return parts.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost);
}

function remediesFor({ say, plan, rides }: Situation): Partial<Record<RatingRow["key"], string>> {
  const [guests, happy, lost] = [shown(plan.guests), shown(plan.happyGuests), shown(plan.lostGuests)];
  const [worst] = [...(rides?.all.rides ?? [])].sort((a, b) => b.downtime - a.downtime);
  const repair = say(
    `Hire mechanics, and inspect more often. ${worst?.name} is down the most (${worst?.downtime}%).`,
    `정비 기술자를 늘리고 점검을 더 자주 하세요. 고장 시간이 가장 긴 것은 ${worst?.name}(${worst?.downtime}%)입니다.`,
  );
  return {
    guests: say("It grows with the guests, up to 2,000.", "손님이 늘면 2,000명까지는 저절로 오릅니다."),
    happy: say(
      `${happy} of ${guests} guests are happy, and 5 in 6 would do. Shorten queues, and add food, drink, toilets and benches.`,
      `손님 ${guests}명 중 ${happy}명이 행복합니다. 6명 중 5명이면 만점입니다. 대기 줄을 줄이고 음식, 음료, 화장실, 벤치를 늘리세요.`,
    ),
    lost: say(
      `${lost} guests cannot find the exit. Remove dead ends and wide paths, and sell maps.`,
      `손님 ${lost}명이 출구를 찾지 못합니다. 막다른 길과 넓은 보도를 없애고 지도를 파세요.`,
    ),
    uptime: worst ? repair : say("Build a ride.", "놀이기구를 지으세요."),
    balance: say(
      "Mix gentle rides and coasters, to average 3.7 excitement and 5.2 intensity.",
      "얌전한 기구와 코스터를 섞어 평균 흥미도 3.7, 격렬도 5.2에 맞추세요.",
    ),
    amount: say(
      "Build more rides, until their excitement and their intensity each add up to 80.",
      "흥미도의 합과 격렬도의 합이 각각 80이 될 때까지 놀이기구를 더 지으세요.",
    ),
    litter: say("Hire handymen and add bins.", "미화원과 쓰레기통을 늘리세요."),
    casualties: say("It wears off, unless there is another accident.", "사고가 더 없으면 차츰 사라집니다."),
  };
}
