import { type Language, sayIn, type Wording } from "../../../src/cells";
import { toDollars } from "../../../src/rct/formulas/units";
import type { Action } from "../../../src/rct/formulas/scenario";
import type { Answer, FormRecord, Inputs } from "../../contract";
import { typedOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { changed } from "../../state/inputs";
import { STEP, STEPS_TABLE } from "./fields";
import { overfullTable, withOwn } from "./ownership";

/** Without cents where there are none. */
export function shownMoney(dollars: number): string {
  return shown(dollars, "money").replace(/\.00$/, "");
}

/** A + marks the least that it can cost, and a ? a track of unknown size. What is free has no figure. */
export function shownCost(dollars: number, isFromPrice: boolean): string {
  if (dollars === 0) return isFromPrice ? "?" : "";
  return shownMoney(dollars) + (isFromPrice ? "+" : "");
}

export function stepInWords({ kind, what, amount }: Action, language: Language): string {
  const [say, count] = [sayIn(language), shown(amount)];
  switch (kind) {
    case "build":
      return say(`Build ${count} × ${what.name.en}`, `${what.name.ko} ${count}개 건설`);
    case "buildLong":
      return say(
        `Build ${count} × ${what.name.en} of 600 m and 6.00 excitement`,
        `600m, 흥미도 6.00 이상인 ${what.name.ko} ${count}개 건설`,
      );
    case "campaign":
      return say(
        `Run "${what.name.en}" for ${amount === 1 ? "1 week" : `${count} weeks`}`,
        `"${what.name.ko}" ${count}주 진행`,
      );
    case "fee":
      return say(`Set the fee to ${shownMoney(toDollars(amount))}`, `입장료를 ${shownMoney(toDollars(amount))}로 변경`);
    case "rating":
      return say(`Get the rating to ${amount}`, `공원 등급 ${amount} 만들기`);
    case "hire":
      return say(`Hire ${count} ${amount === 1 ? what.name.en : what.key}`, `${what.name.ko} ${count}명 고용`);
    case "path":
      return say(`Lay ${count} tiles of path`, `보도 ${count}칸 깔기`);
    case "wait":
      return say("Wait", "대기");
  }
}

export function recordOfStep({ week, kind, what, amount }: Action): FormRecord {
  const typed = { week: String(week), action: typedOf(STEP.action.field, kind) };
  return changed(typed, { what: what?.name.en, amount: String(kind === "fee" ? toDollars(amount) : amount) });
}

/** A button that gives the chosen plan of `inputs` these steps, unless the form has no room for them. */
export function offerOfSteps(
  inputs: Inputs,
  steps: readonly Action[],
  label: string,
  done: Wording = {
    en: 'Added under "Your steps", where you can change it.',
    ko: '"내 단계"에 넣었습니다. 거기서 고칠 수 있습니다.',
  },
): NonNullable<Answer["actions"]> {
  const after = withOwn(inputs, STEPS_TABLE, steps.map(recordOfStep));
  return steps.length === 0 || overfullTable(after) ? [] : [{ label, done, inputs: after }];
}
