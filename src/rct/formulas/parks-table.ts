import { badInput, type Entry, TableReader } from "../../cells";
import { type PARK_FIELDS, PARKS } from "../fields";
import { AWARDS } from "../rules/data/awards";
import type { Park } from "../rules/park";
import { FIXED_PRICE_TYPES } from "../rules/plan/builds";
import { MAX_CAPACITY } from "../rules/rides";
import { awardCount, type Conditions } from "../rules/threshold";
import { toSteps } from "./units";

/** Each record's capacity and fee limit are its own: see `parkOf` for those that hold with a rides table. */
export const PARK_READER = new TableReader(PARKS, planOf);

/** A typed capacity, held at the game's most as a computed one is. */
export function heldCapacity(capacity: number): number {
  return capacity === Infinity ? capacity : Math.min(MAX_CAPACITY, capacity);
}

export function checkAwards(park: Conditions): void {
  const [count, most] = [awardCount(park), AWARDS.length];
  if (count <= most) return;
  throw badInput({
    en: `The good and bad awards come to ${count}, but the game has only ${most}. Give at most ${most} in all.`,
    ko: `좋은 상과 나쁜 상이 모두 ${count}개인데, 게임에 있는 상은 ${most}개뿐입니다. 합쳐서 ${most}개 이하로 입력하세요.`,
  }).at(awardField(park));
}

/** The field to blame for too many awards. */
export function awardField({ awards, badAwards }: Conditions): string {
  return badAwards > 0 ? "badAwards" : awards.length > 0 ? "award" : "goodAwards";
}

function planOf({ name, values, labelled }: Entry<typeof PARK_FIELDS>): Park {
  const capacity = labelled.has("capacity") ? heldCapacity(values.capacity) : Infinity;
  const plan = {
    ...values,
    name,
    capacity,
    bonusSum: capacity,
    fee: toSteps(values.fee),
    feeLimit: labelled.has("feeLimit") ? toSteps(values.feeLimit) : Infinity,
    awards: awardsOf(values),
    campaigns: values.campaign,
    campaignWeeks: values.campaignWeeks || Infinity,
    ridePrice: toSteps(values.ridePrice),
    guestCash: values.guestCash > 0 ? toSteps(values.guestCash) : Infinity,
    buildable: values.buildable.length > 0 ? [...new Set(values.buildable)] : FIXED_PRICE_TYPES,
    knowsResearch: values.buildable.length > 0,
    listsRides: false,
    open: {},
    hasPricedRides: false,
  };
  checkAwards(plan);
  const repeated = plan.campaigns.find((campaign, index) => plan.campaigns.indexOf(campaign) < index);
  if (!repeated) return plan;
  throw badInput({
    en: `The campaign "${repeated.name.en}" is given twice, but a park can run each only once. Remove one.`,
    ko: `"${repeated.name.ko}" 마케팅이 두 번 나옵니다. 같은 마케팅은 하나만 진행할 수 있으니 하나를 지우세요.`,
  }).at("campaign");
}

/** Where each award has its line of months, those beside a blank award are left over from one that was deleted. */
function awardsOf({ award, awardMonths }: Entry<typeof PARK_FIELDS>["values"]): Park["awards"] {
  if (awardMonths.length !== award.length && awardMonths.some((months, index) => months > 0 && !award[index])) {
    throw badInput({
      en: 'One of the "award months" has no award in the same place. Give each award by name, and its months in the same order.',
      ko: '짝이 되는 상이 없는 "상 남은 기간"이 있습니다. 상을 이름으로 입력하고, 남은 기간을 같은 순서로 입력하세요.',
    }).at("awardMonths");
  }
  return award.flatMap((won, index) => (won ? { good: won.good, months: awardMonths[index] || Infinity } : []));
}
