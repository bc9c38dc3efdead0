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

const GUESTS = { en: "guests", ko: "명" };
const AUTOMATIC = { en: "auto", ko: "자동" };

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
const AWARD_COUNT = { ...COUNT, max: AWARD_NAMES.terms.length, symbol: { en: "awards", ko: "개" } } as const;
const RIDE_RATING = {
  kind: "number",
  min: 0,
  max: 327,
  symbol: { en: "pts", ko: "점" },
  hint: { en: "As the game shows it: 6.52", ko: "게임에 나오는 대로(예: 6.52)" },
  advice: { en: "Type it as the game shows it, such as 6.52.", ko: "게임에 표시되는 대로(예: 6.52) 입력하세요." },
} as const;

export const PARK_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "Shown in charts and sheets", ko: "차트와 시트에 표시됩니다" },
    aliases: ["park", "park name", "plan", "scenario", "공원", "공원 이름", "계획", "시나리오"],
  },
  rating: {
    ...COUNT,
    max: 999,
    label: { en: "rating", ko: "공원 등급" },
    hint: { en: "From the park window", ko: "공원 창에 나오는 값" },
    symbol: { en: "/ 999", ko: "/ 999" },
    aliases: ["park rating", "등급", "공원 평가"],
  },
  guests: {
    ...COUNT,
    label: { en: "guests", ko: "손님" },
    hint: { en: "In the park now", ko: "지금 공원 안에 있는 수" },
    symbol: GUESTS,
    aliases: ["guests in park", "guests in the park", "guest count", "visitors", "peeps", "손님 수", "공원 손님 수"],
  },
  heading: {
    ...COUNT,
    label: { en: "heading", ko: "오는 손님" },
    hint: { en: "On their way to the gate", ko: "입구로 오는 중인 손님" },
    symbol: GUESTS,
    aliases: ["guests heading", "heading for park", "guests heading for park", "오는 손님 수", "오고 있는 손님"],
  },
  fee: {
    ...PRICE,
    label: { en: "fee", ko: "입장료" },
    hint: { en: "At the gate; ₩1,000 in the game is $1", ko: "게임의 ₩1,000이 $1" },
    aliases: ["entrance fee", "entry fee", "park fee", "admission", "admission price", "공원 입장료"],
  },
  goodAwards: {
    ...AWARD_COUNT,
    label: { en: "good awards", ko: "좋은 상" },
    hint: { en: "Or just count them: +25% each", ko: "개수만 입력해도 됩니다(하나에 +25%)" },
    argument: "goodAwards",
    aliases: ["positive awards", "좋은 상 개수"],
  },
  badAwards: {
    ...AWARD_COUNT,
    label: { en: "bad awards", ko: "나쁜 상" },
    hint: { en: "−25% each", ko: "하나에 −25%" },
    argument: "badAwards",
    aliases: ["negative awards", "나쁜 상 개수"],
  },
  award: {
    kind: "choice",
    choices: AWARD_NAMES,
    list: true,
    label: { en: "award", ko: "상" },
    hint: { en: "By name, in the order won", ko: "받은 순서대로 선택" },
    aliases: ["awards", "수상", "받은 상"],
  },
  difficult: {
    kind: "flag",
    label: { en: "difficult", ko: "손님 생성 난이도 상승" },
    hint: { en: "The scenario's harder guest generation", ko: "시나리오 옵션이 켜져 있는지" },
    aliases: ["difficult generation", "difficult guest generation", "harder guest generation", "손님 생성 난이도"],
  },
  campaign: {
    kind: "choice",
    choices: CAMPAIGN_NAMES,
    list: true,
    label: { en: "campaign", ko: "마케팅" },
    hint: { en: "Those running now", ko: "지금 진행 중인 것" },
    aliases: ["marketing", "campaigns", "marketing campaign", "캠페인", "마케팅 캠페인"],
  },
  campaignWeeks: {
    ...COUNT,
    blank: "default",
    unit: { symbol: { en: "weeks", ko: "주" }, sizes: { weeks: 1 } },
    label: { en: "campaign weeks", ko: "마케팅 기간" },
    hint: { en: "How long they go on", ko: "앞으로 진행할 기간" },
    blankMeans: { en: "always", ko: "계속" },
    aliases: ["marketing weeks", "weeks left", "캠페인 기간"],
  },
  ridePrice: {
    ...PRICE,
    label: { en: "ride price", ko: "탑승료" },
    hint: { en: "Of the ride that the vouchers are for", ko: "무료 탑승권 대상 기구의 요금" },
    argument: "ridePrice",
    aliases: ["promoted ride price", "기구 탑승료"],
  },
  guestCash: {
    ...MONEY,
    blank: "default",
    label: { en: "guest cash", ko: "손님 소지금" },
    hint: { en: "The scenario's figure; blank if all can pay", ko: "시나리오의 값, 비우면 모두 낼 수 있음" },
    blankMeans: { en: "plenty", ko: "충분함" },
    aliases: ["cash per guest", "guest initial cash", "guest money", "소지금"],
  },
  stay: {
    kind: "number",
    above: 0,
    blank: "default",
    unit: MONTHS,
    words: ENDLESS_STAY,
    label: { en: "stay", ko: "체류 기간" },
    hint: { en: "Your estimate of a guest's mean stay, or never", ko: "손님이 머무는 평균 기간(직접 추정) 또는 무한" },
    aliases: ["mean stay", "average stay", "length of stay", "체류", "평균 체류 기간"],
  },
  rules: {
    kind: "choice",
    choices: RULESET_NAMES,
    default: GUIDE,
    label: { en: "rules", ko: "규칙" },
    hint: { en: "Classic is nearest the original game", ko: "클래식이 원작에 가장 가깝습니다" },
    aliases: ["ruleset", "version", "버전"],
  },
  capacity: {
    ...COUNT,
    label: { en: "capacity", ko: "수용량" },
    hint: { en: "To override the rides' figure", ko: "놀이기구로 계산한 값 대신 쓸 값" },
    symbol: GUESTS,
    aliases: ["soft guest cap", "guest cap", "soft cap", "suggested guest maximum", "수용 인원"],
  },
  feeLimit: {
    ...MONEY,
    label: { en: "fee limit", ko: "입장료 한계" },
    hint: { en: "To override the rides' figure", ko: "놀이기구로 계산한 값 대신 쓸 값" },
    argument: "feeLimit",
    aliases: ["total ride value", "입장료 한도"],
  },
} as const satisfies Record<string, Field>;

export const RIDE_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "Blank uses the type's", ko: "비워 두면 종류 이름" },
    aliases: ["ride", "rides", "ride name", "attraction", "기구", "놀이기구", "기구 이름", "놀이기구 이름"],
  },
  type: {
    kind: "choice",
    choices: RIDE_TYPE_NAMES,
    label: { en: "type", ko: "종류" },
    hint: { en: "Blank reads the name as one", ko: "비우면 이름으로 판단" },
    argument: "rideType",
    aliases: ["ride type", "kind", "기구 종류", "놀이기구 종류", "유형"],
  },
  count: {
    kind: "count",
    min: 1,
    default: 1,
    blank: "default",
    label: { en: "count", ko: "개수" },
    hint: { en: "How many are alike", ko: "똑같은 기구의 수" },
    symbol: { en: "×", ko: "개" },
    aliases: ["quantity", "qty", "how many", "수량", "갯수"],
  },
  status: {
    kind: "choice",
    choices: STATUS_NAMES,
    default: "open",
    label: { en: "status", ko: "상태" },
    hint: { en: "Only open rides add capacity", ko: "운행 중인 기구만 수용량에 더해짐" },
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
    hint: { en: "To its next station; 600 m earns the difficult bonus", ko: "다음 승강장까지, 600m부터 난이도 보너스" },
    aliases: ["ride length", "track length", "기구 길이", "놀이기구 길이", "트랙 길이"],
  },
  age: {
    ...COUNT,
    unit: { ...MONTHS, sizes: { months: 1, years: FRAMES.year / FRAMES.month } },
    label: { en: "age", ko: "나이" },
    hint: { en: "A year has 8 months", ko: "1년은 8개월" },
    aliases: ["ride age", "months old", "기구 나이", "연식"],
  },
  price: {
    ...PRICE,
    label: { en: "price", ko: "가격" },
    hint: { en: "What a guest pays to ride", ko: "손님이 내는 요금" },
    aliases: ["ride price", "ticket price", "admission price", "탑승료", "요금", "이용료"],
  },
  value: {
    ...MONEY,
    blank: "default",
    label: { en: "value", ko: "기구값" },
    hint: { en: "To override the computed value", ko: "계산한 기구값 대신 쓸 값" },
    blankMeans: AUTOMATIC,
    aliases: ["ride value", "기구 가치", "가치"],
  },
  bonus: {
    ...COUNT,
    blank: "default",
    label: { en: "bonus", ko: "보너스" },
    hint: { en: "To override the type's bonus", ko: "종류별 보너스 대신 쓸 값" },
    blankMeans: AUTOMATIC,
    symbol: GUESTS,
    aliases: ["bonus value", "보너스 값"],
  },
} as const satisfies Record<string, Field>;

export const TARGET = {
  ...COUNT,
  label: { en: "target", ko: "목표 손님 수" },
  hint: { en: "The scenario's objective", ko: "시나리오의 목표" },
  symbol: GUESTS,
} as const satisfies Field;

export const DEADLINE = {
  ...COUNT,
  label: { en: "months", ko: "남은 기간" },
  aliases: ["개월 수"],
  hint: { en: "To the deadline; a year has 8", ko: "기한까지, 1년은 8개월" },
  symbol: MONTHS.symbol,
} as const satisfies Field;

/** The same months where a forecast is drawn, which is for a year unless told otherwise. */
export const HORIZON = { ...DEADLINE, min: 1, default: 8, blank: "default" } as const satisfies Field;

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
