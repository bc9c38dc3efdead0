import { showNumber, showPercent, type Wording } from "../../cells";
import { firstPassingNear } from "../../math/search";
import type { Guests } from "../rules/forecast/forecast";
import type { Objective } from "../rules/plan/options";
import type { Causes, Holdback } from "../rules/plan/shortfall";
import { buildsInWords } from "./proposals";

const HOLDBACKS: Record<Holdback, Wording> = {
  capacity: { en: "too little capacity", ko: "부족한 수용량" },
  fee: { en: "its fee", ko: "입장료" },
  rating: { en: "a rating under 850", ko: "850 미만의 공원 등급" },
  awards: { en: "its bad awards", ko: "나쁜 상" },
  leaving: { en: "guests who leave tired, unhappy or out of cash", ko: "지치거나 불행하거나 돈이 떨어져 떠나는 손님" },
};

/** How far the best plan gets where none is enough, and why. */
export function shortfallInWords(guests: Guests, causes: Causes, { target, confidence }: Objective): Wording {
  const isMissed = (count: number): boolean => guests.chanceOfAtLeast(count) < confidence;
  const reached = firstPassingNear(guests.quantile(1 - confidence), 0, target, isMissed) - 1;
  const [aim, least, mean] = [target, reached, Math.round(guests.expected)].map(showNumber);
  const [chance, cause] = [showPercent(confidence), causeInWords(causes)];
  return {
    en: `No plan reaches ${aim} guests with a chance of ${chance}. The best reaches ${least} with that chance, and ${mean} on average. ${cause.en}`,
    ko: `${chance} 확률로 손님 ${aim}명을 모을 계획이 없습니다. 최선의 계획도 그 확률로는 ${least}명, 평균으로는 ${mean}명입니다. ${cause.ko}`,
  };
}

function causeInWords({ holdbacks, longRides }: Causes): Wording {
  if (longRides) {
    const { en, ko } = buildsInWords([longRides]);
    return {
      en: `A difficult scenario holds ordinary capacity at 1,000. It would do to add ${en} ("build long").`,
      ko: `손님 생성 난이도가 높은 시나리오에서는 일반 수용량이 1,000까지만 인정됩니다. ${ko}를 더 지으면("긴 기구 건설") 달성할 수 있습니다.`,
    };
  }
  if (holdbacks.length === 0) {
    return {
      en: "The time is too short: guests cannot arrive that fast.",
      ko: "기간이 너무 짧아 손님이 그만큼 빨리 올 수 없습니다.",
    };
  }
  const names = holdbacks.map((holdback) => HOLDBACKS[holdback]);
  return {
    en: `It is held back by ${names.map(({ en }) => en).join(" and ")}.`,
    ko: `걸림돌: ${names.map(({ ko }) => ko).join(", ")}.`,
  };
}
