import { PRICE_HORIZON } from "../../../../src/rct/fields";
import { type PriceRow, priceRows } from "../../../../src/rct/formulas/ride-reports";
import type { Answer } from "../../../contract";
import { shown } from "../../../number-formats";
import { whenMonthStarts } from "../dates";
import { isFilled, RIDE, RIDES_TABLE } from "../fields";
import { isListed, offerOf, withOwnChanged } from "../ownership";
import type { Situation } from "../situation";
import { badRows, paragraph } from "../words";

const money = (dollars: number): string => shown(dollars, "money");

/** A line for each rated ride, those with the most room first: its price, its highest price, and when that changes. */
export function ridePrices(situation: Situation): Answer {
  const { say, plan, rides } = situation;
  const rows = rides && !rides.lacksValues ? priceRows(rides, plan.rules, PRICE_HORIZON.default, plan.fee > 0) : [];
  if (rows.length === 0)
    return { sentence: say("Give a ride its ratings to see this.", "놀이기구의 평가를 입력하세요.") };

  const lines: (PriceRow & { next?: PriceRow })[] = [];
  for (const row of rows) {
    if (row.fromMonth === 0) lines.push({ ...row });
    else if (row.highest !== lines.at(-1)!.highest) lines.at(-1)!.next ??= row;
  }
  lines.sort((a, b) => b.room - a.room);
  const header = [say("Price", "지금"), say("Could be", "최대"), say("Room", "여유"), say("Then", "그다음")];
  const cells = lines.map(({ ride, price, highest, room, next }) => [
    ride,
    ...[price, highest, room].map(money),
    next ? `${whenMonthStarts(situation, next.fromMonth)}: ${money(next.highest)}` : "",
  ]);
  const feeNote = say(
    "Guests who paid to enter accept far less, and every dollar on a ride takes two off the fee limit.",
    "입장료를 낸 손님은 탑승료를 훨씬 적게 내고, 탑승료를 $1 올릴 때마다 입장료 한계는 $2 내려갑니다.",
  );
  return {
    sentence: sentenceOf(situation, lines),
    table: [[say("Ride", "놀이기구"), ...header], ...cells],
    marks: badRows(lines, ({ room }) => room < 0),
    notes: plan.fee > 0 ? [feeNote] : [],
    ...ownValues(situation),
  };
}

function sentenceOf({ say }: Situation, lines: readonly PriceRow[]): string {
  const [cheap, dear] = [lines.filter(({ room }) => room > 0), lines.filter(({ room }) => room < 0)];
  const sum = (key: "price" | "highest"): string => money(cheap.reduce((total, line) => total + line[key], 0));
  const [dearest, others] = [dear.at(-1)?.ride, dear.length - 1];
  const lower = say(
    `Guests will not pay the price of ${dearest}${others > 0 ? ` or of ${others} more` : ""}: lower it.`,
    `${dearest}${others > 0 ? ` 외 ${others}개` : ""}의 탑승료는 손님이 내지 않을 만큼 비쌉니다. 값을 내리세요.`,
  );
  const raise = say(
    `You could charge more for ${cheap.length} of ${lines.length} rated rides: ${sum("highest")} for one go on each, where you now ask ${sum("price")}.`,
    `평가가 있는 놀이기구 ${lines.length}개 중 ${cheap.length}개는 더 받을 수 있습니다. 한 번씩 타는 값이 지금은 ${sum("price")}인데 ${sum("highest")}까지 됩니다.`,
  );
  const keep = say("Every ride is at its highest price.", "모든 놀이기구가 최대 탑승료입니다.");
  return paragraph(dear.length > 0 && lower, cheap.length > 0 && raise) || keep;
}

/** A save's stored value is often stale, and hides the ride's later prices. */
function ownValues({ inputs, typed, say }: Situation): Answer {
  const places = typed(RIDES_TABLE).flatMap((ride, place) =>
    isListed(inputs, ride) && isFilled(ride, RIDE.value) && isFilled(ride, RIDE.excitement) ? place : [],
  );
  if (places.length === 0) return {};
  const label = say("Work all values out from the ratings", "기구값을 모두 평가로 계산");
  const done = {
    en: "The rides' values now follow their ratings and age.",
    ko: "이제 기구값을 평가와 나이로 계산합니다.",
  };
  const footnote = say(
    `Rides with a value of their own, typed or stored in the save, show no later price (${places.length} here).`,
    `직접 입력했거나 저장 파일에 적힌 기구값을 쓰는 놀이기구(${places.length}개)는 나중 탑승료가 나오지 않습니다.`,
  );
  return { footnote, actions: offerOf(label, done, withOwnChanged(inputs, RIDES_TABLE, places, { value: undefined })) };
}
