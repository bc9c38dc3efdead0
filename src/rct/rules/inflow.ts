import { binomial, survivors } from "../../math/binomial";
import { copyOf, type Counts, heldAt, lastOf, meanOf, sumOf, trimmed } from "../../math/binomial-counts";
import { campaignStreams, ownStream, type Stream } from "./admissions";
import type { Park } from "./park";
import { guestBreakpoints, HARD_STOP_MARGIN } from "./threshold";
import { DRAWS, FRAMES } from "./time";

/** The game refreshes the threshold this often, so a forecast takes steps of this many frames. */
export const STEP_FRAMES = 512;

/** The chance that a guest is still in the park after so many steps. */
export function stayChance({ stay }: Park, steps: number): number {
  return Math.exp((-steps * STEP_FRAMES) / FRAMES.month / stay);
}

/** A range of guest counts over which guests arrive in the same way. */
export class Band {
  /** Arrivals in one step. */
  readonly mean: number;
  private readonly newcomersBySteps = new Map<number, Counts>();

  constructor(
    private readonly park: Park,
    readonly low: number,
    readonly high: number,
    arrivals: Counts,
  ) {
    this.mean = meanOf(arrivals);
    this.newcomersBySteps.set(1, copyOf(arrivals));
  }

  /** Those who arrive within so many steps and are still there at the end. */
  newcomers(steps: number): Counts {
    let counts = this.newcomersBySteps.get(steps);
    if (!counts) {
      const later = Math.floor(steps / 2);
      const earlier = survivors(this.newcomers(steps - later), stayChance(this.park, later));
      counts = copyOf(trimmed(sumOf(earlier, this.newcomers(later))));
      this.newcomersBySteps.set(steps, counts);
    }
    return counts;
  }

  expectedNewcomers(steps: number): number {
    const stays = stayChance(this.park, 1);
    let expected = 0;
    for (let step = 0; step < steps; step++) expected = expected * stays + this.mean;
    return expected;
  }
}

/** How guests arrive at a park, at each guest count, while its campaigns run. */
export class Inflow {
  private readonly bands: Band[] = [];

  constructor(private readonly park: Park) {}

  bandAt(guests: number): Band {
    const known = this.bands.find(({ low, high }) => low <= guests && guests <= high);
    if (known) return known;
    const band = this.newBand(guests);
    this.bands.push(band);
    return band;
  }

  private newBand(guests: number): Band {
    const { park } = this;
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
    const arrivals = campaignStreams(park).reduce((sum, stream) => trimmed(sumOf(sum, arrivalsOf(stream))), own);
    return new Band(park, low, high, arrivals);
  }
}

function arrivalsOf({ threshold, canPay }: Stream): Counts {
  return binomial(STEP_FRAMES, (threshold * canPay) / DRAWS);
}
