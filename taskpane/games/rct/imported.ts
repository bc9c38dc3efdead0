import { isAbsent, LIMITS, showNumber, type Wording } from "../../../src/cells";
import { WEEKS_PER_MONTH } from "../../../src/rct/formulas/scenario";
import type { ImportedPark } from "../../../src/rct/saves";
import type { FormRecord, Inputs } from "../../contract/inputs";
import type { Notice } from "../../contract/notice";
import { recordsWithinLimits } from "../../workbook/selection";
import { settingsOfDate } from "./dates";
import { PARKS_TABLE, RIDES_TABLE, STEPS_TABLE } from "./fields";

/** The form for a saved game. Nothing that it held before stays. */
export function inputsOfSave({ parks, rides, actions, date, objective }: ImportedPark): Inputs {
  return {
    tables: {
      parks: recordsWithinLimits(PARKS_TABLE, parks),
      rides: isAbsent(rides, "rides") ? [] : recordsWithinLimits(RIDES_TABLE, rides),
      actions: actions ? recordsWithinLimits(STEPS_TABLE, actions) : [],
    },
    settings: { ...settingsOfDate(date), ...settingsOfObjective(objective) },
    selected: 0,
  };
}

export function noticeOfSave({ name, rides, objective, warnings }: ImportedPark): Notice {
  const count = showNumber(rides.length - 1);
  return {
    intent: warnings.length > 0 ? "warning" : "success",
    text: {
      en: `Opened ${name}, with ${count} rides and stalls.`,
      ko: `${name}을(를) 열었습니다(놀이기구와 상점 ${count}개).`,
    },
    details: [...deadlineNotes(objective), ...warnings],
  };
}

function settingsOfObjective(objective: ImportedPark["objective"]): FormRecord {
  if (!objective || objective.isPast) return {};
  const { guests, monthsLeft } = objective;
  if (monthsLeft === undefined) return { target: String(guests) };
  return { target: String(guests), months: String(Math.min(LIMITS.months, monthsLeft || 1 / WEEKS_PER_MONTH)) };
}

/** Where the forecast does not end at the objective's own deadline. */
function deadlineNotes(objective: ImportedPark["objective"]): Wording[] {
  if (!objective) return [];
  const { isPast, monthsLeft } = objective;
  if (isPast) return [{ en: "Its objective's deadline has passed.", ko: "목표 기한이 이미 지났습니다." }];
  if (monthsLeft === undefined) {
    const en = "Its objective has no deadline, so a year is taken. Change the months to look further.";
    return [{ en, ko: "목표에 기한이 없어 1년으로 잡았습니다. 더 멀리 보려면 남은 기간을 바꾸세요." }];
  }
  if (monthsLeft === 0) {
    const en = "Its deadline is less than a week away, and a whole week is taken.";
    return [{ en, ko: "기한이 일주일도 남지 않았지만 1주로 계산합니다." }];
  }
  if (monthsLeft <= LIMITS.months) return [];
  const en = `Its deadline is ${monthsLeft} months away, but a plan looks only ${LIMITS.months} ahead.`;
  return [{ en, ko: `기한은 ${monthsLeft}개월 뒤이지만 계획은 ${LIMITS.months}개월까지만 봅니다.` }];
}
