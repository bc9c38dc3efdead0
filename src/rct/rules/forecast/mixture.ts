import { chanceOfAtLeast, deviationOf, lastOf, meanOf } from "../../../math/binomial-counts";
import { memoized } from "../../../math/memoized";
import { normalCdf, normalDensity, normalQuantile } from "../../../math/normal";
import { firstPassingNear } from "../../../math/search";
import type { Crowd } from "./stepper";

/** How a crowd stands to a target. */
interface Standing {
  /** The stay's logarithm, in standard deviations from its median. */
  z: number;
  chance: number;
  /** The guests to spare, and the deviation against which they give that chance. */
  lead: number;
  deviation: number;
}

/**
 * The stays that are always worked out lie this far apart, so that those of the 5% and 95% quantiles (±1.645) are
 * among them. It is a binary fraction, so that halving a range meets them exactly.
 */
const SPACING = 421 / 512;
const REACH = 4;
const GRID = Array.from({ length: 2 * REACH + 1 }, (_, index) => (index - REACH) * SPACING);
/** A range of stays is halved while the chance that it adds is in doubt by more than this. Interpolation removes most of the rest. */
const DOUBT = 0.025;
/** It is also halved while the chance rises by this much across it, which the quantiles need in the tails. */
const STEEP = 0.3;
/** A chance this near 0 or 1 is taken from a crowd's mean, since its trimmed tail no longer tells. */
const SURE = 1e-3;
const SLICES = 48;

/** The guests at one time when the stay is log-normal: a mixture of the crowds that each stay would give. */
export class Mixture {
  private readonly summaryAt = memoized((z: number) => {
    const { counts } = this.crowdAt(z);
    // A count that is certain still has the width of one guest.
    return { counts, mean: meanOf(counts), deviation: Math.max(0.1, deviationOf(counts)) };
  });

  constructor(private readonly crowdAt: (z: number) => Crowd) {}

  get expected(): number {
    const sum = (each: (z: number) => number): number =>
      GRID.reduce((total, z) => total + normalDensity(z) * each(z), 0);
    // Taken from the median's, so that crowds which are all alike give their own figure to the last digit.
    const middle = this.crowdAt(0).expected;
    return middle + sum((z) => this.crowdAt(z).expected - middle) / sum(() => 1);
  }

  /** A longer stay never lowers the chance, so only the stays at which it is still rising are worked out. */
  chanceOfAtLeast(target: number): number {
    const between = (low: Standing, high: Standing): number => {
      const weight = normalCdf(high.z) - normalCdf(low.z);
      const rise = Math.abs(high.chance - low.chance);
      if (rise < SURE) return (weight * (low.chance + high.chance)) / 2;
      const isSmooth = rise < STEEP || high.z - low.z <= SPACING / 4;
      if (isSmooth && weight * rise < DOUBT) return weight * meanChance(low, high);
      const middle = this.standing((low.z + high.z) / 2, target);
      return between(low, middle) + between(middle, high);
    };
    const [low, high] = [this.standing(-REACH * SPACING, target), this.standing(REACH * SPACING, target)];
    if (low.chance === high.chance) return low.chance;
    return Math.min(1, normalCdf(low.z) * (low.chance + high.chance) + between(low, high));
  }

  /** The least count that is not exceeded with at least the chance `share`. */
  quantile(share: number): number {
    const nearestStay = Math.max(-REACH, Math.min(REACH, Math.round(normalQuantile(share) / SPACING))) * SPACING;
    const guess = Math.round(this.crowdAt(nearestStay).expected);
    const most = lastOf(this.crowdAt(REACH * SPACING).counts);
    return firstPassingNear(guess, 0, most, (count) => this.chanceOfAtLeast(count + 1) <= 1 - share);
  }

  private standing(z: number, target: number): Standing {
    const { counts, mean, deviation } = this.summaryAt(z);
    const chance = chanceOfAtLeast(counts, target);
    const lead = deviation * normalQuantile(Math.min(1 - SURE, Math.max(SURE, chance)));
    const byMean = mean - target + 0.5;
    const farLead = chance < SURE ? Math.min(lead, byMean) : chance > 1 - SURE ? Math.max(lead, byMean) : lead;
    return { z, chance, lead: farLead, deviation };
  }
}

/** Over the stays between two, taking the lead and the deviation to change evenly. */
function meanChance(low: Standing, high: Standing): number {
  let [sum, weights] = [0, 0];
  for (let slice = 0.5; slice < SLICES; slice++) {
    const at = (key: keyof Standing): number => low[key] + ((high[key] - low[key]) * slice) / SLICES;
    const weight = normalDensity(at("z"));
    sum += weight * normalCdf(at("lead") / at("deviation"));
    weights += weight;
  }
  return sum / weights;
}
