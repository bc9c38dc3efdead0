import type { Field, TableKind } from "../../cells";
import { MONTHS_PER_YEAR } from "../rules/time";
import { RIDE_TYPE_NAMES, STATUS_NAMES } from "./vocabularies";
import { COUNT, GUESTS, MONEY, MONTHS, OWNER, PRICE } from "./common";

const AUTOMATIC = { en: "auto", ko: "자동" };

const RIDE_RATING = {
  kind: "number",
  min: 0,
  max: 327,
  symbol: { en: "pts", ko: "점" },
  hint: { en: "As the game shows it: 6.52", ko: "게임에 나오는 대로(예: 6.52)" },
  advice: { en: "Type it as the game shows it, such as 6.52.", ko: "게임에 표시되는 대로(예: 6.52) 입력하세요." },
} as const;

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
    namesRecords: true,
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
    refusesZero: true,
    label: { en: "count", ko: "개수" },
    hint: { en: "How many are alike", ko: "똑같은 기구의 수" },
    symbol: { en: "×", ko: "개" },
    aliases: ["quantity", "qty", "how many", "number of rides", "수량", "갯수"],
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
    unit: { ...MONTHS, sizes: { months: 1, years: MONTHS_PER_YEAR } },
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
  downtime: {
    kind: "percent",
    min: 0,
    max: 1,
    label: { en: "downtime", ko: "고장 시간" },
    hint: { en: "As the ride's window shows it", ko: "놀이기구 창에 나오는 대로" },
  },
  park: OWNER,
} as const satisfies Record<string, Field>;

export const RIDES: TableKind<typeof RIDE_FIELDS> = {
  argument: "rides",
  noun: "Ride",
  fields: RIDE_FIELDS,
  needs: [["type"], ["name"]],
  addsUp: true,
  ambiguous: [
    {
      names: ["rating", "ratings", "등급"],
      meanings: [RIDE_FIELDS.excitement.label, RIDE_FIELDS.intensity.label, RIDE_FIELDS.nausea.label],
    },
  ],
};
