// Two plain ways to the forecast's answer, apart from the code under test.
import { campaignDraws, canPay, threshold } from "./reference";

// Jest makes each look-up of a global slow.
const { exp, log, log1p, max, min } = Math;

const TINY = 1e-16;
const logFactorials = [0];

/** The counts that are not all but impossible, each with its chance, from the textbook formula. */
function binomial(trials, chance) {
  if (chance === 0 || chance === 1) return [[trials * chance, 1]];
  for (let n = logFactorials.length; n <= trials; n++) logFactorials[n] = logFactorials[n - 1] + log(n);
  const outcomes = [];
  for (let k = 0; k <= trials; k++) {
    const logWays = logFactorials[trials] - logFactorials[k] - logFactorials[trials - k];
    const logChance = logWays + k * log(chance) + (trials - k) * log1p(-chance);
    if (logChance > log(TINY)) outcomes.push([k, exp(logChance)]);
  }
  return outcomes;
}

function plus(one, other) {
  const sums = new Map();
  for (const [a, p] of one) for (const [b, q] of other) sums.set(a + b, (sums.get(a + b) ?? 0) + p * q);
  return [...sums].filter(([, chance]) => chance > TINY);
}

const ownChance = (park, guests) => (threshold(park, guests, 0) / 65_536) * canPay(park);
const roomAt = (park, guests) => (park.difficult ? max(0, (park.capacity ?? Infinity) + 151 - guests) : Infinity);
const runsAt = (park, step) => step < 8 * (park["campaign weeks"] || Infinity);
const staysFor = (park, months) => (park.stay === "never" ? 1 : exp(-months / park.stay));

const BONUSES = { "Merry-Go-Round": 45, "Giga Coaster": 120 };

/** The park in a week, worked out afresh from the manual's rules for actions and awards. */
function parkIn(start, actions, week) {
  const park = { ...start, campaign: runsAt(start, 8 * week) ? [...(start.campaign ?? [])] : [] };
  park.award = start.award?.filter((_, index) => week < 4 * (start["award months"]?.[index] || Infinity));
  let [sum, earned] = [start.capacity, 0];
  for (const { week: from, action, what, amount } of [...actions].sort((a, b) => a.week - b.week)) {
    if (from > week) break;
    if (action === "fee" || action === "rating") park[action] = amount;
    if (action === "campaign" && week < from + amount && !park.campaign.includes(what)) park.campaign.push(what);
    if (action.startsWith("build")) sum += amount * BONUSES[what];
    if (action === "build long") earned += 2 * amount * BONUSES[what];
  }
  if (start.capacity !== undefined)
    park.capacity = start.difficult ? max(start.capacity, min(1_000, sum)) + earned : sum;
  return park;
}

/** The Markov chain, a count and a step at a time. For each week from 0, the chance of each count. */
export function chain(start, weeks, actions = []) {
  const first = start.guests + (start.heading ?? 0);
  let now = new Float64Array(first + 250 * weeks + 1).fill(1, first, first + 1);
  const history = [now];
  const rowsByPark = new Map();
  for (let week = 0; week < weeks; week++) {
    const park = parkIn(start, actions, week);
    const promoted = campaignDraws(park).reduce((sum, { chance }) => plus(sum, binomial(512, chance)), [[0, 1]]);
    const rows = rowsByPark.get(JSON.stringify(park)) ?? [];
    rowsByPark.set(JSON.stringify(park), rows);
    const rowAt = (guests) => {
      const own = binomial(512, ownChance(park, guests)).map(([k, p]) => [min(k, roomAt(park, guests)), p]);
      return plus(binomial(guests, staysFor(park, 1 / 32)), plus(own, promoted));
    };
    for (let step = 0; step < 8; step++) {
      const next = new Float64Array(now.length);
      for (let guests = 0; guests < now.length; guests++) {
        if (now[guests] < TINY) continue;
        const row = (rows[guests] ??= rowAt(guests));
        for (let i = 0; i < row.length; i++) next[row[i][0]] += now[guests] * row[i][1];
      }
      now = next;
    }
    history.push(now);
  }
  return history;
}

/** The guests after one run in which they come and go in every frame, and the hard stop is checked in every frame. */
export function simulate(park, months, seed) {
  // Xorshift, which unlike `seededRandom` needs no global, and so is fast enough for a draw in every frame.
  let state = (seed * 2 ** 32) | 1;
  const random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const campaigns = campaignDraws(park).map(({ chance }) => chance);
  const leaves = 1 - staysFor(park, 1 / 16_384);
  const full = roomAt(park, 0);
  let guests = park.guests;
  for (let step = 0; step < 32 * months; step++) {
    const own = ownChance(park, guests);
    const running = runsAt(park, step) ? campaigns.length : 0;
    for (let frame = 0; frame < 512; frame++) {
      if (random() < guests * leaves) guests--;
      if (random() < own && guests < full) guests++;
      for (let i = 0; i < running; i++) if (random() < campaigns[i]) guests++;
    }
  }
  return guests;
}
