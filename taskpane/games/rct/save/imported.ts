import { checkLimit, type Field, showNumber, type Wording } from "../../../../src/cells";
import { DEADLINE } from "../../../../src/rct/fields";
import type { ParkRecords, SavedRecord, SavedValue } from "../../../../src/rct/saves";
import type { FormRecord, FormTable, Inputs, Notice } from "../../../contract";
import { typedOf } from "../../../forms/typed";
import { settingsOfDate } from "../dates";
import { PARKS_TABLE, RIDES_TABLE, STEPS_TABLE } from "../fields";
import { settingsOfGoal } from "../objective";

/** The form for a saved game. Nothing that it held before stays. */
export function inputsOfSave({ park, rides, actions, date, objective, goal }: ParkRecords): Inputs {
  return {
    tables: {
      parks: formRecords(PARKS_TABLE, [park]),
      rides: formRecords(RIDES_TABLE, rides),
      actions: formRecords(STEPS_TABLE, actions),
    },
    settings: { ...settingsOfDate(date), ...settingsOfGoal(goal), ...settingsOfTarget(objective) },
    selected: 0,
  };
}

export function noticeOfSave({ name, rides, objective, warnings }: ParkRecords): Notice {
  const count = showNumber(rides.length);
  const en = `Opened ${name}, with ${count} rides and stalls.`;
  const text = { en, ko: `${name}을(를) 열었습니다(놀이기구와 상점 ${count}개).` };
  const details = [...deadlineNotes(objective), ...warnings];
  return { intent: warnings.length > 0 ? "warning" : "success", text, details };
}

function formRecords(table: FormTable, records: readonly SavedRecord<Record<string, Field>>[]): FormRecord[] {
  checkLimit(records.length, table.most, { en: table.title.en.toLowerCase(), ko: table.title.ko });
  return records.map((record) => {
    const entries = Object.entries(record).map(([key, values = ""]) => {
      const textOf = (value: SavedValue): string =>
        typeof value === "object" ? value.en : value === false ? "" : typedOf(table.reader.kind.fields[key]!, value);
      return [key, Array.isArray(values) ? values.map(textOf) : textOf(values)];
    });
    return Object.fromEntries(entries);
  });
}

function settingsOfTarget(objective: ParkRecords["objective"]): FormRecord {
  if (!objective || objective.isPast) return {};
  const { guests, monthsLeft } = objective;
  if (monthsLeft === undefined) return { target: String(guests) };
  return { target: String(guests), months: String(Math.min(DEADLINE.max, monthsLeft || DEADLINE.step)) };
}

/** Where the forecast does not end at the objective's own deadline. */
function deadlineNotes(objective: ParkRecords["objective"]): Wording[] {
  const monthsLeft = objective?.isPast ? undefined : objective?.monthsLeft;
  if (monthsLeft === 0) {
    const en = "Its deadline is less than a week away, and a whole week is taken.";
    return [{ en, ko: "기한이 일주일도 남지 않았지만 1주로 계산합니다." }];
  }
  if (monthsLeft === undefined || monthsLeft <= DEADLINE.max) return [];
  const en = `Its deadline is ${monthsLeft} months away, but a plan looks only ${DEADLINE.max} ahead.`;
  return [{ en, ko: `기한은 ${monthsLeft}개월 뒤이지만 계획은 ${DEADLINE.max}개월까지만 봅니다.` }];
}
