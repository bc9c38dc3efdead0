import type { Field } from "../../../src/cells";
import { PARK_FIELDS, PARKS, RIDE_FIELDS, RIDES } from "../../../src/rct/fields";
import { readPlans } from "../../../src/rct/formulas/parks-table";
import { byKey, describer } from "../../forms/form-field";
import type { GameTable } from "../game";

export const PARKS_TABLE: GameTable = {
  kind: PARKS,
  title: { en: "Plans", ko: "계획" },
  noun: { en: "Plan", ko: "계획" },
  least: 1,
  most: 10,
  labelsRun: "down",
  read: readPlans,
};

/** OpenRCT2 allows 1,000 rides. */
export const RIDES_TABLE: GameTable = {
  kind: RIDES,
  title: { en: "Rides", ko: "놀이기구" },
  noun: { en: "Ride", ko: "놀이기구" },
  namedBy: "type",
  least: 0,
  most: 1000,
  labelsRun: "across",
};

const park = describer(PARK_FIELDS, PARKS_TABLE);
const GUESTS = { unit: { en: "guests", ko: "명" } };
const AWARDS = { unit: { en: "awards", ko: "개" } };

export const PARK_BASICS = [
  park("rating", "From the park window", "공원 창에 나오는 값", { unit: { en: "/ 999", ko: "/ 999" } }),
  park("guests", "In the park now", "지금 공원 안에 있는 수", GUESTS),
  park("fee", "At the gate; ₩1,000 in the game is $1", "게임의 ₩1,000이 $1"),
  park("guestCash", "The scenario's figure; blank if all can pay", "시나리오의 값, 비우면 모두 낼 수 있음", {
    blank: { en: "plenty", ko: "충분함" },
  }),
];

export const STAY = park(
  "stay",
  "Your estimate of a guest's mean stay, or never",
  "손님이 머무는 평균 기간(직접 추정) 또는 무한",
);

export const AWARD_FIELDS = [
  park("award", "By name, in the order won", "받은 순서대로 선택"),
  park("goodAwards", "Or just count them: +25% each", "개수만 입력해도 됩니다(하나에 +25%)", AWARDS),
  park("badAwards", "−25% each", "하나에 −25%", AWARDS),
];

export const CAMPAIGN_FIELDS = [
  park("campaign", "Those running now", "지금 진행 중인 것"),
  park("campaignWeeks", "How long they go on", "앞으로 진행할 기간", { blank: { en: "always", ko: "계속" } }),
  park("ridePrice", "Of the ride that the vouchers are for", "무료 탑승권 대상 기구의 요금"),
];

export const SCENARIO_FIELDS = [
  park("name", "Shown in charts and sheets", "차트와 시트에 표시됩니다"),
  park("difficult", "The scenario's harder guest generation", "시나리오 옵션이 켜져 있는지"),
  park("rules", "Classic is nearest the original game", "클래식이 원작에 가장 가깝습니다"),
  park("heading", "On their way to the gate", "입구로 오는 중인 손님", GUESTS),
];

/** For these a label's absence differs from 0. */
export const LIMIT_FIELDS = [
  park("capacity", "To override the rides' figure", "놀이기구로 계산한 값 대신 쓸 값", GUESTS),
  park("feeLimit", "To override the rides' figure", "놀이기구로 계산한 값 대신 쓸 값"),
];

const ride = describer(RIDE_FIELDS);
const RATING = { unit: { en: "pts", ko: "점" } };

export const RIDE_BASICS = [
  ride("name", "Blank uses the type's", "비워 두면 종류 이름"),
  ride("count", "How many are alike", "똑같은 기구의 수", { unit: { en: "×", ko: "개" } }),
  ride("status", "Only open rides add capacity", "운행 중인 기구만 수용량에 더해짐"),
  ride("price", "What a guest pays to ride", "손님이 내는 요금"),
];

/** A value is computed only from all of these. */
export const RIDE_APPRAISAL = [
  ride("excitement", "As the game shows it: 6.52", "게임에 나오는 대로(예: 6.52)", RATING),
  ride("intensity", "As the game shows it", "게임에 나오는 대로", RATING),
  ride("nausea", "As the game shows it", "게임에 나오는 대로", RATING),
  ride("age", "A year has 8 months", "1년은 8개월"),
];

const AUTOMATIC = { blank: { en: "auto", ko: "자동" } };

export const RIDE_EXTRAS = [
  ride("length", "To its next station; 600 m earns the difficult bonus", "다음 승강장까지, 600m부터 난이도 보너스"),
  ride("value", "To override the computed value", "계산한 기구값 대신 쓸 값", AUTOMATIC),
  ride("bonus", "To override the type's bonus", "종류별 보너스 대신 쓸 값", { ...AUTOMATIC, ...GUESTS }),
];

/** In months: the most that RCT.FORECAST takes. */
export const LONGEST_FORECAST = 400;

const FORECAST_FIELDS = {
  target: { kind: "count", label: { en: "target", ko: "목표 손님 수" }, min: 0 },
  months: {
    kind: "count",
    label: { en: "months", ko: "남은 기간" },
    min: 1,
    max: LONGEST_FORECAST,
    default: 8,
    blank: "default",
  },
} as const satisfies Record<string, Field>;

const setting = describer(FORECAST_FIELDS);

export const SETTINGS = byKey([
  setting("target", "The scenario's objective", "시나리오의 목표", GUESTS),
  setting("months", "To the deadline; a year has 8", "기한까지, 1년은 8개월", { unit: { en: "months", ko: "개월" } }),
]);
