import { type Column, noAnswer, type Wording } from "../../cells";
import type { Park } from "../rules/park";
import { type RatingPart, ratingParts, rideSums } from "../rules/rating";
import type { RidesTable } from "./rides-table";
import { PARK_COLUMN, parksReport } from "./tables";

export interface RatingRow extends RatingPart {
  park: string;
  part: Wording;
}

interface Rating {
  parts: RatingRow[];
  total: RatingRow;
  /** Whether the total is near the park's own rating. */
  isExplained: boolean;
}

/** The game's figure is up to 511 frames old, and may be this far from its parts for that alone. */
const DRIFT = 50;

const RATING_COLUMNS: Column<RatingRow>[] = [
  PARK_COLUMN,
  { key: "part", header: { en: "Part", ko: "항목" } },
  { key: "points", header: { en: "Points", ko: "점수" }, format: "whole" },
  { key: "lost", header: { en: "Lost", ko: "잃은 점수" }, format: "whole" },
];

const PART_NAMES: Record<RatingPart["key"], Wording> = {
  harder: { en: "Harder rating", ko: "등급 난이도 상승" },
  guests: { en: "Guests", ko: "손님" },
  happy: { en: "Happy guests", ko: "행복한 손님" },
  lost: { en: "Lost guests", ko: "길 잃은 손님" },
  uptime: { en: "Uptime", ko: "가동률" },
  balance: { en: "Balance", ko: "놀이기구 균형" },
  amount: { en: "Amount", ko: "놀이기구 규모" },
  litter: { en: "Litter", ko: "쓰레기" },
  casualties: { en: "Casualties", ko: "사고" },
  total: { en: "Total", ko: "합계" },
};

const NEEDS_HAPPY_GUESTS = noAnswer({
  en: 'Half of the rating comes from "happy guests", which is not given. Add that label with their number, or open a saved game.',
  ko: '공원 등급의 절반은 "행복한 손님"에서 나오는데 그 값이 없습니다. 그 항목에 수를 입력하거나 저장 파일을 여세요.',
}).at("happyGuests");

export const RATING = parksReport(RATING_COLUMNS, (plan, rides) => {
  const { parts, total } = ratingOf(plan, rides);
  return [...parts, total];
});

export function ratingOf(plan: Park, rides: RidesTable | undefined): Rating {
  if (plan.guests > 0 && plan.happyGuests === Infinity) throw NEEDS_HAPPY_GUESTS.within(plan.name);
  const sums = rides?.of(plan.name).sums ?? rideSums([]);
  const parts = ratingParts(plan, sums).map((part) => ({ ...part, park: plan.name, part: PART_NAMES[part.key] }));
  const total = parts.pop()!;
  return { parts, total, isExplained: Math.abs(total.points - plan.rating) <= DRIFT };
}
