import {
  clip,
  type Column,
  type Formula,
  inEachLanguage,
  type Language,
  recordsOf,
  report,
  showNumber,
  type Wording,
} from "../../cells";
import { type Action, advise } from "../rules/advice";
import type { Park } from "../rules/park";
import type { Ride } from "../rules/rides";
import { PARK_COLUMN, THRESHOLD_COLUMN } from "./columns";
import { readPlans } from "./parks-table";
import { parkOf, readOptionalRides, type RidesTable } from "./rides-table";
import { toDollars } from "./units";

interface AdviceRow {
  park: string;
  action: Wording;
  threshold: number;
  extraGuestsPerMonth: number;
}

export const ADVICE_COLUMNS: Column<AdviceRow>[] = [
  PARK_COLUMN,
  { key: "action", header: { en: "Action", ko: "조치" } },
  THRESHOLD_COLUMN,
  { key: "extraGuestsPerMonth", header: { en: "Extra guests per month", ko: "월간 추가 손님" }, format: "tenths" },
];

/** A cell has room for only so many rides' names. */
const NAMES_SHOWN = 10;

export const ADVICE: Formula = (parks, rides) => {
  const [plans, ridesTable] = [readPlans(parks), readOptionalRides(rides)];
  return report(
    plans.language,
    ADVICE_COLUMNS,
    recordsOf(plans).flatMap((plan) => adviceFor(plan, ridesTable)),
  );
};

export function adviceFor(plan: Park, rides: RidesTable | undefined): AdviceRow[] {
  // For its refusal alone: the advice needs the plan as typed, to see what other rides would change.
  parkOf(plan, rides);
  return advise(plan, rides?.lineup).map((advice) => ({
    ...advice,
    park: plan.name,
    action: wordingOf(advice.action),
  }));
}

function wordingOf(action: Action): Wording {
  switch (action.kind) {
    case "rating":
      return {
        en: `Raise the rating by ${action.to - action.from}, to ${action.to}`,
        ko: `공원 등급을 ${action.to - action.from} 올려 ${action.to}으로 만드세요`,
      };
    case "capacity":
      return addCapacity(action.amount, action.pastCeiling);
    case "fee": {
      const [cut, limit] = [action.from - action.to, action.to].map((steps) => `$${toDollars(steps).toFixed(2)}`);
      return { en: `Lower the fee by ${cut}, to ${limit}`, ko: `입장료를 ${cut} 내려 한계인 ${limit}에 맞추세요` };
    }
    case "rides":
      return openRides(action.idle);
    case "awards":
      return {
        en: action.count === 1 ? "Lose the 1 bad award" : `Lose the ${action.count} bad awards`,
        ko: `나쁜 상 ${action.count}개를 없애세요`,
      };
    case "campaign": {
      const { name, weeklyCost } = action.campaign;
      return {
        en: `Run the campaign "${name.en}", at $${weeklyCost} a week`,
        ko: `"${name.ko}" 마케팅을 진행하세요(주당 $${weeklyCost})`,
      };
    }
    case "nothing":
      return {
        en: "Nothing helps: no single change brings more guests",
        ko: "한 가지만 바꿔서 손님을 늘릴 방법은 없습니다",
      };
  }
}

function addCapacity(amount: number, pastCeiling: number): Wording {
  const [all, part] = [showNumber(amount), showNumber(pastCeiling)];
  if (pastCeiling === 0) return { en: `Add ${all} capacity`, ko: `수용량을 ${all} 늘리세요` };
  return {
    en: `Add ${all} capacity. Ordinary bonuses stop at 1,000, so get ${part} of it from coasters of at least 600 m and 6.00 excitement, which add twice their bonus`,
    ko: `수용량을 ${all} 늘리세요. 일반 보너스는 1,000까지만 인정되므로, 그중 ${part}만큼은 보너스의 2배를 더해 주는 길이 600m 이상, 흥미도 6.00 이상의 코스터로 채우세요`,
  };
}

function openRides(idle: readonly Ride[]): Wording {
  const names = inEachLanguage((language) =>
    idle
      .slice(0, NAMES_SHOWN)
      .map((ride) => describe(ride, language))
      .join(", "),
  );
  const others = idle.length - NAMES_SHOWN;
  return {
    en: `Open or fix ${names.en}${others > 0 ? ` and the ${showNumber(others)} more that are not running` : ""}`,
    ko: `멈춘 놀이기구를 열거나 수리하세요: ${names.ko}${others > 0 ? ` 외 ${showNumber(others)}개` : ""}`,
  };
}

/** "Ride 3 (Log Flume) ×2". */
function describe({ name, type, count }: Ride, language: Language): string {
  const kind = name.includes(type.name[language]) ? "" : ` (${type.name[language]})`;
  return clip(name, 40) + kind + (count > 1 ? ` ×${showNumber(count)}` : "");
}
