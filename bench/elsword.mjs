// The baselines are written for the default rules and level only, which favours them.
const SIGMA = 0.55 / 2.053748910631823;
const POINTS_PER_PERCENT = 8 + 1.5 * 90;

const column = (rows, valueAt) => Array.from({ length: rows }, (_, row) => [valueAt(row)]);

function randomBuild(random) {
  const attack = 10_000 + 20_000 * random();
  return {
    attack,
    "weapon attack": attack * (0.3 + 0.2 * random()),
    skill: 1 + 20 * random(),
    critical: 0.2 + 0.6 * random(),
    maximize: 0.8 * random(),
    additional: random(),
  };
}

/** A build in each column. */
const tableOf = (builds) => Object.keys(builds[0]).map((label) => [label, ...builds.map((build) => build[label])]);
const buildsOf = (count, buildAt) => tableOf(Array.from({ length: count }, (_, index) => buildAt(index)));

const additionalTerm = (attack, additional, skill) => 0.5625 * attack * additional * skill ** 0.65;

function meanOf({ attack, "weapon attack": weapon = attack, skill, critical, maximize, additional = 0 }) {
  const first = attack * skill * (1 + 0.5 * critical) * (1 + (weapon / attack) * 0.55 * maximize);
  return first + additionalTerm(attack, additional, skill);
}

/** Columns of attack, skill, critical, maximize, additional and defense. */
function damageColumns(rows, random) {
  return [30_000, 40, 1, 1, 1, 0.8].map((most) => column(rows, () => most * random()));
}

/** `skills` has each hit's percentage. Marsaglia's polar method gives the normal draws, two at a time. */
function simulatedKillChance({ build, hp }, skills, trials) {
  const { attack, critical, maximize, additional } = build;
  const share = build["weapon attack"] / attack;
  const [floor, centre] = [0.45 + 1.1 * maximize, 1 + 0.55 * maximize];
  const needed = skills.reduce((left, skill) => left - additionalTerm(attack, additional, skill), hp) / attack;
  const hitAt = (draw) =>
    (1 + share * (Math.min(1.55, Math.max(floor, centre + SIGMA * draw)) - 1)) * (Math.random() < critical ? 1.5 : 1);
  let kills = 0;
  for (let trial = 0; trial < trials; trial++) {
    let total = 0;
    for (let hit = 0; hit < skills.length;) {
      const x = 2 * Math.random() - 1;
      const y = 2 * Math.random() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      total += skills[hit] * hitAt(x * scale) + skills[hit + 1] * hitAt(y * scale);
      hit += 2;
    }
    if (total >= needed) kills++;
  }
  return kills / trials;
}

/** Every split of Critical and Maximize up to their caps, with the rest in Additional. */
function exhaustiveBest({ attack, "weapon attack": weapon, skill }, pool) {
  const tabled = (most, capRaw, worth) =>
    Float64Array.from({ length: most + 1 }, (_, points) => {
      const raw = Math.min(capRaw, points / POINTS_PER_PERCENT);
      return worth((raw <= 40 ? raw : raw - 0.4 * (raw / 10 - 4) ** 2) / 100);
    });
  const cap = Math.min(pool, 140 * POINTS_PER_PERCENT);
  const criticals = tabled(cap, 140, (shown) => attack * skill * (1 + 0.5 * shown));
  const maximizes = tabled(cap, 140, (shown) => 1 + (weapon / attack) * 0.55 * shown);
  const additionals = tabled(pool, 165, (shown) => additionalTerm(attack, shown, skill));
  let best = 0;
  for (let critical = 0; critical <= cap; critical++) {
    const first = criticals[critical];
    const left = pool - critical;
    for (let maximize = Math.min(cap, left); maximize >= 0; maximize--) {
      const expected = first * maximizes[maximize] + additionals[left - maximize];
      if (expected > best) best = expected;
    }
  }
  return best;
}

/** To six of the simulation's standard errors. */
const agreesWithSimulation = ([[ours]], simulated) => Math.abs(ours - simulated) < 6 * Math.sqrt(0.25 / 20_000);

export const comparisons = [
  {
    name: "ELS.KILLPROB, 20 hits",
    baselineName: "a 20,000-trial simulation",
    timesFaster: 30,
    input(random) {
      const build = randomBuild(random);
      return { build, table: tableOf([build]), hp: 20 * meanOf(build) * (0.95 + 0.1 * random()) };
    },
    ours: (call, { table, hp }) => call("ELS.KILLPROB", table, hp, 20),
    baseline: (input) => simulatedKillChance(input, Array(20).fill(input.build.skill), 20_000),
    agree: agreesWithSimulation,
  },
  {
    name: "ELS.CLEARPROB, 100 hits of 5 skills",
    baselineName: "a 20,000-trial simulation",
    timesFaster: 10,
    input(random) {
      const build = randomBuild(random);
      const skills = Array.from({ length: 5 }, () => ({ skill: 0.5 + 15 * random(), hits: 20 }));
      const mean = skills.reduce((sum, { skill, hits }) => sum + hits * meanOf({ ...build, skill }), 0);
      return { build, skills, tables: [tableOf([build]), tableOf(skills)], hp: mean * (0.98 + 0.04 * random()) };
    },
    ours: (call, { tables, hp }) => call("ELS.CLEARPROB", ...tables, hp),
    baseline: (input) =>
      simulatedKillChance(
        input,
        input.skills.flatMap(({ skill, hits }) => Array(hits).fill(skill)),
        20_000,
      ),
    agree: agreesWithSimulation,
  },
  {
    name: "ELS.OPTIMIZE, 30,000 points",
    baselineName: "exhaustive search over precomputed tables",
    timesFaster: 300,
    input(random) {
      const build = randomBuild(random);
      return { build, table: tableOf([build]) };
    },
    ours: (call, { table }) => call("ELS.OPTIMIZE", table, 30_000),
    baseline: ({ build }) => exhaustiveBest(build, 30_000),
    agree: ([headers, row], best) => Math.abs(row[headers.indexOf("Expected")] / best - 1) < 1e-9,
  },
];

export const scalings = [
  {
    name: "ELS.DAMAGE, rows",
    size: 50_000,
    input: damageColumns,
    run: (call, columns) => call("ELS.DAMAGE", ...columns),
  },
  {
    name: "ELS.COMPARE, builds",
    size: 1_000,
    input: (size, random) => buildsOf(size, () => randomBuild(random)),
    run: (call, table) => call("ELS.COMPARE", table),
  },
];

/** Builds that differ a little, so that none shares another's work. */
const alike = (count, build) =>
  buildsOf(count, (index) => ({ attack: 10_000 + index, "weapon attack": 10_000 + index, skill: 1, ...build }));

/** Almost every roll is on an end, and a critical hit is so small that every number of them matters. */
const SPIKY = { critical: 0.5, maximize: 0.998, "critical damage": 1.0003 };
/** Two hits leave the slowest series, and a tenfold critical hit the longest period. */
const WIDE = { critical: 0.5, maximize: 0.5, "critical damage": 10, sigma: 1 };

/** So many skills of unlike sizes, each with so many hits. */
const rotationOf = (count, hits) => buildsOf(count, (index) => ({ skill: 1 + Math.sqrt(index) / 9, hits }));

/** Each build is asked about its own mean total. */
const clearing = (count, name, build, skills, hits) => ({
  name: `ELS.CLEARPROB, ${count} builds ${name}`,
  input: () => [alike(count, build), rotationOf(skills, hits)],
  run(call, tables) {
    const totals = call("ELS.ROTATION", ...tables).slice(1);
    return call("ELS.CLEARPROB", ...tables, [totals.map(([, total]) => total)]);
  },
});

const charactersOf = (count) =>
  buildsOf(count, (index) => ({
    attack: 150_000 + index,
    "max attack": 205_000,
    "weapon attack": 50_000,
    critical: 0.3,
    maximize: 0.3,
    encouragement: 0.5,
    "strength share": 0.5,
    debuff: 0.9,
  }));

// prettier-ignore
const STONE_STATS = [
  "critical", "maximize", "boss damage", "all skill damage", "strength skill damage", "bravery skill damage", "both tiers",
  "critical damage", "attack", "polarize", "continual damage", "damage above half hp", "damage below half hp",
  "damage at any hp", "adaptation", "super adaptation",
];
const stonesOf = (count) =>
  buildsOf(count, (index) => ({ stat: STONE_STATS[index % 16], value: 0.02 + index / 1_000 }));

export const deadlines = [
  {
    name: "ELS.DAMAGE over 100,000 rows",
    milliseconds: 500,
    input: (random) => damageColumns(100_000, random),
    run: (call, columns) => call("ELS.DAMAGE", ...columns),
  },
  {
    name: "ELS.SOCKETS, 40 slots from 8 stones",
    milliseconds: 50,
    input: () => [charactersOf(1), 40, stonesOf(8)],
    run: (call, args) => call("ELS.SOCKETS", ...args),
  },
];

export const worstCalls = [
  {
    name: "ELS.SOCKETS, 200 characters, 60 slots, 20 stones",
    input: () => [charactersOf(200), 60, stonesOf(20)],
    run: (call, args) => call("ELS.SOCKETS", ...args),
  },
  {
    name: "ELS.GAINS, 10,000 characters",
    input: () => charactersOf(10_000),
    run: (call, table) => call("ELS.GAINS", table),
  },
  clearing(20, "at 99.8% Maximize, 30 skills, 1,980 hits", SPIKY, 30, 66),
  clearing(20, "with tenfold critical hits, 2 skills of one hit", WIDE, 2, 1),
  clearing(20, "at 99.8% Maximize, 30 skills of one hit", { critical: 0.5, maximize: 0.998 }, 30, 1),
  {
    name: "ELS.ROTATION, 10,000 builds and 96 skills",
    input: () => [alike(10_000, WIDE), rotationOf(96, 3)],
    run: (call, tables) => call("ELS.ROTATION", ...tables),
  },
  {
    name: "ELS.WEIGHTS, 10,000 builds and 100 skills",
    input: () => [alike(10_000, WIDE), 100, rotationOf(100, 3)],
    run: (call, args) => call("ELS.WEIGHTS", ...args),
  },
  {
    name: "ELS.KILLPROB, 200 builds at 99.8% Maximize, 1,000 hits",
    input: () => alike(200, SPIKY),
    run: (call, table) => call("ELS.KILLPROB", table, [table[0].slice(1).map((attack) => 1549.13 * attack)], 1_000),
  },
  {
    name: "ELS.HITS, 200 builds with tenfold critical hits, about 900 hits",
    input: () => alike(200, WIDE),
    run: (call, table) => call("ELS.HITS", table, 6e7, 0.999),
  },
  {
    name: "ELS.DISTRIBUTION, 5 builds at 99.8% Maximize, 1,000 hits, 1,000 bins",
    input: () => buildsOf(5, () => ({ attack: 10_000, ...SPIKY })),
    run: (call, table) => call("ELS.DISTRIBUTION", table, 1_000, 1_000),
  },
  {
    name: "ELS.DISTRIBUTION, 5 builds at 97% Maximize, 150 hits, 1,000 bins",
    input: () => buildsOf(5, () => ({ attack: 10_000, ...SPIKY, maximize: 0.97 })),
    run: (call, table) => call("ELS.DISTRIBUTION", table, 150, 1_000),
  },
  {
    name: "ELS.HITS, 200 builds at 99.8% Maximize, about 1,000 hits",
    input: () => alike(200, SPIKY),
    run: (call, table) => call("ELS.HITS", table, [table[0].slice(1).map((attack) => 1547.58 * attack)], 0.6),
  },
  {
    name: "ELS.OPTIMIZE, 200 builds with three negative buffs",
    input: () =>
      alike(200, { level: 200, rules: "v2015.10", "crit buff": -0.01, "max buff": -0.01, "add buff": -0.01 }),
    run: (call, table) => call("ELS.OPTIMIZE", table, 60_000),
  },
  {
    name: "ELS.EXPLAIN, 10,000 builds",
    input: () => alike(10_000, WIDE),
    run: (call, table) => call("ELS.EXPLAIN", table),
  },
  {
    name: "ELS.CROSSOVER, every pair of 300 builds that never cross",
    input: () => [alike(300, WIDE), column(300, (row) => row + 1)],
    run: (call, [table, positions]) => call("ELS.CROSSOVER", table, positions, [positions.flat()]),
  },
  {
    name: "ELS.FIT, 5,000,000 hits",
    input: () =>
      Array.from({ length: 50_000 }, () => Array.from({ length: 100 }, () => 4_500 + 11_000 * Math.random())),
    run: (call, damages) => call("ELS.FIT", alike(1, {}), damages),
  },
  {
    name: "ELS.MODIF, 90,000 cells with no answer",
    input: () => column(300, (row) => row + 1),
    run: (call, values) => call("ELS.MODIF", values, [values.map(([value]) => 1e6 + value)], 1, 0, 0, 1),
  },
];
