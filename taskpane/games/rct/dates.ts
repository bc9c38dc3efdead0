import { type Field, Vocabulary } from "../../../src/cells";
import { dateAt, type GameDate, monthsAt, WEEKS_PER_MONTH } from "../../../src/rct/formulas/scenario";
import type { FilledForm, FormRecord } from "../../contract";
import { formFields } from "../../forms/typed";

const MONTH_NAMES = ["March", "April", "May", "June", "July", "August", "September", "October"].map((en, month) => ({
  value: month,
  name: { en, ko: `${month + 3}월` },
}));

/** Today in the game. No formula takes it: it only puts dates to their weeks. */
export const TODAY = formFields({
  year: {
    kind: "count",
    min: 0,
    max: 9_999,
    label: { en: "year", ko: "연도" },
    hint: { en: "Today in the game, to date the steps", ko: "게임의 오늘, 단계에 날짜를 붙입니다" },
    blankMeans: { en: "unknown", ko: "모름" },
  },
  month: { kind: "choice", choices: new Vocabulary(MONTH_NAMES), default: 0, label: { en: "month", ko: "월" } },
  day: { kind: "count", min: 1, max: 31, default: 1, blank: "default", label: { en: "day", ko: "일" } },
} as const satisfies Record<string, Field>);

export function settingsOfDate({ year, month, day }: GameDate): FormRecord {
  return { year: String(Math.min(year, TODAY.year.field.max)), month: MONTH_NAMES[month]!.name.en, day: String(day) };
}

/** When a step is due: its date if today's is known, and else how far off it is. */
export function whenIs(form: FilledForm, week: number): string {
  const [now, { say }] = [monthsNow(form), form];
  if (week === 0) return say("Now", "지금");
  if (now !== undefined) return shownDate(form, now + week / WEEKS_PER_MONTH);
  return say(week === 1 ? "In 1 week" : `In ${week} weeks`, `${week}주 뒤`);
}

/** The first day of a later month, which is when rides age. */
export function whenMonthStarts(form: FilledForm, months: number): string {
  const now = monthsNow(form);
  if (now !== undefined) return shownDate(form, Math.floor(now) + months);
  return form.say(`In ${shownMonths(months)}`, `${months}개월 뒤`);
}

/** In English: "1 month", "2.75 months". */
export function shownMonths(months: number): string {
  return months === 1 ? "1 month" : `${months} months`;
}

/** Since the scenario began. Undefined if today is unknown. */
export function monthsNow(form: FilledForm): number | undefined {
  if (!Object.values(TODAY).every((setting) => form.has(setting))) return undefined;
  const today = { year: form.setting(TODAY.year), month: form.setting(TODAY.month), day: form.setting(TODAY.day) };
  return today.year > 0 ? monthsAt(today) : undefined;
}

function shownDate({ say }: FilledForm, months: number): string {
  const { year, month, day } = dateAt(months);
  const { en, ko } = MONTH_NAMES[month]!.name;
  return say(`${day}\u00a0${en.slice(0, 3)}, year\u00a0${year}`, `${year}년 ${ko}\u00a0${day}일`);
}
