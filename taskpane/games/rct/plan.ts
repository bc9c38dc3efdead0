import { clip, type Plain } from "../../../src/cells";
import { PARK_FIELDS } from "../../../src/rct/fields";
import { type Asking, figure, type Row } from "../../answers/asking";
import type { Shown } from "../../answers/call";
import { cellOf } from "../../forms/typed";
import { shown } from "../../number-formats";
import { changed, type Changes, type FormRecord, textOf } from "../../state/inputs";

type Tables = [parks: Plain[][] | null, rides: Plain[][] | null];

/** In characters. The list of actions has room for the rest. */
const LONGEST_ACTION = 70;

/** The chosen plan, with every label that any plan has, as it stands in a sheet beside them. */
function planOf(asking: Asking): FormRecord {
  const plans = asking.named("parks");
  const labels = plans.flatMap((plan) =>
    Object.entries(plan)
      .filter(([, typed]) => typeof typed === "string")
      .map(([key]) => [key, ""]),
  );
  return { ...Object.fromEntries(labels), ...plans[asking.inputs.selected] };
}

/** One of the chosen plan's figures; 0 if blank. */
export function planFigure(asking: Asking, key: keyof typeof PARK_FIELDS): number {
  return Number(cellOf(PARK_FIELDS[key], textOf(planOf(asking), key)));
}

/** The arguments for the chosen plan, or for several variations of it. */
export function tablesOf(asking: Asking, variations: readonly Changes[] = [{}]): Tables {
  const plan = planOf(asking);
  return [
    asking.table(
      "parks",
      variations.map((changes) => changed(plan, changes)),
    ),
    asking.table("rides", asking.records("rides")),
  ];
}

/** The same, for a report in the pane's language. */
export function localTablesOf(asking: Asking): Tables {
  return [asking.localTable("parks", [planOf(asking)]), asking.localTable("rides", asking.records("rides"))];
}

export async function parkOf(asking: Asking): Promise<Row> {
  const [park = {}] = await asking.rows("RCT.PARK", ...tablesOf(asking));
  return park;
}

export async function headline(asking: Asking): Promise<string> {
  const [park, [, [, action, , extra] = []]] = await Promise.all([
    parkOf(asking),
    asking.grid("RCT.ADVICE", ...localTablesOf(asking)),
  ]);
  const [name, guests, more] = [shown(park.Park), guestCount(park["Guests per month"]), guestCount(extra)];
  const { say } = asking;
  const now = say(
    `${name} gets ${guests} new guests a month.`,
    `${name}에는 한 달에 손님 ${guests}명이 새로 들어옵니다.`,
  );
  if (park.Capacity === "") {
    return `${now} ${say("With no rides listed, its capacity counts as unlimited.", "놀이기구 목록이 없어 수용량을 무제한으로 봅니다.")}`;
  }
  if (!(figure(extra) > 0)) return now;
  const first = inBrief(shown(action));
  return say(`${now} The best change adds ${more}: ${first}`, `${now} 가장 효과가 큰 조치(+${more}명): ${first}`);
}

/** A trickle must not be rounded to nobody. */
function guestCount(cell: Shown | undefined): string {
  return figure(cell) < 10 ? shown(Number(figure(cell).toPrecision(2))) : shown(cell, "whole");
}

/** An action with its full stop. A long one breaks off after its first sentence, or after a whole name. */
function inBrief(action: string): string {
  if (action.length <= LONGEST_ACTION) return `${action}.`;
  const start = clip(action, LONGEST_ACTION);
  return start.replace(/(\. .*|, [^,]*)$/, "…");
}
