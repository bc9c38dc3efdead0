import { binomial } from "../../../math/binomial";
import { certainly, type Counts, heldAt, lastOf, meanOf, sumOf, trimmed } from "../../../math/binomial-counts";
import { campaignStreams, ownStream, type Stream } from "../admissions";
import type { Park } from "../park";
import { guestBreakpoints, HARD_STOP_MARGIN } from "../threshold";
import { DRAWS, STEP_FRAMES } from "../time";

/** A range of guest counts over which guests arrive in the same way. */
export interface Band {
  low: number;
  high: number;
  /** In one step. */
  arrivals: Counts;
  mean: number;
}

/** How guests arrive at a park as it stands, at each guest count. */
export type Inflow = (guests: number) => Band;

export function inflowOf(park: Park): Inflow {
  const promoted = campaignStreams(park).reduce((sum, stream) => trimmed(sumOf(sum, arrivalsOf(stream))), certainly(0));
  const bands: Band[] = [];
  return (guests) => {
    let band = bands.find(({ low, high }) => low <= guests && guests <= high);
    if (!band) bands.push((band = bandAt(park, guests, promoted)));
    return band;
  };
}

/** `promoted` are the arrivals from campaigns, which are the same in every band. */
function bandAt(park: Park, guests: number, promoted: Counts): Band {
  const edges = guestBreakpoints(park);
  let own = arrivalsOf(ownStream({ ...park, guests, heading: 0 }));
  const full = park.difficult ? park.capacity + HARD_STOP_MARGIN + 1 : Infinity;
  if (guests < full) {
    // The hard stop acts at once, not at the next refresh, so each count just below it has its own room.
    edges.push(...(guests + lastOf(own) > full ? [guests - 1, guests] : [full - lastOf(own)]));
    own = heldAt(own, full - guests);
  }
  const low = Math.max(-1, ...edges.filter((edge) => edge < guests)) + 1;
  const high = Math.min(...edges.filter((edge) => edge >= guests));
  const arrivals = trimmed(sumOf(own, promoted));
  return { low, high, arrivals, mean: meanOf(arrivals) };
}

function arrivalsOf({ threshold, canPay }: Stream): Counts {
  return binomial(STEP_FRAMES, (threshold * canPay) / DRAWS);
}
