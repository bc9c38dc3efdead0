import type { Field, TableKind, Unit } from "../cells";
import { MAX_FEE } from "./rules/admissions";
import { GUIDE } from "./rules/rulesets";
import { FRAMES } from "./rules/time";
import {
  AWARD_NAMES,
  CAMPAIGN_NAMES,
  ENDLESS_STAY,
  RIDE_TYPE_NAMES,
  RULESET_NAMES,
  STATUS_NAMES,
} from "./vocabularies";

const DOLLARS: Unit = { symbol: { en: "$", ko: "$" }, sizes: { dollars: 1 } };
const MONTHS: Unit = { symbol: { en: "months", ko: "개월" }, sizes: { months: 1 } };

const MONEY = {
  kind: "number",
  min: 0,
  unit: DOLLARS,
  advice: {
    en: "Money is in dollars: ₩1,000 in the game is $1.",
    ko: "금액은 달러 단위입니다. 게임의 ₩1,000이 $1입니다.",
  },
} as const;
const PRICE = { ...MONEY, max: MAX_FEE / 10 } as const;
const COUNT = { kind: "count", min: 0 } as const;
const AWARD_COUNT = { ...COUNT, max: AWARD_NAMES.terms.length } as const;
const RIDE_RATING = {
  kind: "number",
  min: 0,
  max: 327,
  advice: { en: "Type it as the game shows it, such as 6.52.", ko: "게임에 표시되는 대로(예: 6.52) 입력하세요." },
} as const;

export const PARK_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    aliases: ["park", "park name", "plan", "scenario", "공원", "공원 이름", "계획", "시나리오"],
  },
  rating: {
    ...COUNT,
    max: 999,
    label: { en: "rating", ko: "공원 등급" },
    aliases: ["park rating", "등급", "공원 평가"],
  },
  guests: {
    ...COUNT,
    label: { en: "guests", ko: "손님" },
    aliases: ["guests in park", "guests in the park", "guest count", "visitors", "peeps", "손님 수", "공원 손님 수"],
  },
  heading: {
    ...COUNT,
    label: { en: "heading", ko: "오는 손님" },
    aliases: ["guests heading", "heading for park", "guests heading for park", "오는 손님 수", "오고 있는 손님"],
  },
  fee: {
    ...PRICE,
    label: { en: "fee", ko: "입장료" },
    aliases: ["entrance fee", "entry fee", "park fee", "admission", "admission price", "공원 입장료"],
  },
  goodAwards: {
    ...AWARD_COUNT,
    label: { en: "good awards", ko: "좋은 상" },
    argument: "goodAwards",
    aliases: ["positive awards", "좋은 상 개수"],
  },
  badAwards: {
    ...AWARD_COUNT,
    label: { en: "bad awards", ko: "나쁜 상" },
    argument: "badAwards",
    aliases: ["negative awards", "나쁜 상 개수"],
  },
  award: {
    kind: "choice",
    choices: AWARD_NAMES,
    list: true,
    label: { en: "award", ko: "상" },
    aliases: ["awards", "수상", "받은 상"],
  },
  difficult: {
    kind: "flag",
    label: { en: "difficult", ko: "손님 생성 난이도 상승" },
    aliases: ["difficult generation", "difficult guest generation", "harder guest generation", "손님 생성 난이도"],
  },
  campaign: {
    kind: "choice",
    choices: CAMPAIGN_NAMES,
    list: true,
    label: { en: "campaign", ko: "마케팅" },
    aliases: ["marketing", "campaigns", "marketing campaign", "캠페인", "마케팅 캠페인"],
  },
  campaignWeeks: {
    ...COUNT,
    blank: "default",
    unit: { symbol: { en: "weeks", ko: "주" }, sizes: { weeks: 1 } },
    label: { en: "campaign weeks", ko: "마케팅 기간" },
    aliases: ["marketing weeks", "weeks left", "캠페인 기간"],
  },
  ridePrice: {
    ...PRICE,
    label: { en: "ride price", ko: "탑승료" },
    argument: "ridePrice",
    aliases: ["promoted ride price", "기구 탑승료"],
  },
  guestCash: {
    ...MONEY,
    blank: "default",
    label: { en: "guest cash", ko: "손님 소지금" },
    aliases: ["cash per guest", "guest initial cash", "guest money", "소지금"],
  },
  stay: {
    kind: "number",
    above: 0,
    blank: "default",
    unit: MONTHS,
    words: ENDLESS_STAY,
    label: { en: "stay", ko: "체류 기간" },
    aliases: ["mean stay", "average stay", "length of stay", "체류", "평균 체류 기간"],
  },
  rules: {
    kind: "choice",
    choices: RULESET_NAMES,
    default: GUIDE,
    label: { en: "rules", ko: "규칙" },
    aliases: ["ruleset", "version", "버전"],
  },
  capacity: {
    ...COUNT,
    label: { en: "capacity", ko: "수용량" },
    aliases: ["soft guest cap", "guest cap", "soft cap", "suggested guest maximum", "수용 인원"],
  },
  feeLimit: {
    ...MONEY,
    label: { en: "fee limit", ko: "입장료 한계" },
    argument: "feeLimit",
    aliases: ["total ride value", "입장료 한도"],
  },
} as const satisfies Record<string, Field>;

export const RIDE_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    aliases: ["ride", "rides", "ride name", "attraction", "기구", "놀이기구", "기구 이름", "놀이기구 이름"],
  },
  type: {
    kind: "choice",
    choices: RIDE_TYPE_NAMES,
    label: { en: "type", ko: "종류" },
    argument: "rideType",
    aliases: ["ride type", "kind", "기구 종류", "놀이기구 종류", "유형"],
  },
  count: {
    kind: "count",
    min: 1,
    default: 1,
    blank: "default",
    label: { en: "count", ko: "개수" },
    aliases: ["quantity", "qty", "how many", "수량", "갯수"],
  },
  status: {
    kind: "choice",
    choices: STATUS_NAMES,
    default: "open",
    label: { en: "status", ko: "상태" },
    aliases: ["state", "운행 상태"],
  },
  excitement: { ...RIDE_RATING, label: { en: "excitement", ko: "흥미도" }, aliases: ["excitement rating", "흥미"] },
  intensity: { ...RIDE_RATING, label: { en: "intensity", ko: "격렬도" }, aliases: ["intensity rating", "격렬"] },
  nausea: { ...RIDE_RATING, label: { en: "nausea", ko: "멀미도" }, aliases: ["nausea rating", "멀미"] },
  length: {
    kind: "number",
    min: 0,
    unit: { symbol: { en: "m", ko: "m" }, sizes: { metres: 1, feet: 0.3048 } },
    label: { en: "length", ko: "길이" },
    aliases: ["ride length", "track length", "기구 길이", "놀이기구 길이", "트랙 길이"],
  },
  age: {
    ...COUNT,
    unit: { ...MONTHS, sizes: { months: 1, years: FRAMES.year / FRAMES.month } },
    label: { en: "age", ko: "나이" },
    aliases: ["ride age", "months old", "기구 나이", "연식"],
  },
  price: {
    ...PRICE,
    label: { en: "price", ko: "가격" },
    aliases: ["ride price", "ticket price", "admission price", "탑승료", "요금", "이용료"],
  },
  value: {
    ...MONEY,
    blank: "default",
    label: { en: "value", ko: "기구값" },
    aliases: ["ride value", "기구 가치", "가치"],
  },
  bonus: { ...COUNT, blank: "default", label: { en: "bonus", ko: "보너스" }, aliases: ["bonus value", "보너스 값"] },
} as const satisfies Record<string, Field>;

export const PARKS: TableKind<typeof PARK_FIELDS> = {
  argument: "parks",
  noun: "Park",
  fields: PARK_FIELDS,
  needs: [["rating"]],
  ambiguous: [{ names: ["price", "가격", "요금"], meanings: [PARK_FIELDS.fee.label, PARK_FIELDS.ridePrice.label] }],
};

export const RIDES: TableKind<typeof RIDE_FIELDS> = {
  argument: "rides",
  noun: "Ride",
  fields: RIDE_FIELDS,
  needs: [["type"], ["name"]],
  ambiguous: [
    {
      names: ["rating", "ratings", "등급"],
      meanings: [RIDE_FIELDS.excitement.label, RIDE_FIELDS.intensity.label, RIDE_FIELDS.nausea.label],
    },
  ],
};
