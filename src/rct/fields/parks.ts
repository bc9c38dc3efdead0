import { type Field, type TableKind, Vocabulary } from "../../cells";
import { GUIDE } from "../rules/rulesets";
import { AWARD_NAMES, CAMPAIGN_NAMES, PRICING_NAMES, RIDE_TYPE_NAMES, RULESET_NAMES } from "./vocabularies";
import { COUNT, GUESTS, MONEY, MONTHS, PARK_RATING, PRICE, WEEKS } from "./common";

const ENDLESS_STAY = new Vocabulary([
  { value: Infinity, name: { en: "never", ko: "무한" }, aliases: ["forever", "안 떠남", "떠나지 않음", "영원히"] },
]);

const NO_LIMIT = new Vocabulary([
  { value: Infinity, name: { en: "no limit", ko: "무제한" }, aliases: ["unlimited", "제한 없음"] },
]);

/** A count that is unknown is never found short. */
const UNKNOWN_COUNT = new Vocabulary([
  { value: Infinity, name: { en: "unknown", ko: "모름" }, aliases: ["알 수 없음"] },
]);

const AWARD_COUNT = { ...COUNT, max: AWARD_NAMES.terms.length, symbol: { en: "awards", ko: "개" } } as const;

/** Without its label it is unknown, while an empty cell is 0. */
const COUNT_IF_KNOWN = {
  ...COUNT,
  default: Infinity,
  words: UNKNOWN_COUNT,
  blankMeans: { en: "unknown", ko: "모름" },
} as const;
const STAFF = { ...COUNT_IF_KNOWN, symbol: { en: "staff", ko: "명" } } as const;

const FROM_RIDES = { en: "from the rides", ko: "기구로 계산" };

export const PARK_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "Shown in charts and sheets", ko: "차트와 시트에 표시됩니다" },
    aliases: ["park", "park name", "plan", "scenario", "공원", "공원 이름", "계획", "시나리오"],
  },
  rating: {
    ...PARK_RATING,
    label: { en: "rating", ko: "공원 등급" },
    hint: { en: "From the park window", ko: "공원 창에 나오는 값" },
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
    keepsBlanks: true,
    label: { en: "award", ko: "상" },
    hint: { en: "By name, in the order won", ko: "받은 순서대로 선택" },
    aliases: ["awards", "수상", "받은 상"],
  },
  awardMonths: {
    ...COUNT,
    step: 0.25,
    blank: "default",
    list: true,
    keepsBlanks: true,
    unit: MONTHS,
    label: { en: "award months", ko: "상 남은 기간" },
    hint: { en: "How long each award lasts, in the same order", ko: "상마다 남은 기간, 같은 순서로" },
    blankMeans: { en: "always", ko: "계속" },
    aliases: ["award months left", "상 기간"],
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
    unit: WEEKS,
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
    default: 9,
    blank: "default",
    unit: MONTHS,
    words: ENDLESS_STAY,
    label: { en: "stay", ko: "체류 기간" },
    hint: {
      en: "A guest's mean stay, or never; a saved game estimates it",
      ko: "손님이 머무는 평균 기간 또는 무한, 저장 파일을 열면 추정됨",
    },
    aliases: ["mean stay", "average stay", "length of stay", "체류", "평균 체류 기간"],
  },
  staySpread: {
    kind: "number",
    min: 1,
    max: 5,
    default: 2,
    blank: "default",
    label: { en: "stay spread", ko: "체류 기간 불확실도" },
    hint: { en: "The factor by which the stay may be out; 1 if sure", ko: "체류 기간이 틀릴 수 있는 배수, 확실하면 1" },
    symbol: { en: "×", ko: "배" },
    aliases: ["spread", "stay uncertainty", "불확실도"],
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
    words: NO_LIMIT,
    blankMeans: FROM_RIDES,
    label: { en: "capacity", ko: "수용량" },
    hint: { en: "To override the rides' figure", ko: "놀이기구로 계산한 값 대신 쓸 값" },
    symbol: GUESTS,
    aliases: ["soft guest cap", "guest cap", "soft cap", "suggested guest maximum", "수용 인원"],
  },
  feeLimit: {
    ...MONEY,
    words: NO_LIMIT,
    blankMeans: FROM_RIDES,
    label: { en: "fee limit", ko: "입장료 한계" },
    hint: { en: "To override the rides' figure", ko: "놀이기구로 계산한 값 대신 쓸 값" },
    argument: "feeLimit",
    aliases: ["total ride value", "입장료 한도"],
  },
  minRating: {
    ...PARK_RATING,
    label: { en: "min rating", ko: "목표 공원 등급" },
    hint: { en: "The rating that the objective wants: 600 or 700", ko: "목표가 요구하는 공원 등급(600 또는 700)" },
    aliases: ["minimum rating", "required rating", "target rating", "목표 등급", "최소 공원 등급"],
  },
  pricing: {
    kind: "choice",
    choices: PRICING_NAMES,
    default: "both",
    label: { en: "pricing", ko: "요금 방식" },
    hint: { en: "What the scenario lets you charge for", ko: "시나리오에서 요금을 받을 수 있는 대상" },
    aliases: ["charges", "요금제"],
  },
  noMarketing: {
    kind: "flag",
    label: { en: "no marketing", ko: "마케팅 금지" },
    hint: { en: "The scenario forbids campaigns", ko: "시나리오에서 마케팅을 금지함" },
    aliases: ["marketing forbidden", "forbid marketing campaigns", "마케팅 캠페인 금지"],
  },
  cash: {
    ...MONEY,
    min: undefined,
    label: { en: "cash", ko: "보유 현금" },
    hint: { en: "Yours, to compare with a plan's cost", ko: "계획의 비용과 비교할 공원의 현금" },
    aliases: ["park cash", "현금", "자금"],
  },
  handymen: {
    ...STAFF,
    label: { en: "handymen", ko: "미화원" },
    hint: { en: "With none, guests leave far sooner", ko: "없으면 손님이 훨씬 빨리 떠납니다" },
    aliases: ["handyman", "미화원 수", "청소부"],
  },
  mechanics: {
    ...STAFF,
    label: { en: "mechanics", ko: "정비 기술자" },
    hint: { en: "From the staff window", ko: "직원 창에 나오는 수" },
    aliases: ["mechanic", "정비 기술자 수", "정비사", "정비공"],
  },
  pathTiles: {
    ...COUNT_IF_KNOWN,
    blank: "default",
    label: { en: "path tiles", ko: "보도 칸 수" },
    hint: { en: "On the park's land, without queues", ko: "공원 땅에 있는 것, 대기 줄은 빼고" },
    symbol: { en: "tiles", ko: "칸" },
    aliases: ["paths", "path", "footpaths", "보도"],
  },
  happyGuests: {
    ...COUNT_IF_KNOWN,
    label: { en: "happy guests", ko: "행복한 손님" },
    hint: { en: "Those whose happiness is over half", ko: "행복도가 절반을 넘는 손님" },
    symbol: GUESTS,
  },
  lostGuests: {
    ...COUNT,
    label: { en: "lost guests", ko: "길 잃은 손님" },
    hint: { en: "Those who cannot find the exit", ko: "출구를 찾지 못하는 손님" },
    symbol: GUESTS,
  },
  litter: {
    ...COUNT,
    label: { en: "litter", ko: "쓰레기" },
    hint: { en: "On the paths, vomit included", ko: "보도에 있는 것, 토사물 포함" },
    symbol: { en: "pieces", ko: "개" },
  },
  casualtyPenalty: {
    ...COUNT,
    label: { en: "casualty penalty", ko: "사고 벌점" },
    hint: { en: "Rating lost to crashes and drownings", ko: "충돌과 익사 사고로 깎인 공원 등급" },
    symbol: { en: "pts", ko: "점" },
    aliases: ["casualties"],
  },
  harderRating: {
    kind: "flag",
    label: { en: "harder rating", ko: "등급 난이도 상승" },
    hint: { en: "The scenario's harder park rating", ko: "시나리오 옵션이 켜져 있는지" },
    aliases: ["harder park rating", "difficult rating", "difficult park rating", "공원 등급 난이도 상승"],
  },
  buildable: {
    kind: "choice",
    choices: RIDE_TYPE_NAMES,
    namesRecords: true,
    list: true,
    label: { en: "buildable", ko: "건설 가능" },
    hint: { en: "Researched types; blank is all without a track", ko: "연구된 종류, 비우면 트랙이 없는 모든 종류" },
    aliases: ["can build", "researched", "건설 가능 기구"],
  },
} as const satisfies Record<string, Field>;

export const PARKS: TableKind<typeof PARK_FIELDS> = {
  argument: "parks",
  noun: "Park",
  fields: PARK_FIELDS,
  needs: [["rating"]],
  ambiguous: [{ names: ["price", "가격", "요금"], meanings: [PARK_FIELDS.fee.label, PARK_FIELDS.ridePrice.label] }],
};

/** What the objective "guests by a year" wants. */
export const USUAL_MIN_RATING = 600;
