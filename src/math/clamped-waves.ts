import type { ClampedNormal } from "./clamped-normal";
import { millsRatio } from "./mills-ratio";
import { normalCdf, normalDensity } from "./normal";

/** One way that a term can fall: with `chance`, it is `centre + spread × draw`. */
export interface Branch {
  chance: number;
  centre: number;
  spread: number;
}

/** A characteristic function at the harmonics 1, 2, 3… of some frequency. */
export interface Spectrum {
  re: Float64Array;
  im: Float64Array;
}

/** The tables run over frequency ÷ (frequency + MIDDLE). Cubics through this many nodes are right to about 1e-9. */
const NODES = 256;
const MIDDLE = 3;
/** Past this frequency, an unclamped normal's transform is under 1e-13. */
const BELL_END = 8;

/**
 * A clamped normal's characteristic function, for thousands of harmonics at a time. It is the unclamped one's plus a
 * wave from each end. A wave's amplitude changes slowly, so it is read from a table; its phase advances by a fixed turn.
 */
export class ClampedWaves {
  private readonly high: Float64Array;
  private readonly low: Float64Array;

  constructor(private readonly draw: ClampedNormal) {
    this.high = amplitudesOf(draw.above);
    this.low = draw.isSymmetric ? this.high : amplitudesOf(draw.below);
  }

  /** Adds a branch's share to `sum`, at those harmonics of `frequency` that are `wanted`. */
  add(sum: Spectrum, { chance, centre, spread }: Branch, frequency: number, wanted: Uint8Array): void {
    const step = frequency * spread;
    const middle = new Phase(frequency * centre);
    for (let index = 0; index < wanted.length && index * step < BELL_END; index++) {
      middle.advance();
      if (wanted[index] === 0) continue;
      const size = step === 0 ? chance : chance * Math.exp(-0.5 * ((index + 1) * step) ** 2);
      sum.re[index]! += size * middle.re;
      sum.im[index]! += size * middle.im;
    }
    if (step === 0) return;

    const { high, low, draw } = this;
    const top = new Phase(frequency * centre + step * draw.above);
    const bottom = new Phase(frequency * centre - step * draw.below);
    for (let index = 0; index < wanted.length; index++) {
      top.advance();
      bottom.advance();
      if (wanted[index] === 0) continue;
      const place = NODES - (NODES * MIDDLE) / ((index + 1) * step + MIDDLE);
      const node = place < NODES ? place | 0 : NODES - 1;
      const along = place - node;
      const highRe = cubicAt(high, 8 * node, along);
      const highIm = cubicAt(high, 8 * node + 4, along);
      // The low end is the mirror image of a high one.
      const lowRe = low === high ? highRe : cubicAt(low, 8 * node, along);
      const lowIm = -(low === high ? highIm : cubicAt(low, 8 * node + 4, along));
      sum.re[index]! += chance * (highRe * top.re - highIm * top.im + lowRe * bottom.re - lowIm * bottom.im);
      sum.im[index]! += chance * (highRe * top.im + highIm * top.re + lowRe * bottom.im + lowIm * bottom.re);
    }
  }
}

/** The point on the unit circle after each further turn by `angle`. */
export class Phase {
  re = 1;
  im = 0;
  private readonly cos: number;
  private readonly sin: number;

  constructor(angle: number) {
    this.cos = Math.cos(angle);
    this.sin = Math.sin(angle);
  }

  advance(): void {
    const re = this.re * this.cos - this.im * this.sin;
    this.im = this.re * this.sin + this.im * this.cos;
    this.re = re;
  }
}

/** The point mass at `end` less the tail that it stands for. Each node has a cubic for each of the two complex parts. */
function amplitudesOf(end: number): Float64Array {
  const [chance, density] = [normalCdf(-end), normalDensity(end)];
  const tails = Array.from({ length: NODES + 1 }, (_, node) =>
    node === NODES ? { re: 0, im: 0 } : millsRatio(end, (-MIDDLE * node) / (NODES - node)),
  );
  const parts = [tails.map(({ re }) => chance - density * re), tails.map(({ im }) => -density * im)];
  const cubics = new Float64Array(8 * NODES);
  for (let node = 0; node < NODES; node++) {
    parts.forEach((values, part) => cubics.set(cubicFrom(values, node), 8 * node + 4 * part));
  }
  return cubics;
}

/** The coefficients of the cubic through the four values nearest the step that starts at `node`, in powers of the way along it. */
function cubicFrom(values: readonly number[], node: number): number[] {
  const first = Math.max(0, Math.min(values.length - 4, node - 1));
  const [a, b, c, d] = [values[first]!, values[first + 1]!, values[first + 2]!, values[first + 3]!];
  const cubed = (d - 3 * c + 3 * b - a) / 6;
  const squared = (c - 2 * b + a) / 2 + 3 * cubed * (node - first - 1);
  return [values[node]!, values[node + 1]! - values[node]! - squared - cubed, squared, cubed];
}

function cubicAt(cubics: Float64Array, start: number, along: number): number {
  return cubics[start]! + along * (cubics[start + 1]! + along * (cubics[start + 2]! + along * cubics[start + 3]!));
}
