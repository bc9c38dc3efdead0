import { nameKey } from "./names";
import type { Wording } from "./wording";

/** Every unit that a label's brackets or a typed number may name, by what it measures. */
// prettier-ignore
const MEASURES = {
  length: {
    metres: ["m", "metre", "metres", "미터"],
    feet: ["ft", "foot", "feet", "피트"],
    otherLength: ["km", "kilometres", "킬로미터", "cm", "mm", "mi", "mile", "miles", "마일", "yd", "yards", "inches", "tiles"],
  },
  time: {
    months: ["mo", "month", "months", "개월", "개월수", "달", "월"],
    years: ["y", "yr", "yrs", "year", "years", "년", "년수", "연", "연수", "햇수"],
    weeks: ["wk", "wks", "week", "weeks", "주"],
    otherTime: ["s", "sec", "seconds", "초", "minutes", "분", "h", "hours", "시간", "day", "days", "일"],
  },
  money: {
    dollars: ["$", "£", "€", "usd", "gbp", "eur", "dollar", "dollars", "pounds", "euros", "달러"],
    otherMoney: ["₩", "won", "krw", "원", "원화", "천원", "¥", "yen", "jpy", "엔", "엔화", "cent", "cents", "pence"],
  },
  amount: {
    percent: ["%", "percent", "pct", "퍼센트"],
    points: ["point", "points", "pts", "수치", "포인트"],
    multiples: ["k", "thousand", "thousands", "000s", "1000s", "x1000", "millions", "천", "만"],
  },
};

type Measure = keyof typeof MEASURES;
export type UnitName = { [M in Measure]: keyof (typeof MEASURES)[M] }[Measure];

export interface Unit {
  /** As a form or a message shows it. */
  symbol: Wording;
  /** The units accepted, each with its size in the field's own, which is 1. Any other is refused. */
  sizes: Partial<Record<UnitName, number>>;
}

const keyOf = (text: string): string => nameKey(text) || text.normalize("NFKC").trim();

const UNITS = new Map(
  Object.values(MEASURES)
    .flatMap((units) => Object.entries(units))
    .flatMap(([unit, names]) => names.map((name) => [keyOf(name), unit as UnitName] as const)),
);

/** The unit that a text such as "ft", "in feet" or "단위: 원" names. */
export function unitNamed(text: string): UnitName | undefined {
  return UNITS.get(keyOf(text.replace(/^\s*(in\s|units?\s*:|단위\s*:?)|단위\s*$/i, "")));
}

/**
 * The unit in a label's remark. Among other words it counts only if it measures the same thing as the field's `own`
 * unit: "age (game years)" names one, and "fee (this year)" does not.
 */
export function unitInRemark(remark: string, own: Unit | undefined): UnitName | undefined {
  const named = remark.split(/[,;]/).map(unitNamed).find(Boolean);
  if (named || !own) return named;
  const alike = Object.values(MEASURES).find((units) => Object.keys(own.sizes).some((unit) => unit in units)) ?? {};
  return remark
    .split(/[\s,;/]+/)
    .map(unitNamed)
    .find((unit) => unit !== undefined && unit in alike);
}
