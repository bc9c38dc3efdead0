import { type Field, LIMITS } from "../../cells";
import { USUAL_MOST_OF_TYPE } from "../rules/plan/builds";
import { DRAWS, FRAMES, WEEKS_PER_MONTH } from "../rules/time";
import { COUNT, GUESTS, MONTHS } from "./common";
import { PARK_FIELDS } from "./parks";
import { RIDE_FIELDS } from "./rides";
import { CAMPAIGN_NAMES, PERIOD_NAMES } from "./vocabularies";

export const TARGET = {
  ...COUNT,
  label: { en: "target", ko: "목표 손님 수" },
  hint: { en: "The scenario's objective", ko: "시나리오의 목표" },
  symbol: GUESTS,
} as const satisfies Field;

export const DEADLINE = {
  ...COUNT,
  max: LIMITS.months,
  step: 1 / WEEKS_PER_MONTH,
  label: { en: "months", ko: "남은 기간" },
  aliases: ["개월 수"],
  hint: { en: "To the deadline; a year has 8, a week is 0.25", ko: "기한까지, 1년은 8개월, 1주는 0.25" },
  symbol: MONTHS.symbol,
} as const satisfies Field;

/** The same months where a forecast is drawn, which is for a year unless told otherwise. */
export const HORIZON = { ...DEADLINE, default: 8, blank: "default" } as const satisfies Field;

export const PRICE_HORIZON = { ...HORIZON, max: undefined, default: 32 } as const satisfies Field;

export const CONFIDENCE = {
  kind: "chance",
  above: 0,
  below: 1,
  default: 0.8,
  blank: "default",
  label: { en: "confidence", ko: "목표 확률" },
  hint: { en: "The chance that the plan must reach", ko: "계획이 성공해야 하는 확률" },
} as const satisfies Field;

export const MOST_OF_TYPE = {
  kind: "count",
  min: 1,
  default: USUAL_MOST_OF_TYPE,
  blank: "default",
  label: { en: "most of a type", ko: "종류별 최대 개수" },
  argument: "mostOfType",
  hint: { en: "How many alike a plan may build", ko: "계획이 같은 종류를 지을 수 있는 수" },
  symbol: { en: "rides", ko: "개" },
} as const satisfies Field;

/** Those that are no table's field, or that differ from it. */
export const ARGUMENTS = {
  threshold: { kind: "number", min: 0, max: DRAWS, label: { en: "threshold", ko: "생성 기준값" } },
  per: { kind: "choice", choices: PERIOD_NAMES, default: FRAMES.month, label: { en: "per", ko: "기간" } },
  capacity: { ...PARK_FIELDS.capacity, default: Infinity },
  feeLimit: { ...PARK_FIELDS.feeLimit, default: Infinity },
  rideType: { ...RIDE_FIELDS.type, blank: "refused" },
  duplicate: { kind: "flag", label: { en: "duplicate", ko: "같은 종류 중복" } },
  paidEntry: { kind: "flag", label: { en: "paid entry", ko: "유료 입장" }, argument: "paidEntry" },
  checked: { kind: "flag", label: { en: "checked", ko: "단계 확인" } },
  campaign: { kind: "choice", choices: CAMPAIGN_NAMES, blank: "refused", label: PARK_FIELDS.campaign.label },
} as const satisfies Record<string, Field>;
