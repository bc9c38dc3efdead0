// The manual's rules written out plainly, apart from the code under test. Money is in whole dollars or halves.
import fc from "fast-check";

// Jest makes each look-up of a global slow.
const { max, min, round } = Math;

/** Threshold, and the price below which it drops to an eighth under the guide, classic and openrct2 rules. */
const CAMPAIGNS = {
  "Free entry": [400, 4, 0.4, 4],
  "Free ride": [300, 3, 0.3, 0.3],
  "Half-price entry": [200, 6, 0.6, 6],
  "Free food": [200, 0, 0, 0],
  "Park advert": [250, 0, 0, 0],
  "Ride advert": [200, 0, 0, 0],
};
export const CAMPAIGN_NAMES = Object.keys(CAMPAIGNS);
export const RULES = ["guide", "classic", "openrct2"];
export const [GOOD_AWARD, BAD_AWARD] = ["Safest park award", "Worst value park award"];

/** A table with a record for each object. An array is a list field. */
export function tableOf(...records) {
  const labels = [...new Set(records.flatMap(Object.keys))].flatMap((label) => {
    const width = Math.max(...records.map((record) => [record[label]].flat().length));
    return Array.from({ length: width }, (_, index) => [label, index]);
  });
  const rows = records.map((record) => labels.map(([label, index]) => [record[label]].flat()[index] ?? ""));
  return [labels.map(([label]) => label), ...rows];
}

export function threshold(park, inPark = park.guests ?? 0, heading = park.heading ?? 0) {
  const { capacity = Infinity, fee = 0, "fee limit": limit = Infinity, difficult } = park;
  if (difficult && inPark > capacity + 150) return 0;
  let result = min(700, max(50, park.rating - 150));
  if (inPark + heading > capacity) result >>= difficult ? 4 : 2;
  if (inPark + heading > (park.rules === "openrct2" ? 52_000 : 7_000)) result >>= 2;
  if (fee > limit) result >>= 2;
  if (round(fee * 10) >> 1 > limit * 10) result >>= 2;
  const counted = [
    ...Array(park["good awards"] ?? 0).fill(GOOD_AWARD),
    ...Array(park["bad awards"] ?? 0).fill(BAD_AWARD),
  ];
  for (const award of [...counted, ...(park.award ?? [])])
    result += award === GOOD_AWARD ? result >> 2 : -(result >> 2);
  return result;
}

export function canPay(park, fee = park.fee ?? 0) {
  const cash = park["guest cash"] || Infinity;
  return [-10, 0, 10, 20].filter((extra) => max(0, cash + extra) >= fee).length / 4;
}

/** For each campaign: its chance in a frame of a guest who gets in, and what he pays. */
export function campaignDraws(park) {
  const { fee = 0, "ride price": price = 0, rules = "guide", campaign = [] } = park;
  return campaign.map((name) => {
    const [full, ...floors] = CAMPAIGNS[name];
    const isCheap = (name === "Free ride" ? price : fee) < floors[RULES.indexOf(rules)];
    const pays = { "Free entry": 0, "Half-price entry": Math.floor(fee * 5) / 10 }[name] ?? fee;
    return { chance: ((isCheap ? full >> 3 : full) / 65_536) * canPay(park, pays), pays };
  });
}

const upTo = (most) => fc.integer({ min: 0, max: most });

export const anyPark = fc.record(
  {
    name: fc.constant("Plan A"),
    rating: upTo(999),
    guests: fc.oneof(upTo(2_000), upTo(8_000), upTo(70_000)),
    heading: upTo(200),
    capacity: fc.oneof(fc.constant(0), upTo(2_000)),
    fee: upTo(160).map((halves) => halves / 2),
    "fee limit": fc.oneof(fc.constant(0), upTo(60)),
    "good awards": upTo(1),
    "bad awards": upTo(1),
    award: fc.array(fc.constantFrom(GOOD_AWARD, BAD_AWARD), { maxLength: 2 }),
    difficult: fc.boolean(),
    campaign: fc.subarray(CAMPAIGN_NAMES),
    "ride price": upTo(5),
    "guest cash": upTo(70),
    rules: fc.constantFrom(...RULES),
  },
  { requiredKeys: ["name", "rating", "guests", "heading", "fee", "difficult", "award", "campaign"] },
);
