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

/** What the rating takes from the rides, shops and facilities, open or not. */
export interface RideSums {
  count: number;
  uptime: number;
  /** How many have an excitement. The other two sums are of these, in steps of 0.08. */
  rated: number;
  excitement: number;
  intensity: number;
}

const divide = (dividend: number, divisor: number): number => (divisor > 0 ? Math.floor(dividend / divisor) : 0);
const offIdeal = (mean: number, ideal: number): number => Math.min(50, divide(Math.abs(mean - ideal), 2));

/** The parts that the game adds up, each with the most that it can give. */
const PARTS = {
  harder: { best: undefined, points: ({ harderRating }) => (harderRating ? -100 : 0) },
  guests: { best: 153, points: ({ guests }) => divide(Math.min(2_000, guests), 13) },
  happy: { best: 500, points: ({ guests, happyGuests }) => 2 * Math.min(250, divide(300 * happyGuests, guests)) },
  lost: { best: 0, points: ({ lostGuests }) => 7 * Math.min(0, 25 - lostGuests) },
  uptime: { best: 200, points: (_, { uptime, count }) => 2 * divide(uptime, count) },
  balance: {
    best: 100,
    points: (_, { rated, excitement, intensity }) =>
      rated === 0 ? 0 : 100 - offIdeal(divide(excitement, rated), 46) - offIdeal(divide(intensity, rated), 65),
  },
  amount: {
    best: 200,
    points: (_, { excitement, intensity }) => divide(Math.min(1_000, excitement) + Math.min(1_000, intensity), 10),
  },
  litter: { best: 0, points: ({ litter }) => 0 - 4 * Math.min(150, litter) },
  casualties: { best: 0, points: ({ casualtyPenalty }) => 0 - casualtyPenalty },
} satisfies Record<string, { best: number | undefined; points(park: Standing, rides: RideSums): number }>;

export interface RatingPart {
  key: keyof typeof PARTS | "total";
  points: number;
  /** What it is short of its best. Nothing is lost to what the player cannot change. */
  lost: number;
}

/** The nine parts, and then the rating that they make. */
export function ratingParts(park: Standing, rides: RideSums): RatingPart[] {
  const parts = Object.entries(PARTS).map(([key, { best, points: pointsOf }]) => {
    const points = pointsOf(park, rides);
    return { key: key as RatingPart["key"], points, lost: (best ?? points) - points };
  });
  const sum = parts.reduce((total, { points }) => total + points, 0);
  const points = Math.max(0, Math.min(MAX_RATING, sum));
  return [...parts, { key: "total", points, lost: MAX_RATING - points }];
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
