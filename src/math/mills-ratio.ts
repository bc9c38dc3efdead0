export interface Complex {
  re: number;
  im: number;
}

const TERMS = 32;
const SCALE = Math.sqrt(TERMS / Math.SQRT2);

/** Highest power first. */
const COEFFICIENTS = Float64Array.from({ length: TERMS }, (_, index) => {
  const samples = 2 * TERMS;
  let sum = 0;
  for (let sample = 1 - samples; sample < samples; sample++) {
    const angle = (sample * Math.PI) / samples;
    const square = (SCALE * Math.tan(angle / 2)) ** 2;
    sum += Math.exp(-square) * (SCALE * SCALE + square) * Math.cos((TERMS - index) * angle);
  }
  return sum / (2 * samples);
});

/**
 * The standard normal's upper tail over its density at `re + i·im`, for `re` ≥ 0, to about 1e-13. It is Weideman's
 * rational series for the complex error function, in powers of (SCALE − u) ÷ (SCALE + u), where u is the point ÷ √2.
 */
export function millsRatio(re: number, im: number): Complex {
  const sumRe = SCALE + re * Math.SQRT1_2;
  const sumIm = im * Math.SQRT1_2;
  const size = sumRe * sumRe + sumIm * sumIm;
  const inverseRe = sumRe / size;
  const inverseIm = -sumIm / size;
  const baseRe = 2 * SCALE * inverseRe - 1;
  const baseIm = 2 * SCALE * inverseIm;
  let seriesRe = 0;
  let seriesIm = 0;
  for (let index = 0; index < TERMS; index++) {
    const nextRe = seriesRe * baseRe - seriesIm * baseIm + COEFFICIENTS[index]!;
    seriesIm = seriesRe * baseIm + seriesIm * baseRe;
    seriesRe = nextRe;
  }
  const root = Math.sqrt(2 * Math.PI);
  const innerRe = root * (seriesRe * inverseRe - seriesIm * inverseIm) + Math.SQRT1_2;
  const innerIm = root * (seriesRe * inverseIm + seriesIm * inverseRe);
  return { re: innerRe * inverseRe - innerIm * inverseIm, im: innerRe * inverseIm + innerIm * inverseRe };
}
