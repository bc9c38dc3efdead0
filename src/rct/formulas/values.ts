import { noAnswer, valueFormula } from "../../cells";
import { ARGUMENTS, PARK_FIELDS, RIDE_FIELDS } from "../fields";
import { campaignThreshold } from "../rules/admissions";
import { maxPrice, rideValue } from "../rules/ride-value";
import { thresholdOf } from "../rules/threshold";
import { arrivals, FRAMES } from "../rules/time";
import { checkAwards, heldCapacity } from "./parks-table";
import { appraisalOf, toDollars, toSteps } from "./units";

const RIDE_ARGUMENTS = [
  ARGUMENTS.rideType,
  RIDE_FIELDS.excitement,
  RIDE_FIELDS.intensity,
  RIDE_FIELDS.nausea,
  RIDE_FIELDS.age,
  ARGUMENTS.duplicate,
] as const;

const NEVER_COMES = noAnswer({
  en: "At a threshold of 0 no guest ever comes, so there is no interval.",
  ko: "생성 기준값이 0이면 손님이 오지 않으므로 간격을 구할 수 없습니다.",
});

export const SPAWNTHRESH = valueFormula(
  [
    PARK_FIELDS.rating,
    PARK_FIELDS.guests,
    ARGUMENTS.capacity,
    PARK_FIELDS.fee,
    ARGUMENTS.feeLimit,
    PARK_FIELDS.goodAwards,
    PARK_FIELDS.badAwards,
    PARK_FIELDS.difficult,
    PARK_FIELDS.rules,
  ],
  (rating, guests, capacity, fee, feeLimit, goodAwards, badAwards, difficult, rules) => {
    const limits = { capacity: heldCapacity(capacity), feeLimit: toSteps(feeLimit) };
    const awards = { goodAwards, badAwards, awards: [] };
    const park = { rating, guests, heading: 0, fee: toSteps(fee), ...limits, ...awards, difficult, rules };
    checkAwards(park);
    return thresholdOf(park);
  },
);

export const ARRIVALS = valueFormula([ARGUMENTS.threshold, ARGUMENTS.per], arrivals);

export const INTERVAL = valueFormula([ARGUMENTS.threshold], (threshold) =>
  threshold === 0 ? NEVER_COMES : 1 / arrivals(threshold, FRAMES.second),
);

export const BONUS = valueFormula([ARGUMENTS.rideType, PARK_FIELDS.rules], (type, rules) => rules.bonusOf(type));

export const RIDEVALUE = valueFormula(
  [...RIDE_ARGUMENTS, PARK_FIELDS.rules],
  (type, excitement, intensity, nausea, age, duplicate, rules) =>
    toDollars(rideValue(type, appraisalOf(excitement, intensity, nausea, age), duplicate, rules)),
  "money",
);

export const MAXPRICE = valueFormula(
  [...RIDE_ARGUMENTS, ARGUMENTS.paidEntry, PARK_FIELDS.rules],
  (type, excitement, intensity, nausea, age, duplicate, paidEntry, rules) =>
    toDollars(maxPrice(rideValue(type, appraisalOf(excitement, intensity, nausea, age), duplicate, rules), paidEntry)),
  "money",
);

export const CAMPAIGNTHRESH = valueFormula(
  [ARGUMENTS.campaign, PARK_FIELDS.fee, PARK_FIELDS.ridePrice, PARK_FIELDS.rules],
  (campaign, fee, ridePrice, rules) => campaignThreshold(campaign, toSteps(fee), toSteps(ridePrice), rules),
);
