const SECOND = 40;
const WEEK = 4_096;

/** The frames in each period. The first three are on the player's clock, the rest on the game's calendar. */
export const FRAMES = {
  frame: 1,
  second: SECOND,
  minute: 60 * SECOND,
  week: WEEK,
  month: 4 * WEEK,
  year: 32 * WEEK,
} as const;

/** The game refreshes the threshold this often, so a forecast takes steps of this many frames. */
export const STEP_FRAMES = 512;
export const WEEKS_PER_MONTH = FRAMES.month / FRAMES.week;

/** In each frame the game draws one of this many numbers, and sends a guest if it is below the threshold. */
export const DRAWS = 65_536;

/** The mean number of guests that a threshold sends in so many frames. */
export function arrivals(threshold: number, frames: number): number {
  return (threshold * frames) / DRAWS;
}
