import { type Formula, report, single, valueFormula, type Wording } from "../../cells";
import { PARK_FIELDS } from "../fields";
import { type Category, RIDE_TYPES } from "../rules/data/ride-types";
import { maxPrice } from "../rules/ride-value";
import { readRides } from "./rides-table";
import { toDollars } from "./units";

const RIDES_HEADERS: Wording[] = [
  { en: "Ride", ko: "놀이기구" },
  { en: "Type", ko: "종류" },
  { en: "Bonus", ko: "보너스" },
  { en: "Difficult bonus", ko: "난이도 상승 보너스" },
  { en: "Value", ko: "기구값" },
  { en: "Max price", ko: "최대 탑승료" },
  { en: "Max price with entry fee", ko: "유료 입장 시 최대 탑승료" },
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
  return valueFormula([PARK_FIELDS.rules], (ruleset) => toDollars(lineup.totals(ruleset).feeLimit))(rules);
};

export const RIDES: Formula = (rides, rules) => {
  const { lineup, language, lacksValues } = readRides(rides);
  const rows = lineup.totals(single(PARK_FIELDS.rules, rules)).worths.map(({ ride, bonus, difficultBonus, value }) => {
    const money = [value, maxPrice(value, false), maxPrice(value, true)];
    return [
      ride.name,
      ride.type.name,
      bonus,
      difficultBonus,
      ...money.map((steps) => (lacksValues ? "" : toDollars(steps))),
    ];
  });
  return report(language, RIDES_HEADERS, rows);
};

export const RIDETYPES: Formula = (rules) => {
  const ruleset = single(PARK_FIELDS.rules, rules);
  const rows = RIDE_TYPES.map((type) => [
    type.name.en,
    type.name.ko,
    CATEGORY_NAMES[type.category],
    ruleset.bonusOf(type),
    type.canEarnDifficultBonus,
  ]);
  return report("en", ["Type", "Korean name", "Category", "Bonus", "Can earn difficult bonus"], rows);
};
