import type { Say, Wording } from "../../../src/cells";
import { type Contender, standingOf } from "../../../src/elsword/formulas/ranking";
import { shown } from "../../number-formats";

/** Which of some builds or characters is the strongest. `measure` says what the figures are: "a hit". */
export function verdictOn(contenders: readonly Contender[], measure: Wording, say: Say): string {
  const { best, next, lead } = standingOf(contenders);
  const [name, figure, { en, ko }] = [best.name, shown(best.figure, "whole"), measure];
  if (!next) return say(`${name} deals ${figure} ${en} on average.`, `${name}의 ${ko} 데미지는 ${figure}입니다.`);
  if (lead === 0) {
    return say(
      `${name} and ${next.name} tie, at ${figure} ${en}.`,
      `${name}, ${next.name} 모두 ${ko}이 같습니다: ${figure}.`,
    );
  }
  if (lead === Infinity) {
    return say(
      `${name} deals ${figure} ${en}, and ${next.name} nothing.`,
      `${name}의 ${ko}은 ${figure}이고, ${next.name} 쪽은 데미지가 없습니다.`,
    );
  }
  const [margin, other] = [shown(lead, "chance"), shown(next.figure, "whole")];
  return say(
    `${name} is ${margin} stronger than ${next.name}: ${figure} ${en} against ${other}.`,
    `${name} 쪽이 ${next.name}보다 ${margin} 강합니다. ${ko} ${figure} 대 ${other}.`,
  );
}
