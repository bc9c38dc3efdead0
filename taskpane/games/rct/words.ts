// How the answers put money, forecasts and steps.

import type { Language, Say } from "../../../src/cells";
import type { ForecastRow } from "../../../src/rct/formulas/forecasts";
import type { Action } from "../../../src/rct/formulas/scenario";
import { toDollars } from "../../../src/rct/formulas/units";
import type { Answer } from "../../contract";
import { shown } from "../../number-formats";

/** Those of the sentences that apply. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A table without the columns that no row fills. */
export function filledColumns(header: string[], rows: string[][]): string[][] {
  return [header, ...rows].map((row) => row.filter((_, column) => rows.some((other) => other[column])));
}

/** Marks a table's rows, one for each of `items`. */
export function badRows<T>(items: readonly T[], isBad: (item: T) => unknown): Answer["marks"] {
  return Object.fromEntries(items.flatMap((item, row) => (isBad(item) ? [[row + 1, "bad"]] : [])));
}

/** Without cents where there are none. */
export function shownMoney(dollars: number): string {
  return shown(dollars, "money").replace(/\.00$/, "");
}

/** A + marks the least that it can cost, and a ? a track of unknown size. What is free has no figure. */
export function shownCost(dollars: number, isFromPrice: boolean): string {
  if (dollars === 0) return isFromPrice ? "?" : "";
  return shownMoney(dollars) + (isFromPrice ? "+" : "");
}

/** A forecast is good to several percent at best, so its last digit would say nothing. */
export function roughGuests(guests: number): string {
  return shown(guests < 100 ? guests : Math.round(guests / 10) * 10, "whole");
}

export function roughRange({ low, high }: ForecastRow, say: Say): string {
  return [low, high].map(roughGuests).join(say(" to ", "~"));
}

export function roughOutcome(row: ForecastRow, say: Say): string {
  const [guests, range] = [roughGuests(row.expected), roughRange(row, say)];
  return say(`about ${guests} guests (likely ${range})`, `약 ${guests}명(${range}명)`);
}

/** To the nearest tenth, and never a certainty: played parks leave the forecast's range more often than it says. */
export function roughChance(chance: number, say: Say): string {
  if (chance < 0.1) return say("under 10%", "10% 미만");
  if (chance > 0.9) return say("over 90%", "90% 이상");
  return `${say("about", "약")} ${10 * Math.round(10 * chance)}%`;
}

/** Each kind of step in words. `join` makes a text of them for the pane, or a formula for a sheet. */
export function stepWords<Part, Words>(
  join: (texts: TemplateStringsArray, ...parts: Part[]) => Words,
  { amount, what, fee, weeks, staff }: Record<"amount" | "what" | "fee" | "weeks" | "staff", Part>,
): Record<Action["kind"], Record<Language, Words>> {
  return {
    build: { en: join`Build ${amount} × ${what}`, ko: join`${what} ${amount}개 건설` },
    buildLong: {
      en: join`Build ${amount} × long ${what} (600 m, 6.00 excitement)`,
      ko: join`긴 ${what} ${amount}개 건설(600m, 흥미도 6.00 이상)`,
    },
    campaign: { en: join`Run "${what}" for ${amount} ${weeks}`, ko: join`"${what}" ${amount}주 진행` },
    fee: { en: join`Set the fee to ${fee}`, ko: join`입장료를 ${fee}로 변경` },
    rating: { en: join`Get the rating to ${amount}`, ko: join`공원 등급 ${amount} 만들기` },
    hire: { en: join`Hire ${amount} ${staff}`, ko: join`${what} ${amount}명 고용` },
    path: { en: join`Lay ${amount} tiles of path`, ko: join`보도 ${amount}칸 깔기` },
    wait: { en: join`Just wait`, ko: join`그대로 기다리기` },
  };
}

export function stepInWords({ kind, what, amount }: Action, language: Language): string {
  const words = stepWords((texts, ...parts) => String.raw({ raw: texts }, ...parts), {
    amount: shown(amount),
    what: what?.name[language],
    fee: shownMoney(toDollars(amount)),
    weeks: amount === 1 ? "week" : "weeks",
    staff: amount === 1 ? what?.name.en : what?.key,
  });
  return words[kind][language];
}
