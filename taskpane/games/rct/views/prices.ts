import { PRICE_HORIZON } from "../../../../src/rct/fields";
import { type PriceRow, priceRows } from "../../../../src/rct/formulas/ride-reports";
import type { Answer, FilledForm } from "../../../contract";
import { shown } from "../../../number-formats";
import { whenMonthStarts } from "../dates";
import { RIDE, RIDES_TABLE } from "../fields";
import { isListed, overfullTable, withOwnChanged } from "../ownership";
import { isFilled } from "../ratings";
import { situationOf } from "../situation";

const NAMES_SHOWN = 3;

const money = (dollars: number): string => shown(dollars, "money");

/** A line for each rated ride, those with the most room first: its price, its highest price, and when that changes. */
export function ridePrices(form: FilledForm): Answer {
  const { say } = form;
  const { plan, rides } = situationOf(form);
  const rows = rides && !rides.lacksValues ? priceRows(rides, plan.rules, PRICE_HORIZON.default, plan.fee > 0) : [];
  const lines: (PriceRow & { next?: PriceRow })[] = [];
  for (const row of rows) {
    if (row.fromMonth === 0) lines.push({ ...row });
    else if (row.highest !== lines.at(-1)!.highest) lines.at(-1)!.next ??= row;
  }
  if (lines.length === 0) {
    return {
      sentence: say(
        "Give a ride its ratings to see its highest price.",
        "놀이기구의 평가를 입력하면 최대 탑승료가 나옵니다.",
      ),
    };
  }
  lines.sort((a, b) => b.room - a.room);
  const { notes = [], actions } = ownValues(form);
  const feeNote = say(
    "Guests who paid to enter accept far less, and every dollar on a ride takes two off the fee limit.",
    "입장료를 낸 손님은 탑승료를 훨씬 적게 내고, 탑승료를 $1 올릴 때마다 입장료 한계는 $2 내려갑니다.",
  );
  return {
    sentence: sentenceOf(form, lines),
    table: [
      [
        say("Ride", "놀이기구"),
        say("Price", "지금"),
        say("Could be", "최대"),
        say("Room", "여유"),
        say("Then", "그다음"),
      ],
      ...lines.map(({ ride, price, highest, room, next }) => [
        ride,
        ...[price, highest, room].map(money),
        next ? `${whenMonthStarts(form, next.fromMonth)}: ${money(next.highest)}` : "",
      ]),
    ],
    marks: Object.fromEntries(lines.flatMap(({ room }, row) => (room < 0 ? [[row + 1, "bad"]] : []))),
    notes: plan.fee > 0 ? [feeNote, ...notes] : notes,
    actions,
  };
}

function sentenceOf({ say }: FilledForm, lines: readonly PriceRow[]): string {
  const [cheap, dear] = [lines.filter(({ room }) => room > 0), lines.filter(({ room }) => room < 0).reverse()];
  const [charged, possible] = (["price", "highest"] as const).map((key) =>
    money(cheap.reduce((sum, line) => sum + line[key], 0)),
  );
  const [names, others] = [dear.slice(0, NAMES_SHOWN).map(({ ride }) => ride), dear.length - NAMES_SHOWN];
  const sentences = [
    dear.length > 0 &&
      say(
        `Guests will not pay the price of ${names.join(", ")}${others > 0 ? ` and ${others} more` : ""}: lower it.`,
        `${names.join(", ")}${others > 0 ? ` 외 ${others}개` : ""}의 탑승료는 손님이 내지 않을 만큼 비쌉니다. 값을 내리세요.`,
      ),
    cheap.length > 0 &&
      say(
        `You could charge more for ${cheap.length} of ${lines.length} rated rides: ${possible} for one go on each, where you now ask ${charged}.`,
        `평가가 있는 놀이기구 ${lines.length}개 중 ${cheap.length}개는 더 받을 수 있습니다. 한 번씩 타는 값이 지금은 ${charged}인데 ${possible}까지 됩니다.`,
      ),
  ];
  return (
    sentences.filter(Boolean).join(" ") ||
    say("Every ride is at its highest price.", "모든 놀이기구가 최대 탑승료입니다.")
  );
}

/** A save's stored value is often stale, and hides the ride's later prices. */
function ownValues(form: FilledForm): Pick<Answer, "notes" | "actions"> {
  const { inputs, say } = form;
  const places = form
    .typed(RIDES_TABLE)
    .flatMap((ride, place) =>
      isListed(inputs, ride) && isFilled(ride, RIDE.value) && isFilled(ride, RIDE.excitement) ? place : [],
    );
  if (places.length === 0) return {};
  const note = say(
    `Rides with a value of their own, typed or stored in the save, show no later price (${places.length} here).`,
    `직접 입력했거나 저장 파일에 적힌 기구값을 쓰는 놀이기구(${places.length}개)는 나중 탑승료가 나오지 않습니다.`,
  );
  const action = {
    label: say("Work all values out from the ratings", "기구값을 모두 평가로 계산"),
    done: { en: "The rides' values now follow their ratings and age.", ko: "이제 기구값을 평가와 나이로 계산합니다." },
    inputs: withOwnChanged(inputs, RIDES_TABLE, places, { value: undefined }),
  };
  return { notes: [note], actions: overfullTable(action.inputs) ? [] : [action] };
}
