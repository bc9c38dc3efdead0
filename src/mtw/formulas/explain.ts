import { type Column, type Formula, report, single, type Wording } from "../../cells";
import { reaches } from "../../math/rounding";
import { TERRAIN } from "../fields";
import type { Soldier, Terrain } from "../rules/soldier";
import { chanceToKill, EXPONENT_LIMIT, exponentsOf, fighterOf, heldExponent, type Term } from "../rules/strike";
import { CTK_HEADER } from "./headers";
import { onlyMember, rosterOf } from "./roster";
import { stepName } from "./step-names";
import { readUnits } from "./unit-list";

export { EVEN_CHANCE, GAIN_PER_POINT } from "../rules/strike";

export interface Step {
  name: Wording;
  points: number;
  /** The chance so far. */
  ctk: number;
}

const COLUMNS: Column<Step>[] = [
  { key: "name", header: { en: "Step", ko: "단계" } },
  { key: "points", header: { en: "Points", ko: "점수" }, format: "points" },
  { key: "ctk", header: CTK_HEADER, format: "chance" },
];
const HELD: Wording = { en: `Held within ±${EXPONENT_LIMIT}`, ko: `±${EXPONENT_LIMIT} 한도 적용` };
const TOTAL: Wording = { en: "Total", ko: "합계" };

/** A first strike, term by term. */
export function explain(striker: Soldier, target: Soldier, terrain: Terrain): { steps: Step[]; total: Step } {
  const terms: Term[] = [];
  const exponent = exponentsOf(fighterOf(striker, terrain), fighterOf(target, terrain), terms).first;
  const held = heldExponent(exponent);
  let soFar = 0;
  const steps = terms.map((term): Step => {
    soFar += term.points;
    return { name: stepName(term), points: term.points, ctk: chanceToKill(soFar, false) };
  });
  // Decimal points that add up to the limit may pass it by a rounding error, which is not worth a row.
  if (!reaches(EXPONENT_LIMIT, Math.abs(exponent))) {
    steps.push({ name: HELD, points: held - exponent, ctk: chanceToKill(held, false) });
  }
  return { steps, total: { name: TOTAL, points: held, ctk: chanceToKill(held, striker.paired) } };
}

export const EXPLAIN: Formula = (soldier, enemy, terrain, units) => {
  const list = readUnits(units);
  const ours = rosterOf(soldier, "soldier", list);
  const striker = onlyMember(ours, "soldier", "MTW.EXPLAIN");
  const target = onlyMember(rosterOf(enemy, "enemy", list), "enemy", "MTW.EXPLAIN");
  const { steps, total } = explain(striker.soldier, target.soldier, single(TERRAIN, terrain));
  return report(ours.language, COLUMNS, [...steps, total]);
};
