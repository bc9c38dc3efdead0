import type { Language, Plain } from "../../../cells";
import { PARK_FIELDS } from "../../fields";
import { toDollars } from "../../formulas/units";
import { AWARDS } from "../../rules/data/awards";
import { RULESET_NAMES } from "../../vocabularies";
import { entranceFeeApplies, type SavedGame } from "../saved-game";
import { campaignLines } from "./campaigns";
import { nameOfValue, type ParkLine, rulesetOf } from "./meanings";
import type { Warnings } from "./warnings";

/** One park, with its labels down the first column. */
export function parksTable(
  game: SavedGame,
  { name, hasRides }: { name: string; hasRides: boolean },
  language: Language,
  warnings: Warnings,
): Plain[][] {
  if (!game.flags.parkOpen) {
    warnings.add({
      en: "The park is closed, and the figures are for when it is open",
      ko: "공원이 닫혀 있습니다. 수치는 공원을 열었을 때 기준입니다",
    });
  }
  const lines: ParkLine[] = [
    ["name", name],
    ["rating", warnings.held(game.rating, PARK_FIELDS.rating)],
    ["guests", game.guestsInPark],
    ["heading", game.guestsHeading],
    ["fee", feeOf(game, warnings)],
    ["difficult", game.flags.difficult],
    ...awardLines(game, language, warnings),
    ...campaignLines(game, language, warnings),
    ["rules", nameOfValue(RULESET_NAMES, rulesetOf(game), language)],
  ];
  // With neither these labels nor a rides table, a park has no limits at all.
  if (!hasRides) lines.push(["capacity", 0], ["feeLimit", 0]);
  return lines.map(([key, value]) => [PARK_FIELDS[key].label[language], value]);
}

function feeOf(game: SavedGame, warnings: Warnings): number {
  const fee = entranceFeeApplies(game.flags) ? warnings.held(toDollars(game.entranceFee), PARK_FIELDS.fee) : 0;
  if (fee > 0) {
    const { en, ko } = PARK_FIELDS.guestCash.label;
    warnings.add({
      en: `The scenario's ${en} is not read: until you enter it, every guest is taken to afford the fee`,
      ko: `시나리오의 ${ko}은 읽지 않습니다. 직접 입력하기 전에는 모든 손님이 입장료를 낼 수 있다고 봅니다`,
    });
  }
  return fee;
}

/** The game holds four awards at most, and a forecast takes no more. */
const MOST_AWARDS = 4;

function awardLines({ awards }: SavedGame, language: Language, warnings: Warnings): ParkLine[] {
  const known = awards.flatMap(({ type }) => AWARDS[type] ?? []);
  if (known.length < awards.length) {
    warnings.add({ en: "Awards of an unknown kind are left out", ko: "종류를 알 수 없는 상은 뺐습니다" });
  }
  if (known.length > MOST_AWARDS) {
    warnings.add({
      en: `The park has more awards than the game allows, and only the first ${MOST_AWARDS} are kept`,
      ko: `게임이 허용하는 것보다 상이 많아 처음 ${MOST_AWARDS}개만 남겼습니다`,
    });
  }
  return known.slice(0, MOST_AWARDS).map((award) => ["award", award.name[language]]);
}
