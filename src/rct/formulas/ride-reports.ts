import { type Column, type Formula, report, single, valueFormula, type Wording } from "../../cells";
import { PARK_FIELDS } from "../fields";
import { type Category, RIDE_TYPES, type RideType } from "../rules/data/ride-types";
import { maxPrice } from "../rules/ride-value";
import { readRides, RIDE_READER } from "./rides-table";
import { toDollars } from "./units";

/** Money is in dollars, and "" where the values are unknown. */
interface RideRow {
  ride: string;
  type: Wording;
  bonus: number;
  difficultBonus: number;
  value: number | "";
  maxPrice: number | "";
  maxPriceWithFee: number | "";
}

const RIDE_COLUMNS: Column<RideRow>[] = [
  { key: "ride", header: { en: "Ride", ko: "놀이기구" } },
  { key: "type", header: { en: "Type", ko: "종류" } },
  { key: "bonus", header: { en: "Bonus", ko: "보너스" }, format: "whole" },
  { key: "difficultBonus", header: { en: "Difficult bonus", ko: "난이도 상승 보너스" }, format: "whole" },
  { key: "value", header: { en: "Value", ko: "기구값" }, format: "money" },
  { key: "maxPrice", header: { en: "Max price", ko: "최대 탑승료" }, format: "money" },
  {
    key: "maxPriceWithFee",
    header: { en: "Max price with entry fee", ko: "유료 입장 시 최대 탑승료" },
    format: "money",
  },
];

const CATEGORY_NAMES: Record<Category, string> = {
  rollerCoaster: "Roller coaster",
  transport: "Transport",
  water: "Water",
  gentle: "Gentle",
  thrill: "Thrill",
  shop: "Shop",
};

export const CAPACITY: Formula = (rides, difficult, rules) => {
  const { lineup } = readRides(rides);
  const spread = valueFormula([PARK_FIELDS.difficult, PARK_FIELDS.rules], (...options) => lineup.capacity(...options));
  return spread(difficult, rules);
};

export const FEELIMIT: Formula = (rides, rules) => {
  const { lineup, lacksValues } = readRides(rides);
  if (lacksValues) throw lacksValues;
  return valueFormula([PARK_FIELDS.rules], (ruleset) => toDollars(lineup.totals(ruleset).feeLimit), "money")(rules);
};

export const RIDES: Formula = (rides, rules) => {
  const { lineup, lacksValues } = readRides(rides);
  const money = (steps: number): number | "" => (lacksValues ? "" : toDollars(steps));
  const rows = lineup.totals(single(PARK_FIELDS.rules, rules)).worths.map(({ ride, value, ...bonuses }) => ({
    ride: ride.name,
    type: ride.type.name,
    ...bonuses,
    value: money(value),
    maxPrice: money(maxPrice(value, false)),
    maxPriceWithFee: money(maxPrice(value, true)),
  }));
  return report(RIDE_READER.read(rides).language, RIDE_COLUMNS, rows);
};

export const RIDETYPES: Formula = (rules) => {
  const columns: Column<RideType>[] = [
    { key: "name", header: "Type" },
    { key: "name", header: "Korean name", of: ({ name }) => name.ko },
    { key: "category", header: "Category", of: ({ category }) => CATEGORY_NAMES[category] },
    { key: "bonus", header: "Bonus", of: single(PARK_FIELDS.rules, rules).bonusOf },
    { key: "canEarnDifficultBonus", header: "Can earn difficult bonus" },
  ];
  return report("en", columns, RIDE_TYPES);
};
