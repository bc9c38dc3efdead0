// Elsword's rules written again, plainly and slowly, sharing nothing with src/.
import erfc from "@stdlib/math-base-special-erfc";
import FFT from "fft.js";

export const RULES = ["v2015.10", "v2015.11", "v2016.04", "v2016.05"];
export const STATS = ["critical", "maximize", "additional"];

/** 2.0537489106 is the tabulated 98% point of the normal distribution. */
export const SIGMA = 0.55 / 2.053748910631823;

export const cdf = (z) => erfc(-z / Math.SQRT2) / 2;
const density = (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
const held = (value, low, high) => Math.min(high, Math.max(low, value));

// prettier-ignore
const LINES = {
  critical: [[0, 0], [40, 40], [75, 68], [105, 86], [140, 100]],
  maximize: [[0, 0], [40, 40], [80, 70], [120, 90], [160, 100]],
  additional: [[0, 0], [40, 40], [80, 70], [125, 92.5], [165, 102.5]],
};

/** A table with a column for each build. A build is an object keyed by label. */
export function tableOf(...builds) {
  const labels = [...new Set(builds.flatMap(Object.keys))];
  return labels.map((label) => [label, ...builds.map((build) => build[label] ?? "")]);
}

/** The same, where a build that names no weapon has one as large as its attack. */
export function armedTableOf(...builds) {
  return tableOf(...builds.map((build) => ({ "weapon attack": build.attack, ...build })));
}

export function shown(stat, points, { level = 90, rules = "v2016.04" }) {
  const raw = points / (8 + 1.5 * level);
  if (rules !== "v2016.05") {
    const capped = Math.min(raw, stat === "additional" ? 165 : 140);
    return (capped <= 40 ? capped : capped - 0.4 * (capped / 10 - 4) ** 2) / 100;
  }
  // A concave line is the lowest of its segments, extended.
  const corners = LINES[stat];
  const segments = corners.slice(1).map(([x, y], i) => y + ((raw - x) * (y - corners[i][1])) / (x - corners[i][0]));
  return Math.min(...segments, corners.at(-1)[1]) / 100;
}

export function modelOf(build) {
  const { attack, skill = 1, sigma = SIGMA, rules = "v2016.04", modifier = 1, buff = 0, defense = 0 } = build;
  const [critical, maximize, additional] = STATS.map((stat) => {
    const window = build[stat] ?? shown(stat, build[`${stat} points`] ?? 0, build);
    return held(window * (build["pvp scale"] ?? 1) + (build[`${stat} buff`] ?? 0), 0, stat === "additional" ? 9 : 1);
  });
  const included = build["included bonus"] ?? 0;
  const base = attack / (1 + included);
  const traited = skill * (1 + (build["skill bonus"] ?? 0));
  const first = base * (1 + included + (build["added bonus"] ?? 0)) * (1 + buff) * traited * (1 - defense) * modifier;
  const share = (build["weapon attack"] ?? base) / base;
  const multiplier = build["critical damage"] ?? 1.5;
  const extra = 0.5625 * base * additional * traited ** 0.65;
  const floor = 0.45 + ({ "v2015.10": 0, "v2015.11": 0.55 }[rules] ?? 1.1) * maximize;
  const centre = 1 + 0.55 * maximize;
  const [a, b] = [(floor - centre) / sigma, (1.55 - centre) / sigma];
  const meanRoll = floor * cdf(a) + 1.55 * cdf(-b) + centre * (cdf(b) - cdf(a)) + sigma * (density(a) - density(b));
  const damage = (roll, times) => first * times * (1 + share * (roll - 1)) + extra;
  const expected = damage(meanRoll, 1 + critical * (multiplier - 1));
  return { critical, multiplier, floor, centre, sigma, extra, damage, expected };
}

export function drawRoll({ floor, centre, sigma }, random) {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return held(centre + sigma * normal, floor, 1.55);
}

/** One hit of a skill of a rotation, by a build. */
export function skillModelOf(build, skill) {
  const joined = (key, sign) => sign * ((1 + sign * (build[key] ?? 0)) * (1 + sign * (skill[key] ?? 0)) - 1);
  const defense = (build.defense ?? 0) * (1 - joined("defense ignore", -1));
  return modelOf({ ...build, skill: skill.skill, "skill bonus": joined("skill bonus", 1), defense });
}

export const hitsOf = ({ hits = 1, uses = 1 }) => hits * uses;

/** The expected damage of a rotation, hit by hit, and its additional part. */
export function rotationOf(build, skills) {
  const total = (key) => skills.reduce((sum, skill) => sum + hitsOf(skill) * skillModelOf(build, skill)[key], 0);
  return { expected: total("expected"), extra: total("extra") };
}

/** The most expected damage of any split of `pool`. */
export function exhaustiveBest(build, pool, measure = modelOf) {
  const [leastCritical, leastMaximize, leastAdditional] = STATS.map((stat) => build[`locked ${stat}`] ?? 0);
  const empty = Object.fromEntries(STATS.flatMap((stat) => [stat, `${stat} points`]).map((key) => [key, undefined]));
  const [criticals, maximizes, additionals] = STATS.map((stat) =>
    Array.from({ length: pool + 1 }, (_, points) => measure({ ...build, ...empty, [`${stat} points`]: points })),
  );
  const [byCritical, byMaximize] = [criticals, maximizes].map((list) => list.map((at) => at.expected - at.extra));
  let best = 0;
  for (let critical = leastCritical; critical <= pool; critical++) {
    const gain = byCritical[0] === 0 ? 0 : byCritical[critical] / byCritical[0];
    for (let maximize = leastMaximize; critical + maximize + leastAdditional <= pool; maximize++) {
      const expected = gain * byMaximize[maximize] + additionals[pool - critical - maximize].extra;
      if (expected > best) best = expected;
    }
  }
  return best;
}

/**
 * The chance of each total or more, from a lattice of `cells` steps across the roll's range. Critical damage must be a
 * multiple of 50%, so that every sum of end rolls is on the lattice and its jump stays sharp.
 */
export function latticeKillChance(build, hits, cells) {
  const model = modelOf(build);
  const { critical, multiplier, centre, sigma, damage } = model;
  const [low, high] = [Math.max(model.floor, centre - 8 * sigma), Math.min(1.55, centre + 8 * sigma)];
  const size = 2 ** Math.ceil(Math.log2(hits * cells * multiplier + 2));
  const fft = new FFT(size);
  const spectrumOf = (steps) => {
    const upTo = (step) =>
      step < 0 ? 0 : step >= steps ? 1 : cdf((low + ((high - low) * (step + 0.5)) / steps - centre) / sigma);
    const masses = new Float64Array(2 * size);
    for (let step = 0; step <= steps; step++) masses[2 * step] = upTo(step) - upTo(step - 1);
    const spectrum = new Float64Array(2 * size);
    fft.transform(spectrum, masses);
    return (at) => [Math.hypot(spectrum[at], spectrum[at + 1]), Math.atan2(spectrum[at + 1], spectrum[at])];
  };
  const [plain, heavy] = [spectrumOf(cells), spectrumOf(cells * multiplier)];
  const step = (damage(high, 1) - damage(low, 1)) / cells;

  const tailsWith = (criticals) => {
    const [product, masses] = [new Float64Array(2 * size), new Float64Array(2 * size)];
    for (let at = 0; at < 2 * size; at += 2) {
      const [one, other] = [plain(at), heavy(at)];
      const length = one[0] ** (hits - criticals) * other[0] ** criticals;
      const angle = one[1] * (hits - criticals) + other[1] * criticals;
      product[at] = length * Math.cos(angle);
      product[at + 1] = length * Math.sin(angle);
    }
    fft.inverseTransform(masses, product);
    const tails = new Float64Array(size + 1);
    for (let index = size - 1; index >= 0; index--) tails[index] = tails[index + 1] + masses[2 * index];
    return tails;
  };

  let weights = [1];
  for (let hit = 0; hit < hits; hit++) {
    weights = [...weights, 0].map((weight, k) => weight * (1 - critical) + (weights[k - 1] ?? 0) * critical);
  }
  const parts = weights.flatMap((weight, k) =>
    weight < 1e-9
      ? []
      : { weight, least: (hits - k) * damage(low, 1) + k * damage(low, multiplier), tails: tailsWith(k) },
  );
  // A lattice point holds the mass of half a step on either side, so between points the chance is interpolated.
  const chanceOf = (hp) =>
    parts.reduce((sum, { weight, least, tails }) => {
      const place = held((hp * (1 - 1e-9) - least) / step + 0.5, 0, size - 1);
      const index = Math.floor(place);
      return sum + weight * (tails[index] + (place - index) * (tails[index + 1] - tails[index]));
    }, 0);
  /** The nearest hp that is half a step from a lattice point, among the totals with the likeliest critical hits. */
  const { least } = parts.reduce((best, part) => (part.weight > best.weight ? part : best));
  const offLattice = (steps) => (least + (Math.floor(steps) + 0.5) * step) / (1 - 1e-9);
  const isBlurred = (hp) =>
    parts.some((part) => {
      const place = (hp * (1 - 1e-9) - part.least) / step / (cells / 2);
      return Math.abs(place - Math.round(place)) * (cells / 2) < 0.49;
    });
  return { chanceOf, offLattice, isBlurred, stepsOf: (hp) => (hp - least) / step };
}
