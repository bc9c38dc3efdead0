// The single changes that the advice tries.

import { clip, inEachLanguage, type Language, showNumber, showPercent, type Wording } from "../../cells";
import { type Action, type Build, build, costOf, hire, MECHANIC, Timeline } from "../rules/actions";
import { admitted, campaignStream, feesBeforeDrops, ownStream } from "../rules/admissions";
import { type Campaign, CAMPAIGNS } from "../rules/data/campaigns";
import { mayStart } from "../rules/offers";
import { type Park, withoutBadAwards, withRides } from "../rules/park";
import { expansionFor } from "../rules/plan/expansion";
import type { Lineup, Ride } from "../rules/rides";
import { awardCount, FULL_RATING, isOverCapacity, thresholdOf } from "../rules/threshold";
import { arrivals, FRAMES, WEEKS_PER_MONTH } from "../rules/time";
import { CASH_MACHINE, handymenFor, lacksCashMachine, mechanicsShort, pathFor, stallsFor } from "../rules/upkeep";
import { toDollars } from "./units";

export interface Proposal {
  kind: "rating" | "capacity" | "fee" | "campaign" | "hire" | "stalls" | "other";
  action: Wording;
  /** The change is either steps to take, or another park. */
  steps?: Action[];
  changed?: Park;
  /** It names a cause that the player must know of, however little mending it alone would bring. */
  isWarning?: boolean;
  /** The forecast does not know what it changes. */
  hasNoFigure?: boolean;
}

export const MONTHS_AHEAD = 8;
export const WEEKS_AHEAD = MONTHS_AHEAD * WEEKS_PER_MONTH;
/** A cell has room for only so many rides' names. */
const NAMES_SHOWN = 10;

const whole = (figure: number): string => showNumber(Math.round(figure));
const money = (steps: number): string => `$${toDollars(steps).toFixed(2)}`;

/** `plan` is the park as typed, without what its rides tell. Its upkeep is for so many `guests`. */
export function proposalsFor(plan: Park, lineup: Lineup | undefined, guests: number): Proposal[] {
  const park = withRides(plan, lineup);
  return [
    higherRating(park),
    moreCapacity(park),
    lowerFee(park),
    lineup && openRides(plan, lineup),
    loseAwards(park),
    bestCampaign(park),
    longerStay(park),
    ...upkeep(park, guests).map((proposal) => proposal && { ...proposal, isWarning: true }),
  ].filter((proposal) => proposal !== undefined);
}

export function buildsInWords(builds: readonly Build[]): Wording {
  const words = builds.map(({ kind, what: { name }, amount }) => {
    const [en, ko] = [`${showNumber(amount)} × ${name.en}`, `${name.ko} ${showNumber(amount)}개`];
    if (kind === "build") return { en, ko };
    return { en: `${en} of at least 600 m and 6.00 excitement`, ko: `길이 600m 이상, 흥미도 6.00 이상인 ${ko}` };
  });
  return inEachLanguage((language) => words.map((each) => each[language]).join(", "));
}

function higherRating({ rating }: Park): Proposal | undefined {
  const lack = FULL_RATING - rating;
  if (lack <= 0) return undefined;
  const action = {
    en: `Raise the rating by ${lack}, to ${FULL_RATING}`,
    ko: `공원 등급을 ${lack} 올려 ${FULL_RATING}으로 만드세요`,
  };
  return { kind: "rating", action, steps: [{ week: 0, kind: "rating", amount: FULL_RATING }] };
}

function moreCapacity(park: Park): Proposal | undefined {
  const steps = expansionFor(park, WEEKS_AHEAD);
  if (steps.length === 0) return undefined;
  const [usual, long] = [steps.filter(({ kind }) => kind === "build"), steps.filter(({ kind }) => kind !== "build")];
  const rides = { ...buildsInWords(usual) };
  if (usual.length > 0 && park.pricing !== "none") {
    const [cost, isFromPrice] = [whole(costOf(usual, park, 0)), usual.some(({ what }) => what.isFromPrice)];
    rides.en += ` (${isFromPrice ? "from " : ""}$${cost})`;
    rides.ko += `(${isFromPrice ? "최소 " : ""}$${cost})`;
  }
  if (long.length > 0) {
    const { en, ko } = buildsInWords(long);
    rides.en += `${rides.en && ", and "}${en}. Ordinary bonuses stop at 1,000, but such coasters add twice their bonus`;
    rides.ko += `${rides.ko && ", 그리고 "}${ko}. 일반 보너스는 1,000까지만 인정되지만, 이런 코스터는 보너스의 2배를 더합니다`;
  }
  const [amount, isFull] = [whole(new Timeline(park, steps).during(0).capacity - park.capacity), isOverCapacity(park)];
  const action = {
    en: `Add ${amount} capacity${isFull ? "" : " before the park fills"}: build ${rides.en}`,
    ko: `${isFull ? "" : "공원이 가득 차기 전에 "}수용량을 ${amount} 늘리세요. 지을 기구: ${rides.ko}`,
  };
  return { kind: "capacity", action, steps };
}

function lowerFee(park: Park): Proposal | undefined {
  const amount = feesBeforeDrops(park)[0]!;
  if (park.fee <= amount) return undefined;
  const { threshold, canPay } = ownStream(park);
  const [cut, fee] = [park.fee - amount, amount].map(money);
  const [share, guests] = [showPercent(1 - canPay), whole((1 - canPay) * arrivals(threshold, FRAMES.month))];
  const toLimit = { en: `Lower the fee by ${cut}, to ${fee}`, ko: `입장료를 ${cut} 내려 한계인 ${fee}에 맞추세요` };
  const toPurse = {
    en: `${toLimit.en}: ${canPay === 0 ? "nobody can pay it" : `${share} of guests cannot pay it`}, and ${guests} a month are turned away`,
    ko: `입장료를 ${cut} 내려 ${fee}에 맞추세요. ${canPay === 0 ? "아무도" : `손님의 ${share}가`} 입장료를 내지 못해 한 달에 ${guests}명이 돌아갑니다`,
  };
  const isWarning = canPay < 1;
  return { kind: "fee", action: isWarning ? toPurse : toLimit, steps: [{ week: 0, kind: "fee", amount }], isWarning };
}

function openRides(plan: Park, lineup: Lineup): Proposal | undefined {
  if (lineup.idle.length === 0) return undefined;
  const [named, others] = [lineup.idle.slice(0, NAMES_SHOWN), lineup.idle.length - NAMES_SHOWN];
  const { en, ko } = inEachLanguage((language) => named.map((ride) => describe(ride, language)).join(", "));
  const action = {
    en: `Open or fix ${en}${others > 0 ? ` and the ${showNumber(others)} more that are not running` : ""}`,
    ko: `멈춘 놀이기구를 열거나 수리하세요: ${ko}${others > 0 ? ` 외 ${showNumber(others)}개` : ""}`,
  };
  return { kind: "other", action, changed: withRides(plan, lineup.withIdleOpen()) };
}

/** "Ride 3 (Log Flume) ×2". */
function describe({ name, type, count }: Ride, language: Language): string {
  const kind = name.includes(type.name[language]) ? "" : ` (${type.name[language]})`;
  return clip(name, 40) + kind + (count > 1 ? ` ×${showNumber(count)}` : "");
}

function loseAwards(park: Park): Proposal | undefined {
  const changed = withoutBadAwards(park);
  const count = awardCount(park) - awardCount(changed);
  const action = { en: `Lose the ${count} bad award${count > 1 ? "s" : ""}`, ko: `나쁜 상 ${count}개를 없애세요` };
  return count > 0 ? { kind: "other", action, changed } : undefined;
}

/** Of those offered and not running, the one that gets the most guests in, and then the cheapest. */
function bestCampaign(park: Park): Proposal | undefined {
  const guestsFrom = (campaign: Campaign): number => admitted(campaignStream(park, campaign), FRAMES.week);
  const choices = CAMPAIGNS.filter((campaign) => mayStart(park, campaign));
  const [what] = choices.sort((a, b) => guestsFrom(b) - guestsFrom(a) || a.weeklyCost - b.weeklyCost);
  if (!what) return undefined;
  const discount = park.fee - campaignStream(park, what).fee;
  const action = {
    en: `Run the campaign "${what.name.en}", at $${what.weeklyCost} a week, and keep renewing it${discount > 0 ? `. Each of its guests pays ${money(discount)} less at the gate` : ""}`,
    ko: `"${what.name.ko}" 마케팅을 계속 진행하세요(주당 $${what.weeklyCost})${discount > 0 ? `. 이 손님들은 입장료를 ${money(discount)}씩 덜 냅니다` : ""}`,
  };
  return { kind: "campaign", action, steps: [{ week: 0, kind: "campaign", what, amount: WEEKS_AHEAD }] };
}

/** Where the park would shrink even with every other fault mended. Without handymen, that is the fault to name. */
function longerStay(park: Park): Proposal | undefined {
  const ideal = { ...withoutBadAwards(park), rating: FULL_RATING, capacity: Infinity, fee: 0 };
  const [leaving, most] = [(park.guests + park.heading) / park.stay, arrivals(thresholdOf(ideal), FRAMES.month)];
  if (park.handymen === 0 || leaving <= most) return undefined;
  const stay = 2 * park.stay;
  const action = {
    en: `Keep guests twice as long, ${showNumber(stay)} months. ${whole(leaving)} leave a month, faster than any threshold can replace them (${whole(most)}). Guests leave when tired, unhappy or out of cash: add benches, food, toilets, handymen and cash machines`,
    ko: `손님이 두 배인 ${showNumber(stay)}개월 머물게 하세요. 한 달에 ${whole(leaving)}명이 떠나, 생성 기준값이 최대여도(${whole(most)}명) 채울 수 없습니다. 손님은 지치거나 불행하거나 돈이 떨어지면 떠나니 벤치, 음식, 화장실, 미화원, 현금 지급기를 늘리세요`,
  };
  return { kind: "other", action, changed: { ...park, stay }, isWarning: true };
}

function upkeep(park: Park, guests: number): (Proposal | undefined)[] {
  function ifShort(kind: Proposal["kind"], steps: Action[], words: (count: string) => Wording): Proposal | undefined {
    // The forecast knows only of the stalls' capacity, and of a first handyman.
    const hasFigure = kind === "stalls" || (kind === "hire" && park.handymen === 0);
    return steps[0] && { kind, steps, action: words(whole(steps[0].amount)), hasNoFigure: !hasFigure };
  }
  const stalls = stallsFor(park, guests);
  return [
    ifShort("hire", handymenFor(park, guests), (count) => ({
      en: `Hire ${count} ${count === "1" ? "handyman" : "handymen"}: you have ${park.handymen > 0 ? "too few" : "none"}, and guests leave a dirty park`,
      ko: `미화원을 ${count}명 고용하세요. 미화원이 ${park.handymen > 0 ? "모자라면" : "없으면"} 공원이 더러워져 손님이 떠납니다`,
    })),
    ifShort("stalls", stalls, () => ({
      en: `Build ${buildsInWords(stalls).en}: there are too few for your guests`,
      ko: `${buildsInWords(stalls).ko}를 지으세요. 손님 수에 비해 모자랍니다`,
    })),
    ifShort("other", hire(MECHANIC, mechanicsShort(park)), (count) => ({
      en: `Hire ${count} ${count === "1" ? "mechanic" : "mechanics"}: there are too few for your rides`,
      ko: `정비 기술자를 ${count}명 고용하세요. 놀이기구 수에 비해 모자랍니다`,
    })),
    ifShort("other", pathFor(park, guests), (count) => ({
      en: `Lay ${count} more tiles of path: guests leave a crowded park`,
      ko: `보도를 ${count}칸 더 까세요. 붐비는 공원에서는 손님이 떠납니다`,
    })),
    lacksCashMachine(park) ? cashMachine(park.buildable.includes(CASH_MACHINE)) : undefined,
  ];
}

function cashMachine(isResearched: boolean): Proposal {
  const action = {
    en: `Build a Cash Machine${isResearched ? "" : " once it is researched"}: guests who pay for rides run out of cash and leave`,
    ko: `${isResearched ? "" : "연구가 끝나면 "}현금지급기를 지으세요. 탑승료를 내다 돈이 떨어진 손님은 떠납니다`,
  };
  return { kind: "other", action, steps: isResearched ? [build(CASH_MACHINE, 1)] : [], hasNoFigure: true };
}
