import { capitalized, type Column, type Formula, report, single, type Wording } from "../../cells";
import { reaches } from "../../math/rounding";
import { SOLDIER_FIELDS, TERRAIN } from "../fields";
import type { Soldier, Terrain } from "../rules/soldier";
import { attackOf, chanceToKill, defenseOf, EXPONENT_LIMIT, heldExponent, isAssumed, type Term } from "../rules/strike";
import { HEADERS } from "./headers";
import { onlyMember, rosterOf } from "./roster";
import { readUnits } from "./unit-list";

export { EVEN_CHANCE, GAIN_PER_POINT } from "../rules/strike";

interface Step {
  name: Wording;
  points: number;
  /** The chance so far. */
  ctk: number;
}

const COLUMNS: Column<Step>[] = [
  { key: "name", header: { en: "Step", ko: "단계" } },
  { key: "points", header: { en: "Points", ko: "점수" }, format: "points" },
  { key: "ctk", header: HEADERS.ctk, format: "chance" },
];
const HELD: Wording = { en: `Held within ±${EXPONENT_LIMIT}`, ko: `±${EXPONENT_LIMIT} 한도 적용` };
const TOTAL: Wording = { en: "Total", ko: "합계" };

/** For the terms and states that do not go by a field's label. */
const NAMES = {
  wedge: { en: "wedge formation", ko: "쐐기 진형" },
  hold: { en: "hold formation", ko: "진형 유지" },
  flank: { en: "flank attack", ko: "측면 공격" },
  rear: { en: "rear attack", ko: "후방 공격" },
  flankingCharge: { en: "charge into flank or rear", ko: "측후방 돌격" },
  unshieldedRear: { en: "rear of a shield or mount", ko: "방패·기병의 배후" },
  pursuit: { en: "against a routing enemy", ko: "패주하는 적 추격" },
  camelInDesert: { en: "camel in desert", ko: "사막의 낙타" },
  mountedInForest: { en: "mounted in forest", ko: "숲속의 기병" },
  camelAgainstHorse: { en: "camel against horse", ko: "낙타 대 말" },
  piercing: { en: "armour piercing", ko: "장갑 관통" },
};

function nameOf(term: Term, soldier: Soldier): Wording {
  if (term === "fatigue") return SOLDIER_FIELDS.fatigue.choices.find(soldier.fatigue)!.name;
  const key = term === "formation" || term === "direction" ? soldier[term] : term;
  return NAMES[key as keyof typeof NAMES] ?? SOLDIER_FIELDS[key as keyof typeof SOLDIER_FIELDS].label;
}

/** A first strike, term by term. The last step is the total. */
export function explain(striker: Soldier, target: Soldier, terrain: Terrain): Step[] {
  const sides = [
    { soldier: striker, sign: 1, terms: attackOf(striker, target, terrain, striker.chargeCycles > 0) },
    { soldier: target, sign: -1, terms: defenseOf(target, striker, terrain) },
  ];
  const steps: Step[] = [];
  let exponent = 0;
  for (const { soldier, sign, terms } of sides) {
    for (const [term, points] of Object.entries(terms) as [Term, number][]) {
      if (points === 0) continue;
      exponent += sign * points;
      const { en, ko } = nameOf(term, soldier);
      const own = sign > 0 ? { en: capitalized(en), ko } : { en: `Enemy ${en}`, ko: `적 ${ko}` };
      const name = isAssumed(term, striker, target) ? { en: `${own.en} (assumed)`, ko: `${own.ko} (추정)` } : own;
      steps.push({ name, points: sign * points, ctk: chanceToKill(exponent, false) });
    }
  }
  const held = heldExponent(exponent);
  // Decimal points that add up to the limit may pass it by a rounding error, which is not worth a row.
  if (!reaches(EXPONENT_LIMIT, Math.abs(exponent))) {
    steps.push({ name: HELD, points: held - exponent, ctk: chanceToKill(held, false) });
  }
  return [...steps, { name: TOTAL, points: held, ctk: chanceToKill(held, striker.paired) }];
}

export const EXPLAIN: Formula = (soldier, enemy, terrain, units) => {
  const list = readUnits(units);
  const ours = rosterOf(soldier, "soldier", list);
  const striker = onlyMember(ours, "soldier", "MTW.EXPLAIN");
  const target = onlyMember(rosterOf(enemy, "enemy", list), "enemy", "MTW.EXPLAIN");
  return report(ours.language, COLUMNS, explain(striker.soldier, target.soldier, single(TERRAIN, terrain)));
};
