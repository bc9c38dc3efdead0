import { clip } from "../../../src/cells";
import { adviceFor } from "../../../src/rct/formulas/advice";
import { parkRow } from "../../../src/rct/formulas/park-reports";
import { type RidesTable, ridesTableOf } from "../../../src/rct/formulas/rides-table";
import type { Park } from "../../../src/rct/rules/park";
import type { FilledForm } from "../../forms/filled-form";
import { shown } from "../../number-formats";
import { PARKS_TABLE, RIDES_TABLE } from "./fields";

/** In characters. The list of actions has room for the rest. */
const LONGEST_ACTION = 70;

export function chosenPlan(form: FilledForm): Park {
  return form.records(PARKS_TABLE)[form.inputs.selected]!;
}

export function ridesOf(form: FilledForm): RidesTable | undefined {
  const labelled = new Set(form.typed(RIDES_TABLE).flatMap((ride) => Object.keys(ride)));
  const rides = form.records(RIDES_TABLE);
  return rides.length > 0 ? ridesTableOf(rides, labelled) : undefined;
}

export function headline(form: FilledForm): string {
  const { say } = form;
  const [plan, rides] = [chosenPlan(form), ridesOf(form)];
  const [{ park, capacity, guestsPerMonth }, [best]] = [parkRow(plan, rides), adviceFor(plan, rides)];
  const guests = guestCount(guestsPerMonth);
  const now = say(
    `${park} gets ${guests} new guests a month.`,
    `${park}에는 한 달에 손님 ${guests}명이 새로 들어옵니다.`,
  );
  if (capacity === "") {
    return `${now} ${say("With no rides listed, its capacity counts as unlimited.", "놀이기구 목록이 없어 수용량을 무제한으로 봅니다.")}`;
  }
  if (!best?.extraGuestsPerMonth) return now;
  const [more, first] = [guestCount(best.extraGuestsPerMonth), inBrief(best.action[form.language])];
  return say(`${now} The best change adds ${more}: ${first}`, `${now} 가장 효과가 큰 조치(+${more}명): ${first}`);
}

/** A trickle must not be rounded to nobody. */
function guestCount(guests: number): string {
  return guests < 10 ? shown(Number(guests.toPrecision(2))) : shown(guests, "whole");
}

/** An action with its full stop. A long one breaks off after its first sentence, or after a whole name. */
function inBrief(action: string): string {
  if (action.length <= LONGEST_ACTION) return `${action}.`;
  const start = clip(action, LONGEST_ACTION);
  return start.replace(/(\. .*|, [^,]*)$/, "…");
}
