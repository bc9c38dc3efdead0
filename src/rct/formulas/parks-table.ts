import { badInput, type Entry, type Table, TableReader } from "../../cells";
import { type PARK_FIELDS, PARKS } from "../fields";
import { AWARDS } from "../rules/data/awards";
import type { Park } from "../rules/park";
import { MAX_CAPACITY } from "../rules/rides";
import { awardCount, type Conditions } from "../rules/threshold";
import { toSteps } from "./units";

export const PARK_READER = new TableReader(PARKS, planOf);

/** Each record's capacity and fee limit are its own: see `parkOf` for those that hold with a rides table. */
export function readPlans(parks: unknown): Table<Park> {
  return PARK_READER.read(parks);
}

/** A typed capacity, held at the game's most as a computed one is. */
export function heldCapacity(capacity: number): number {
  return capacity === Infinity ? capacity : Math.min(MAX_CAPACITY, capacity);
}

export function checkAwards(park: Conditions): void {
  const [count, most] = [awardCount(park), AWARDS.length];
  if (count <= most) return;
  throw badInput(
    `The good and bad awards come to ${count}, but the game has only ${most}. Give at most ${most} in all.`,
    `좋은 상과 나쁜 상이 모두 ${count}개인데, 게임에 있는 상은 ${most}개뿐입니다. 합쳐서 ${most}개 이하로 입력하세요.`,
  ).at(park.goodAwards > 0 ? "goodAwards" : park.badAwards > 0 ? "badAwards" : "award");
}

function planOf({ name, values, labelled }: Entry<typeof PARK_FIELDS>): Park {
  const { rating, guests, heading, goodAwards, badAwards, difficult, stay, rules } = values;
  const plan = {
    name,
    rating,
    guests,
    heading,
    capacity: labelled.has("capacity") ? heldCapacity(values.capacity) : Infinity,
    fee: toSteps(values.fee),
    feeLimit: labelled.has("feeLimit") ? toSteps(values.feeLimit) : Infinity,
    goodAwards,
    badAwards,
    awards: values.award,
    difficult,
    rules,
    campaigns: values.campaign,
    campaignWeeks: values.campaignWeeks || Infinity,
    ridePrice: toSteps(values.ridePrice),
    guestCash: values.guestCash > 0 ? toSteps(values.guestCash) : Infinity,
    stay,
  };
  checkAwards(plan);
  const repeated = plan.campaigns.find((campaign, index) => plan.campaigns.indexOf(campaign) < index);
  if (!repeated) return plan;
  throw badInput(
    `The campaign "${repeated.name.en}" is given twice, but a park can run each only once. Remove one.`,
    `"${repeated.name.ko}" 마케팅이 두 번 나옵니다. 같은 마케팅은 하나만 진행할 수 있으니 하나를 지우세요.`,
  ).at("campaign");
}
