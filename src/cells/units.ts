import { nameKey } from "./names";
import type { Wording } from "./wording";

/** Every unit that a label's brackets or a typed number may name. One that a field cannot take is refused. */
const UNIT_NAMES = {
  percent: ["%", "percent", "pct", "퍼센트"],
  metres: ["m", "metre", "metres", "미터"],
  feet: ["ft", "foot", "feet", "피트"],
  months: ["mo", "month", "months", "개월", "달", "월"],
  years: ["yr", "yrs", "year", "years", "년"],
  weeks: ["wk", "wks", "week", "weeks", "주"],
  dollars: ["$", "£", "€", "usd", "gbp", "eur", "dollar", "dollars", "pounds", "euros", "달러"],
  // prettier-ignore
  foreign: [
    "km", "kilometres", "킬로미터", "cm", "mm", "mi", "mile", "miles", "마일", "yd", "yards", "inches",
    "s", "sec", "seconds", "초", "minutes", "분", "h", "hours", "시간", "day", "days", "일",
    "₩", "won", "krw", "원", "¥", "yen", "jpy", "엔", "cent", "cents",
    "k", "thousand", "thousands", "000s", "1000s", "x1000", "millions", "천", "만", "천원",
  ],
};

export type UnitName = keyof typeof UNIT_NAMES;

export interface Unit {
  /** As a form or a message shows it. */
  symbol: Wording;
  /** The units accepted, each with its size in the field's own, which is 1. */
  sizes: Partial<Record<UnitName, number>>;
}

const keyOf = (text: string): string => nameKey(text) || text.normalize("NFKC").trim();

const UNITS = new Map(
  Object.entries(UNIT_NAMES).flatMap(([unit, names]) => names.map((name) => [keyOf(name), unit as UnitName] as const)),
);

/** The unit that a remark such as "ft", "in feet" or "단위: 원" names. */
export function unitNamed(text: string): UnitName | undefined {
  return UNITS.get(keyOf(text.replace(/^\s*(in\s|units?\s*:|단위\s*:?)|단위\s*$/i, "")));
}
