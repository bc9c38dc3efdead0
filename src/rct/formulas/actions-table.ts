import { badInput, CellError, type Entry, type Field, readValue, TableReader, type ValueOf } from "../../cells";
import { ACTION_FIELDS, ACTIONS, PARK_FIELDS } from "../fields";
import { CAMPAIGN_NAMES, RIDE_TYPE_NAMES, STAFF_NAMES } from "../fields/vocabularies";
import type { Action } from "../rules/actions";
import { toSteps } from "./units";

/** `park` is the name of the one plan that takes it, or "" if all do. */
export type ParkAction = Action & { name: string; park: string };

const MISPLACED_AMOUNT = badInput({
  en: 'The new fee or rating goes under "amount", not "what". Move it there.',
  ko: '새 입장료나 공원 등급은 "대상"이 아니라 "수량"에 입력하세요.',
}).at("what");

export const ACTION_READER = new TableReader(ACTIONS, (entry): ParkAction => ({
  ...actionOf(entry.values),
  name: entry.name,
  park: entry.values.park,
}));

/** The action decides how its `what` and its `amount` are read. */
function actionOf({ week, action: kind, what, amount }: Entry<typeof ACTION_FIELDS>["values"]): Action {
  function read<F extends Field>(key: "what" | "amount", as: F): ValueOf<F> {
    const value = readValue(as, { what, amount }[key]);
    if (value instanceof CellError) throw value.at(key);
    return value;
  }
  const naming = { ...ACTION_FIELDS.what, kind: "choice", blank: "refused" } as const;
  const { label } = ACTION_FIELDS.amount;
  const howMany = (): number => read("amount", { ...ACTION_FIELDS.amount, kind: "count", min: 1, blank: "refused" });
  switch (kind) {
    case "build":
    case "buildLong": {
      const type = read("what", { ...naming, choices: RIDE_TYPE_NAMES });
      if (kind === "build" || type.canEarnDifficultBonus) return { week, kind, what: type, amount: howMany() };
      throw badInput({
        en: `${type.name.en} cannot earn the difficult bonus, however long it is. Choose a coaster, or the action "build".`,
        ko: `${type.name.ko}은(는) 아무리 길어도 난이도 상승 보너스를 받지 못합니다. 코스터를 고르거나 조치를 "건설"로 바꾸세요.`,
      }).at("what");
    }
    case "campaign":
      return { week, kind, what: read("what", { ...naming, choices: CAMPAIGN_NAMES }), amount: howMany() };
    case "hire":
      return { week, kind, what: read("what", { ...naming, choices: STAFF_NAMES }), amount: howMany() };
    case "path":
      return { week, kind, amount: howMany() };
    case "fee":
    case "rating":
      // A figure typed one column too early must not set it to 0.
      if (amount === 0 && /\d/.test(what)) throw MISPLACED_AMOUNT;
      if (kind === "fee") return { week, kind, amount: toSteps(read("amount", { ...PARK_FIELDS.fee, label })) };
      return { week, kind, amount: read("amount", { ...PARK_FIELDS.rating, label }) };
    case "wait":
      return { week, kind, amount: 0 };
  }
}
