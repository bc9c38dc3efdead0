export const MAX_RATING = 999;

/** What the rating takes from the park itself. */
export interface Standing {
  guests: number;
  /** Infinity if unknown. */
  happyGuests: number;
  lostGuests: number;
  litter: number;
  casualtyPenalty: number;
  harderRating: boolean;
}

/** What the rating takes from the rides, shops and facilities, open or not. Ratings are in steps of 0.08. */
export type RideSums = Record<"count" | "uptime" | "rated" | "excitement" | "intensity", number>;

export interface RatingPart {
  key: "harder" | "guests" | "happy" | "lost" | "uptime" | "balance" | "amount" | "litter" | "casualties" | "total";
  points: number;
  /** What it is short of its best. Nothing is lost to what the player cannot change. */
  lost: number;
}

const divide = (dividend: number, divisor: number): number => (divisor > 0 ? Math.floor(dividend / divisor) : 0);
const offIdeal = (mean: number, ideal: number): number => Math.min(50, divide(Math.abs(mean - ideal), 2));

/** The nine parts that the game adds up, and then the rating that they make. */
export function ratingParts(park: Standing, { count, uptime, rated, excitement, intensity }: RideSums): RatingPart[] {
  const part = (key: RatingPart["key"], points: number, best = 0): RatingPart => ({ key, points, lost: best - points });
  const handicap = park.harderRating ? -100 : 0;
  const imbalance = offIdeal(divide(excitement, rated), 46) + offIdeal(divide(intensity, rated), 65);
  const parts = [
    part("harder", handicap, handicap),
    part("guests", divide(Math.min(2_000, park.guests), 13), 153),
    part("happy", 2 * Math.min(250, divide(300 * park.happyGuests, park.guests)), 500),
    part("lost", 7 * Math.min(0, 25 - park.lostGuests)),
    part("uptime", 2 * divide(uptime, count), 200),
    part("balance", rated === 0 ? 0 : 100 - imbalance, 100),
    part("amount", divide(Math.min(1_000, excitement) + Math.min(1_000, intensity), 10), 200),
    part("litter", 0 - 4 * Math.min(150, park.litter)),
    part("casualties", 0 - park.casualtyPenalty),
  ];
  const sum = parts.reduce((total, { points }) => total + points, 0);
  return [...parts, part("total", Math.max(0, Math.min(MAX_RATING, sum)), MAX_RATING)];
}

export function rideSums(
  rides: readonly Record<"count" | "downtime" | "excitement" | "intensity", number>[],
): RideSums {
  const sums = { count: 0, uptime: 0, rated: 0, excitement: 0, intensity: 0 };
  for (const { count, downtime, excitement, intensity } of rides) {
    sums.count += count;
    sums.uptime += count * (100 - downtime);
    if (excitement === 0) continue;
    sums.rated += count;
    sums.excitement += count * divide(excitement, 8);
    sums.intensity += count * divide(intensity, 8);
  }
  return sums;
}
