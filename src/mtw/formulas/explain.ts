import { badInput, type Formula, report, type ReportCell, showNumber, single, type Wording } from "../../cells";
import { reaches } from "../../math/rounding";
import { TERRAIN } from "../fields";
import type { Soldier } from "../rules/soldier";
import { chanceToKill, EXPONENT_LIMIT, exponentsOf, fighterOf, heldExponent, type Term } from "../rules/strike";
import { CTK_HEADER } from "./headers";
import { type Roster, rosterOf } from "./roster";
import { stepName } from "./step-names";

const HEADERS = [{ en: "Step", ko: "단계" }, { en: "Points", ko: "점수" }, CTK_HEADER];
const HELD: Wording = { en: `Held within ±${EXPONENT_LIMIT}`, ko: `±${EXPONENT_LIMIT} 한도 적용` };
const TOTAL: Wording = { en: "Total", ko: "합계" };

export const EXPLAIN: Formula = (soldier, enemy, terrain) => {
  const ours = rosterOf(soldier, "soldier");
  const striker = onlyMember(ours, "soldier");
  const target = onlyMember(rosterOf(enemy, "enemy"), "enemy");
  const ground = single(TERRAIN, terrain);
  const terms: Term[] = [];
  const exponent = exponentsOf(fighterOf(striker, ground), fighterOf(target, ground), terms).first;
  const held = heldExponent(exponent);

  let soFar = 0;
  const rows = terms.map((term): ReportCell[] => {
    soFar += term.points;
    return [stepName(term), term.points, chanceToKill(soFar, false)];
  });
  // Decimal points that add up to the limit may pass it by a rounding error, which is not worth a row.
  if (!reaches(EXPONENT_LIMIT, Math.abs(exponent))) rows.push([HELD, held - exponent, chanceToKill(held, false)]);
  rows.push([TOTAL, held, chanceToKill(held, striker.paired)]);
  return report(ours.language, HEADERS, rows);
};

function onlyMember({ members }: Roster, argument: string): Soldier {
  const [only] = members;
  if (only && members.length === 1) return only.soldier;
  const count = showNumber(members.length);
  throw badInput(
    `${argument} holds ${count} soldiers, but MTW.EXPLAIN takes one. Select one, or compare several with MTW.DUEL.`,
    `${argument}에 병사가 ${count}명 있지만 MTW.EXPLAIN은 한 명만 받습니다. 한 명만 선택하거나, 여러 명은 MTW.DUEL로 비교하세요.`,
  );
}
