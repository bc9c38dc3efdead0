import {
  badInput,
  CellError,
  checkLimit,
  type Entry,
  type Field,
  isAbsent,
  readValue,
  recordsOf,
  subjectOf,
  TableReader,
  type ValueOf,
} from "../../cells";
import { ACTION_FIELDS, ACTIONS, PARK_FIELDS, RIDE_FIELDS } from "../fields";
import type { Action } from "../rules/actions";
import type { Park } from "../rules/park";
import { CAMPAIGN_NAMES, RIDE_TYPE_NAMES, STAFF_NAMES } from "../fields/vocabularies";
import { ownerKey } from "./owners";
import { toSteps } from "./units";

/** `park` is the name of the one plan that takes it, or "" if all do. */
export type ParkAction = Action & { name: string; park: string };

const MOST_ACTIONS = 1_000;

const { what: WHAT, amount: AMOUNT } = ACTION_FIELDS;
const TYPE = { ...WHAT, kind: "choice", choices: RIDE_TYPE_NAMES, blank: "refused" } as const;
const CAMPAIGN = { ...TYPE, choices: CAMPAIGN_NAMES } as const;
const STAFF = { ...TYPE, choices: STAFF_NAMES } as const;
const HOW_MANY = { ...RIDE_FIELDS.count, blank: "refused" } as const;

const MISPLACED_AMOUNT = badInput({
  en: 'The new fee or rating goes under "amount", not "what". Move it there.',
  ko: '새 입장료나 공원 등급은 "대상"이 아니라 "수량"에 입력하세요.',
}).at("what");

export const ACTION_READER = new TableReader(ACTIONS, (entry): ParkAction => ({
  ...actionOf(entry.values),
  name: entry.name,
  park: entry.values.park,
}));

export function readActions(actions: unknown): ParkAction[] {
  const records = isAbsent(actions, ACTIONS.argument) ? [] : recordsOf(ACTION_READER.read(actions));
  checkLimit(records.length, MOST_ACTIONS, { en: "actions", ko: "조치" });
  return records;
}

export function actionsOf({ name }: Park, actions: readonly ParkAction[]): ParkAction[] {
  const key = ownerKey(name);
  return actions.filter(({ park }) => park === "" || ownerKey(park) === key);
}

/** The action decides how its `what` and its `amount` are read. */
function actionOf({ week, action: kind, what, amount }: Entry<typeof ACTION_FIELDS>["values"]): Action {
  function read<F extends Field>(key: "what" | "amount", as: F): ValueOf<F> {
    const value = key === "what" ? readValue(as, what, subjectOf(WHAT)) : readValue(as, amount, subjectOf(AMOUNT));
    if (value instanceof CellError) throw value.at(key);
    return value;
  }
  switch (kind) {
    case "build":
    case "buildLong": {
      const type = read("what", TYPE);
      if (kind === "build" || type.canEarnDifficultBonus)
        return { week, kind, what: type, amount: read("amount", HOW_MANY) };
      throw badInput({
        en: `${type.name.en} cannot earn the difficult bonus, however long it is. Choose a coaster, or the action "build".`,
        ko: `${type.name.ko}은(는) 아무리 길어도 난이도 상승 보너스를 받지 못합니다. 코스터를 고르거나 조치를 "건설"로 바꾸세요.`,
      }).at("what");
    }
    case "campaign":
      return { week, kind, what: read("what", CAMPAIGN), amount: read("amount", HOW_MANY) };
    case "hire":
      return { week, kind, what: read("what", STAFF), amount: read("amount", HOW_MANY) };
    case "path":
      return { week, kind, amount: read("amount", HOW_MANY) };
    case "fee":
    case "rating":
      // A figure typed one column too early must not set it to 0.
      if (amount === 0 && /\d/.test(what)) throw MISPLACED_AMOUNT;
      return {
        week,
        kind,
        amount: kind === "fee" ? toSteps(read("amount", PARK_FIELDS.fee)) : read("amount", PARK_FIELDS.rating),
      };
    case "wait":
      return { week, kind, amount: 0 };
  }
}
