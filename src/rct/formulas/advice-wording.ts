import { clip, inEachLanguage, type Language, showNumber, showPercent, type Wording } from "../../cells";
import type { Action } from "../rules/actions";
import type { Advice, Change } from "../rules/advice";
import { HANDYMAN } from "../rules/data/staff";
import type { Park } from "../rules/park";
import type { Build } from "../rules/plan/builds";
import type { Ride } from "../rules/rides";
import { toDollars } from "./units";

type ChangeOf<Kind> = Extract<Change, { kind: Kind }>;

/** A cell has room for only so many rides' names. */
const NAMES_SHOWN = 10;

const whole = (figure: number): string => showNumber(Math.round(figure));
const money = (steps: number): string => `$${toDollars(steps).toFixed(2)}`;

export function adviceInWords({ change, steps }: Advice, park: Park): Wording {
  switch (change.kind) {
    case "rating":
      return {
        en: `Raise the rating by ${change.to - change.from}, to ${change.to}`,
        ko: `공원 등급을 ${change.to - change.from} 올려 ${change.to}으로 만드세요`,
      };
    case "capacity":
      return addCapacity(change, park);
    case "fee":
      return lowerFee(change);
    case "rides":
      return openRides(change.idle);
    case "awards":
      return {
        en: change.count === 1 ? "Lose the 1 bad award" : `Lose the ${change.count} bad awards`,
        ko: `나쁜 상 ${change.count}개를 없애세요`,
      };
    case "campaign": {
      const { name, weeklyCost } = change.campaign;
      const discount = change.discount > 0 ? money(change.discount) : "";
      return {
        en: `Run the campaign "${name.en}", at $${weeklyCost} a week, and keep renewing it${discount && `. Each of its guests pays ${discount} less at the gate`}`,
        ko: `"${name.ko}" 마케팅을 계속 진행하세요(주당 $${weeklyCost})${discount && `. 이 손님들은 입장료를 ${discount}씩 덜 냅니다`}`,
      };
    }
    case "hire":
      return hireStaff(steps[0]!, park);
    case "stalls": {
      const { en, ko } = buildsInWords(
        steps.flatMap(({ kind, what, amount }) => (kind === "build" ? { type: what, count: amount } : [])),
      );
      return {
        en: `Build ${en}: there are too few for your guests`,
        ko: `${ko}를 지으세요. 손님 수에 비해 모자랍니다`,
      };
    }
    case "path":
      return {
        en: `Lay ${whole(steps[0]!.amount)} more tiles of path: guests leave a crowded park`,
        ko: `보도를 ${whole(steps[0]!.amount)}칸 더 까세요. 붐비는 공원에서는 손님이 떠납니다`,
      };
    case "cashMachine":
      return {
        en: `Build a Cash Machine${steps.length > 0 ? "" : " once it is researched"}: guests who pay for rides run out of cash and leave`,
        ko: `${steps.length > 0 ? "" : "연구가 끝나면 "}현금지급기를 지으세요. 탑승료를 내다 돈이 떨어진 손님은 떠납니다`,
      };
    case "stay": {
      const [leaving, most, months] = [whole(change.leaving), whole(change.mostArriving), showNumber(change.to)];
      return {
        en: `Keep guests twice as long, ${months} months. ${leaving} leave a month, faster than any threshold can replace them (${most}). Guests leave when tired, unhappy or out of cash: add benches, food, toilets, handymen and cash machines`,
        ko: `손님이 두 배인 ${months}개월 머물게 하세요. 한 달에 ${leaving}명이 떠나, 생성 기준값이 최대여도(${most}명) 채울 수 없습니다. 손님은 지치거나 불행하거나 돈이 떨어지면 떠나니 벤치, 음식, 화장실, 미화원, 현금 지급기를 늘리세요`,
      };
    }
    case "nothing":
      return {
        en: "Nothing helps: no single change brings more guests",
        ko: "한 가지만 바꿔서 손님을 늘릴 방법은 없습니다",
      };
  }
}

export function longRidesInWords({ type, count }: Build): Wording {
  return {
    en: `${showNumber(count)} × ${type.name.en} of at least 600 m and 6.00 excitement`,
    ko: `길이 600m 이상, 흥미도 6.00 이상인 ${type.name.ko} ${showNumber(count)}개`,
  };
}

function buildsInWords(builds: readonly Build[]): Wording {
  return {
    en: builds.map(({ type, count }) => `${count} × ${type.name.en}`).join(", "),
    ko: builds.map(({ type, count }) => `${type.name.ko} ${count}개`).join(", "),
  };
}

function hireStaff({ what, amount }: Action, { handymen }: Park): Wording {
  const [count, one] = [whole(amount), amount === 1];
  if (what !== HANDYMAN) {
    return {
      en: `Hire ${count} ${one ? "mechanic" : "mechanics"}: there are too few for your rides`,
      ko: `정비 기술자를 ${count}명 고용하세요. 놀이기구 수에 비해 모자랍니다`,
    };
  }
  return {
    en: `Hire ${count} ${one ? "handyman" : "handymen"}: you have ${handymen > 0 ? "too few" : "none"}, and guests leave a dirty park`,
    ko: `미화원을 ${count}명 고용하세요. 미화원이 ${handymen > 0 ? "모자라면" : "없으면"} 공원이 더러워져 손님이 떠납니다`,
  };
}

function addCapacity(expansion: ChangeOf<"capacity">, { pricing }: Park): Wording {
  const { amount, isFull, purchase, longRides } = expansion;
  const isFromPrice = purchase.builds.some(({ type }) => type.isFromPrice);
  const [{ en, ko }, cost] = [buildsInWords(purchase.builds), pricing === "none" ? "" : `$${whole(purchase.cost)}`];
  const parts: Wording[] = [];
  if (purchase.builds.length > 0) {
    parts.push({
      en: en + (cost && ` (${isFromPrice ? "from " : ""}${cost})`),
      ko: ko + (cost && `(${isFromPrice ? "최소 " : ""}${cost})`),
    });
  }
  if (longRides) parts.push(longRidesInWords(longRides));
  const rides = inEachLanguage((language) =>
    parts.map((part) => part[language]).join(language === "en" ? ", and " : ", 그리고 "),
  );
  return {
    en: `Add ${showNumber(amount)} capacity${isFull ? "" : " before the park fills"}: build ${rides.en}${longRides ? ". Ordinary bonuses stop at 1,000, but such coasters add twice their bonus" : ""}`,
    ko: `${isFull ? "" : "공원이 가득 차기 전에 "}수용량을 ${showNumber(amount)} 늘리세요. 지을 기구: ${rides.ko}${longRides ? ". 일반 보너스는 1,000까지만 인정되지만, 이런 코스터는 보너스의 2배를 더합니다" : ""}`,
  };
}

function lowerFee({ from, to, turnedAway, turnedAwayPerMonth }: ChangeOf<"fee">): Wording {
  const [cut, fee] = [from - to, to].map(money);
  if (turnedAway === 0)
    return { en: `Lower the fee by ${cut}, to ${fee}`, ko: `입장료를 ${cut} 내려 한계인 ${fee}에 맞추세요` };
  const [share, guests] = [showPercent(turnedAway), whole(turnedAwayPerMonth)];
  return {
    en: `Lower the fee by ${cut}, to ${fee}: ${turnedAway === 1 ? "nobody can pay it" : `${share} of guests cannot pay it`}, and ${guests} a month are turned away`,
    ko: `입장료를 ${cut} 내려 ${fee}에 맞추세요. ${turnedAway === 1 ? "아무도 입장료를" : `손님의 ${share}가 입장료를`} 내지 못해 한 달에 ${guests}명이 돌아갑니다`,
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
