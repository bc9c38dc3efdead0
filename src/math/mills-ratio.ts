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
  const sum = { re: SCALE + re * Math.SQRT1_2, im: im * Math.SQRT1_2 };
  const size = sum.re * sum.re + sum.im * sum.im;
  const inverse = { re: sum.re / size, im: -sum.im / size };
  const [baseRe, baseIm] = [2 * SCALE * inverse.re - 1, 2 * SCALE * inverse.im];
  const series = { re: 0, im: 0 };
  for (let index = 0; index < TERMS; index++) {
    const nextRe = series.re * baseRe - series.im * baseIm + COEFFICIENTS[index]!;
    series.im = series.re * baseIm + series.im * baseRe;
    series.re = nextRe;
  }
  const inner = product(series, inverse, Math.sqrt(2 * Math.PI));
  return product({ re: inner.re + Math.SQRT1_2, im: inner.im }, inverse);
}

export function product(one: Complex, other: Complex, factor = 1): Complex {
  return { re: factor * (one.re * other.re - one.im * other.im), im: factor * (one.re * other.im + one.im * other.re) };
}

export function unitAt(angle: number): Complex {
  return { re: Math.cos(angle), im: Math.sin(angle) };
}
