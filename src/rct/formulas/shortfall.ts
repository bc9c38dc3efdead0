// How far the best plan gets where none is enough, and why.

import { showNumber, showPercent, type Wording } from "../../cells";
import { firstPassing, firstPassingNear } from "../../math/search";
import { type Build, build, withBonus } from "../rules/actions";
import { Forecast, type Guests } from "../rules/forecast/forecast";
import { type Park, withoutBadAwards } from "../rules/park";
import { longRideType } from "../rules/plan/builds";
import type { Objective } from "../rules/plan/options";
import type { Check } from "../rules/plan/search";
import { MAX_CAPACITY } from "../rules/rides";
import { FULL_RATING } from "../rules/threshold";
import { buildsInWords } from "./proposals";

export interface Shortfall {
  text: Wording;
  /** The step that would make a plan enough in a difficult scenario. */
  longRides: Build | undefined;
}

/** Something that may hold a park back, and the park without it. */
interface Holdback extends Wording {
  without(park: Park): Park;
}

/** From the easiest for a player to mend to the hardest. */
const HOLDBACKS: Holdback[] = [
  { en: "too little capacity", ko: "부족한 수용량", without: (park) => ({ ...park, capacity: Infinity }) },
  { en: "its fee", ko: "입장료", without: (park) => ({ ...park, feeLimit: Infinity, guestCash: Infinity }) },
  { en: "a rating under 850", ko: "850 미만의 공원 등급", without: (park) => ({ ...park, rating: FULL_RATING }) },
  { en: "its bad awards", ko: "나쁜 상", without: withoutBadAwards },
  {
    en: "guests who leave tired, unhappy or out of cash",
    ko: "지치거나 불행하거나 돈이 떨어져 떠나는 손님",
    without: (park) => ({ ...park, stay: Infinity }),
  },
];

/** `guests` are the best plan's, and `everything` is the check of buying all that can be bought. */
export function shortfallOf(guests: Guests, everything: Check, objective: Objective): Shortfall {
  const { target, confidence } = objective;
  const isMissed = (count: number): boolean => guests.chanceOfAtLeast(count) < confidence;
  const reached = firstPassingNear(guests.quantile(1 - confidence), 0, target, isMissed) - 1;
  const [aim, least, mean] = [target, reached, Math.round(guests.expected)].map(showNumber);
  const holdbacks = holdbacksOf(everything, target);
  const lacksOnlyCapacity = holdbacks.length === 1 && holdbacks[0] === HOLDBACKS[0];
  const longRides = lacksOnlyCapacity ? enoughLongRides(everything, objective) : undefined;
  const [chance, cause] = [showPercent(confidence), causeInWords(holdbacks, longRides)];
  const text = {
    en: `No plan reaches ${aim} guests with a chance of ${chance}. The best reaches ${least} with that chance, and ${mean} on average. ${cause.en}`,
    ko: `${chance} 확률로 손님 ${aim}명을 모을 계획이 없습니다. 최선의 계획도 그 확률로는 ${least}명, 평균으로는 ${mean}명입니다. ${cause.ko}`,
  };
  return { text, longRides };
}

/** The estimate of a candidate's guests in a changed park, corrected by its check. */
function guestsWith({ candidate, error }: Check, change: (park: Park) => Park): number {
  return candidate.option.withEveryCampaign(candidate.purchase, change).schedule.guests + error;
}

/** What would all have to go for a plan to be enough. It is none where the time is too short. */
function holdbacksOf(everything: Check, target: number): Holdback[] {
  const doesWithout = (holdbacks: Holdback[]): boolean =>
    guestsWith(everything, (held) => holdbacks.reduce((park, { without }) => without(park), held)) >= target;
  if (!doesWithout(HOLDBACKS)) return [];
  return HOLDBACKS.reduceRight((holdbacks, holdback) => {
    const others = holdbacks.filter((other) => other !== holdback);
    return doesWithout(others) ? others : holdbacks;
  }, HOLDBACKS);
}

function enoughLongRides(everything: Check, { target, weeks, confidence }: Objective): Build | undefined {
  const { park, actions } = everything.forecast;
  if (!park.difficult) return undefined;
  const type = longRideType(park);
  const bonus = park.rules.bonusOf(type);
  const seemEnough = (count: number): boolean =>
    guestsWith(everything, (held) => withBonus(held, count * bonus, true)) >= target;
  const guess = firstPassing(1, Math.ceil(MAX_CAPACITY / bonus), seemEnough);
  const tries = [guess, guess + 1].map((count) => build(type, count, "buildLong"));
  return tries.find((step) => new Forecast(park, [...actions, step]).goalChance(target, weeks) >= confidence);
}

function causeInWords(holdbacks: readonly Holdback[], longRides: Build | undefined): Wording {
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
  return {
    en: `It is held back by ${holdbacks.map(({ en }) => en).join(" and ")}.`,
    ko: `걸림돌: ${holdbacks.map(({ ko }) => ko).join(", ")}.`,
  };
}
