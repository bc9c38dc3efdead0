import { PRICE_HORIZON } from "../../../src/rct/fields";
import { type PriceRow, priceRows } from "../../../src/rct/formulas/ride-reports";
import type { Answer } from "../../contract/answer";
import type { FilledForm } from "../../contract/form";
import type { FormRecord } from "../../contract/inputs";
import { shown } from "../../number-formats";
import { changed, withRecords } from "../../state/inputs";
import { whenMonthStarts } from "./dates";
import { RIDE, RIDES_TABLE } from "./fields";
import { isListed } from "./ownership";
import { isFilled } from "./ratings";
import { situationOf } from "./situation";

/** A line for each rated ride: its highest price now, and each later one with its date. */
export function ridePrices(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
  const rows = rides && !rides.lacksValues ? priceRows(rides, plan.rules, PRICE_HORIZON.default) : [];
  if (rows.length === 0) {
    return {
      sentence: say(
        "Give a ride its ratings to see its highest price.",
        "놀이기구의 평가를 입력하면 최대 탑승료가 나옵니다.",
      ),
    };
  }
  const hasFee = plan.fee > 0;
  const priceOf = (row: PriceRow): string => shown(hasFee ? row.maxPriceWithFee : row.maxPrice, "money");
  const byRide: PriceRow[][] = [];
  for (const row of rows) {
    if (row.fromMonth === 0) byRide.push([row]);
    else if (priceOf(row) !== priceOf(byRide.at(-1)!.at(-1)!)) byRide.at(-1)!.push(row);
  }
  const changeInWords = (row: PriceRow): string => `${whenMonthStarts(form, row.fromMonth)}: ${priceOf(row)}`;
  return {
    sentence: hasFee
      ? say(
          "Guests who paid to enter accept up to these prices. Every dollar on a ride takes two off the fee limit.",
          "입장료를 낸 손님은 이 탑승료까지 냅니다. 탑승료를 $1 올릴 때마다 입장료 한계는 $2 내려갑니다.",
        )
      : say(
          "Guests accept up to these prices. Change each on its date.",
          "손님은 이 탑승료까지 냅니다. 날짜가 되면 값을 바꾸세요.",
        ),
    table: [
      [say("Ride", "놀이기구"), say("Now", "지금"), say("Change it", "바꿀 때")],
      ...byRide.map(([now, ...later]) => [now!.ride, priceOf(now!), later.map(changeInWords).join("; ")]),
    ],
    ...ownValues(form),
  };
}

/** A save's stored value is often stale, and hides the ride's later prices. */
function ownValues(form: FilledForm): Pick<Answer, "footnote" | "actions"> {
  const { inputs, say } = form;
  const isFixed = (ride: FormRecord): boolean =>
    isListed(inputs, ride) && isFilled(ride, RIDE.value) && isFilled(ride, RIDE.excitement);
  const [rides, months] = [form.typed(RIDES_TABLE), PRICE_HORIZON.default];
  const count = rides.filter(isFixed).length;
  const reach = say(
    `This looks ${months} months ahead. A second ride of a type lowers the price of both.`,
    `${months}개월 앞까지 봅니다. 같은 종류를 하나 더 지으면 둘 다 값이 내려갑니다.`,
  );
  if (count === 0) return { footnote: reach };
  const freed = rides.map((ride) => (isFixed(ride) ? changed(ride, { value: undefined }) : ride));
  return {
    footnote: `${say(
      `Rides with a value of their own, typed or stored in the save, show no later price (${count} here).`,
      `직접 입력했거나 저장 파일에 적힌 기구값을 쓰는 놀이기구(${count}개)는 나중 탑승료가 나오지 않습니다.`,
    )} ${reach}`,
    actions: [
      {
        label: say("Work all values out from the ratings", "기구값을 모두 평가로 계산"),
        done: {
          en: "The rides' values now follow their ratings and age.",
          ko: "이제 기구값을 평가와 나이로 계산합니다.",
        },
        inputs: withRecords(inputs, RIDES_TABLE.key, freed),
      },
    ],
  };
}
