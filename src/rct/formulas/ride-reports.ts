import { badInput, capitalized, type Column, type Formula, report, single, valueFormula } from "../../cells";
import { memoized } from "../../math/memoized";
import { ARGUMENTS, PARK_FIELDS, PRICE_HORIZON } from "../fields";
import { RIDE_TYPES, type RideType } from "../rules/data/ride-types";
import { goodValuePrice, maxPrice, rideValue, TURNING_AGES } from "../rules/ride-value";
import type { Lineup, Ride, Worth } from "../rules/rides";
import type { Ruleset } from "../rules/rulesets";
import type { RidesTable } from "./rides-table";
import { readRides } from "./tables";
import { toDollars } from "./units";

/** Money is in dollars. */
export interface PriceRow {
  ride: string;
  /** From now. */
  fromMonth: number;
  maxPrice: number;
  maxPriceWithFee: number;
  goodValuePrice: number;
  /** What is charged now. */
  price: number;
  /** The one of the two highest prices that applies, and how far that is above `price`. */
  highest: number;
  room: number;
}

const RIDE_COLUMN = { key: "ride", header: { en: "Ride", ko: "놀이기구" } } as const;
const MAX_PRICE_COLUMNS = [
  { key: "maxPrice", header: { en: "Max price", ko: "최대 탑승료" }, format: "money" },
  {
    key: "maxPriceWithFee",
    header: { en: "Max price with entry fee", ko: "유료 입장 시 최대 탑승료" },
    format: "money",
  },
] as const;

const PRICE_COLUMNS: Column<PriceRow>[] = [
  RIDE_COLUMN,
  { key: "fromMonth", header: { en: "From month", ko: "적용 시점(개월)" }, format: "whole" },
  ...MAX_PRICE_COLUMNS,
  { key: "goodValuePrice", header: { en: "Good value price", ko: "저렴하다고 느끼는 탑승료" }, format: "money" },
  { key: "price", header: { en: "Price", ko: "현재 탑승료" }, format: "money" },
  { key: "room", header: { en: "Room", ko: "인상 여유" }, format: "money" },
];

const SEVERAL_PARKS = badInput({
  en: 'These rides belong to different parks, as their "park" says, so they have no one total. RCT.PARK gives each park\'s.',
  ko: '놀이기구의 "공원" 항목이 서로 달라 합계를 하나로 낼 수 없습니다. 공원별 값은 RCT.PARK로 구하세요.',
});

export const CAPACITY: Formula = (rides, difficult, rules) => {
  const lineup = onlyLineup(readRides(rides));
  const spread = valueFormula([PARK_FIELDS.difficult, PARK_FIELDS.rules], (...options) => lineup.capacity(...options));
  return spread(difficult, rules);
};

export const FEELIMIT: Formula = (rides, rules) => {
  const table = readRides(rides);
  if (table.lacksValues) throw table.lacksValues;
  const lineup = onlyLineup(table);
  return valueFormula([PARK_FIELDS.rules], (ruleset) => toDollars(lineup.totals(ruleset).feeLimit), "money")(rules);
};

export const RIDES: Formula = (rides, rules) => {
  const table = readRides(rides);
  const money = (steps: number): number | "" => (table.lacksValues ? "" : toDollars(steps));
  const rows = worthsOf(table, single(PARK_FIELDS.rules, rules)).map(({ ride, value, ...bonuses }) => ({
    ride: ride.name,
    type: ride.type.name,
    ...bonuses,
    value: money(value),
    maxPrice: money(maxPrice(value, false)),
    maxPriceWithFee: money(maxPrice(value, true)),
  }));
  const columns: Column<(typeof rows)[number]>[] = [
    RIDE_COLUMN,
    { key: "type", header: { en: "Type", ko: "종류" } },
    { key: "bonus", header: { en: "Bonus", ko: "보너스" }, format: "whole" },
    { key: "difficultBonus", header: { en: "Difficult bonus", ko: "난이도 상승 보너스" }, format: "whole" },
    { key: "value", header: { en: "Value", ko: "기구값" }, format: "money" },
    ...MAX_PRICE_COLUMNS,
  ];
  return report(table.language, columns, rows);
};

export const PRICES: Formula = (rides, rules, months, paidEntry) => {
  const table = readRides(rides);
  const [ruleset, horizon] = [single(PARK_FIELDS.rules, rules), single(PRICE_HORIZON, months)];
  const rows = priceRows(table, ruleset, horizon, single(ARGUMENTS.paidEntry, paidEntry));
  return report(table.language, PRICE_COLUMNS, rows);
};

export const RIDETYPES: Formula = (rules) => {
  const columns: Column<RideType>[] = [
    { key: "name", header: "Type" },
    { key: "name", header: "Korean name", of: ({ name }) => name.ko },
    { key: "category", header: "Category", of: ({ category }) => capitalized(category) },
    { key: "bonus", header: "Bonus", of: single(PARK_FIELDS.rules, rules).bonusOf },
    { key: "canEarnDifficultBonus", header: "Can earn difficult bonus" },
  ];
  return report("en", columns, RIDE_TYPES);
};

/** For each rated ride, its prices now and after each change within `months`. A value that is typed in does not age. */
export function priceRows(table: RidesTable, rules: Ruleset, months: number, paidEntry = false): PriceRow[] {
  if (table.lacksValues) throw table.lacksValues;
  const isComputed = (ride: Ride): boolean =>
    table.all.valuation === "computed" && ride.excitement > 0 && ride.value === undefined;
  return worthsOf(table, rules).flatMap(({ ride, value: now, isDuplicate }) => {
    const values = isComputed(ride) || now > 0 ? [{ fromMonth: 0, value: now }] : [];
    for (const age of isComputed(ride) ? TURNING_AGES : []) {
      const [fromMonth, value] = [age - ride.age, rideValue(ride.type, { ...ride, age }, isDuplicate, rules)];
      if (fromMonth > 0 && fromMonth <= months && value !== values.at(-1)?.value) values.push({ fromMonth, value });
    }
    return values.map(({ fromMonth, value }) => ({
      ride: ride.name,
      fromMonth,
      maxPrice: toDollars(maxPrice(value, false)),
      maxPriceWithFee: toDollars(maxPrice(value, true)),
      goodValuePrice: toDollars(goodValuePrice(value)),
      price: toDollars(ride.price),
      highest: toDollars(maxPrice(value, paidEntry)),
      room: toDollars(maxPrice(value, paidEntry) - ride.price),
    }));
  });
}

/** Each ride's worth among the rides of its own plan, in the table's order. */
function worthsOf(table: RidesTable, rules: Ruleset): Worth[] {
  const worthsIn = memoized((lineup: Lineup) => new Map(lineup.totals(rules).worths.map((each) => [each.ride, each])));
  return table.all.rides.map((ride) => worthsIn(table.of(ride.park)).get(ride)!);
}

function onlyLineup({ all, of }: RidesTable): Lineup {
  if (new Set(all.rides.map(({ park }) => of(park))).size > 1) throw SEVERAL_PARKS;
  return all;
}
