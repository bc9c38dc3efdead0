import type { Unit } from "../../cells";
import { MAX_FEE } from "../rules/rulesets";
import { MAX_RATING } from "../rules/rating";

const DOLLARS: Unit = { symbol: { en: "$", ko: "$" }, sizes: { dollars: 1 } };
export const MONTHS: Unit = { symbol: { en: "months", ko: "개월" }, sizes: { months: 1 } };
export const WEEKS: Unit = { symbol: { en: "weeks", ko: "주" }, sizes: { weeks: 1 } };

export const GUESTS = { en: "guests", ko: "명" };

export const MONEY = {
  kind: "number",
  min: 0,
  unit: DOLLARS,
  advice: {
    en: "Money is in dollars: ₩1,000 in the game is $1.",
    ko: "금액은 달러 단위입니다. 게임의 ₩1,000이 $1입니다.",
  },
} as const;
export const PRICE = { ...MONEY, max: MAX_FEE / 10 } as const;
export const COUNT = { kind: "count", min: 0 } as const;
export const PARK_RATING = { ...COUNT, max: MAX_RATING, symbol: { en: "/ 999", ko: "/ 999" } } as const;

/** Names the one plan that a ride or an action belongs to. */
export const OWNER = {
  kind: "text",
  label: { en: "park", ko: "공원" },
  hint: { en: "The plan that it belongs to; blank is all", ko: "속한 계획의 이름, 비우면 모든 계획" },
  blankMeans: { en: "all", ko: "모두" },
  aliases: ["park name", "plan", "공원 이름", "계획"],
} as const;
