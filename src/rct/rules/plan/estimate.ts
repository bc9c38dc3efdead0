import { normalQuantile } from "../../../math/normal";
import { admitted, campaignStreams, ownStream } from "../admissions";
import type { Park } from "../park";
import { guestBreakpoints } from "../threshold";
import { FRAMES, WEEKS_PER_MONTH } from "../time";

/** A quick stand-in for a forecast: it follows one quantile of the guest count as if guests were a fluid. */
export interface Estimate {
  /** The count that is reached with the confidence asked for. */
  guests: number;
  /** Of the count, from the luck of who comes and goes. */
  variance: number;
  /** How far the count moves for one deviation of the stay. */
  sensitivity: number;
}

/** From `low` guests up to the next stretch, weekly arrivals are `rate`, and `fall` fewer for each further guest. */
interface Stretch {
  low: number;
  rate: number;
  fall: number;
}

/** The count wanders, so a drop in the threshold is spread over about this many guests on each side. */
const BLUR = 6;

export function startOf({ guests, heading }: Park): Estimate {
  return { guests: guests + heading, variance: 0, sensitivity: 0 };
}

/** Carries estimates forward while a park does not change. */
export class Flow {
  private readonly stretches: Stretch[];
  private readonly caution: number;
  private readonly doubt: number;
  /** The share of the guests who leave in a week, at the stay that goes with the confidence. */
  private readonly leaving: number;

  constructor(park: Park, confidence: number) {
    this.stretches = stretchesOf(park);
    this.caution = normalQuantile(confidence);
    this.doubt = Math.log(park.staySpread);
    this.leaving = Math.max(1e-9, park.staySpread ** this.caution / (park.stay * WEEKS_PER_MONTH));
  }

  /** Changes `estimate` in place. `extra` more guests come each week. */
  advance(estimate: Estimate, weeks: number, extra = 0): void {
    const { stretches, leaving } = this;
    let index = 0;
    while (estimate.guests >= (stretches[index + 1]?.low ?? Infinity)) index++;
    for (let left = weeks, direction = 0; ; index += direction) {
      const { guests, variance, sensitivity } = estimate;
      const { low, rate, fall } = stretches[index]!;
      const arriving = rate - fall * (guests - low) + extra;
      const pace = leaving + fall;
      // Within a stretch the count nears its balance exponentially, and so covers `span` weeks' worth of its drift.
      const span = -Math.expm1(-pace * left) / pace;
      const margin = this.marginOf(estimate) * (1 - pace * span);
      this.widen(estimate, arriving, pace, span);
      const drift = arriving - leaving * guests - (this.marginOf(estimate) - margin) / span;
      const edge = drift > 0 ? (stretches[index + 1]?.low ?? Infinity) : low;
      const spanToEdge = (edge - guests) / drift;
      if (!(spanToEdge < span) || (index === 0 && drift <= 0)) {
        estimate.guests = Math.max(0, guests + drift * span);
        return;
      }
      if (direction * drift < 0) return;
      estimate.variance = variance;
      estimate.sensitivity = sensitivity;
      this.widen(estimate, arriving, pace, spanToEdge);
      estimate.guests = edge;
      left += Math.log1p(-pace * spanToEdge) / pace;
      direction = Math.sign(drift);
    }
  }

  /** The same, and gives the guests who came meanwhile: those gained, and those who made up for leavers. */
  advanceCounting(estimate: Estimate, weeks: number, extra: number): number {
    const before = estimate.guests + this.marginOf(estimate);
    this.advance(estimate, weeks, extra);
    const after = estimate.guests + this.marginOf(estimate);
    return after - before + (this.leaving * weeks * (before + after)) / 2;
  }

  private widen(estimate: Estimate, arriving: number, pace: number, span: number): void {
    const kept = 1 - pace * span;
    const going = this.leaving * estimate.guests;
    estimate.variance = estimate.variance * kept ** 2 + ((arriving + going) * span * (1 + kept)) / 2;
    estimate.sensitivity = estimate.sensitivity * kept + this.doubt * going * span;
  }

  /** How far bad luck puts the count below what the cautious stay alone would give. */
  private marginOf({ variance, sensitivity }: Estimate): number {
    return this.caution * (Math.sqrt(variance + sensitivity ** 2) - sensitivity);
  }
}

function stretchesOf(park: Park): Stretch[] {
  const ownAt = (guests: number): number => admitted(ownStream({ ...park, guests, heading: 0 }), FRAMES.week);
  const edges = [...new Set(guestBreakpoints(park))].filter(Number.isFinite);
  const drops = edges.map((edge) => ({ from: edge - BLUR, size: ownAt(edge) - ownAt(edge + 1) }));
  const most = campaignStreams(park).reduce((sum, stream) => sum + admitted(stream, FRAMES.week), ownAt(0));
  const rateAt = (guests: number): number =>
    drops.reduce((rate, { from, size }) => rate - size * Math.min(1, Math.max(0, (guests - from) / (2 * BLUR))), most);
  const lows = [-2 * BLUR, ...drops.flatMap(({ from }) => [from, from + 2 * BLUR])].sort((a, b) => a - b);
  return lows.map((low) => ({ low, rate: rateAt(low), fall: rateAt(low) - rateAt(low + 1) }));
}
