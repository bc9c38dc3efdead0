import { type Language, LIMITS, type Plain } from "../../../cells";
import { PARK_FIELDS } from "../../fields";
import { toDollars } from "../../formulas/units";
import { AWARDS } from "../../rules/data/awards";
import { RIDE_TYPES } from "../../rules/data/ride-types";
import type { Pricing } from "../../rules/park";
import { PRICING_NAMES, RULESET_NAMES } from "../../fields/vocabularies";
import { guestObjectiveOf } from "../objective";
import { entranceFeeApplies, ridePricesApply, type SavedGame } from "../saved-game";
import { estimateStay } from "../stay";
import { campaignLines, ridePriceLines, type Run } from "./campaigns";
import { nameOfValue, type ParkLine, rulesetOf } from "./meanings";
import type { Warnings } from "./warnings";

/** One park, with its labels down the first column. */
export function parksTable(
  game: SavedGame,
  { name, runs, hasRides }: { name: string; runs: readonly Run[]; hasRides: boolean },
  language: Language,
  warnings: Warnings,
): Plain[][] {
  if (!game.flags.parkOpen) {
    warnings.add({
      en: "The park is closed, and the figures are for when it is open",
      ko: "공원이 닫혀 있습니다. 수치는 공원을 열었을 때 기준입니다",
    });
  }
  const objective = guestObjectiveOf(game);
  const lines: ParkLine[] = [
    ["name", name],
    ["rating", warnings.held(game.rating, PARK_FIELDS.rating)],
    ["guests", game.guestsInPark],
    ["heading", game.guestsHeading],
    ["fee", entranceFeeApplies(game.flags) ? warnings.held(toDollars(game.entranceFee), PARK_FIELDS.fee) : 0],
    ["guestCash", guestCashOf(game, warnings)],
    ["cash", warnings.held(toDollars(game.parkCash), { ...PARK_FIELDS.cash, min: -LIMITS.numberSize })],
    ...stayLines(game, warnings),
    ["difficult", game.flags.difficult],
    ["pricing", nameOfValue(PRICING_NAMES, pricingOf(game), language)],
    ["noMarketing", game.flags.noMarketing],
    ...awardLines(game, language, warnings),
    ...campaignLines(runs, language),
    ...ridePriceLines(runs, game, warnings),
    ["rules", nameOfValue(RULESET_NAMES, rulesetOf(game), language)],
  ];
  if (objective && !objective.isPast) lines.push(["minRating", objective.minRating]);
  // With neither these labels nor a rides table, a park has no limits at all.
  if (!hasRides) lines.push(["capacity", 0], ["feeLimit", 0]);
  lines.push(...buildableLines(game, language, warnings));
  return lines.map(([key, value]) => [PARK_FIELDS[key].label[language], value]);
}

function pricingOf({ flags }: SavedGame): Pricing {
  if (entranceFeeApplies(flags)) return ridePricesApply(flags) ? "both" : "entry";
  return ridePricesApply(flags) ? "rides" : "none";
}

/** Two settings give every guest the same sum, which a table cannot say. They get the one whose poorest guests carry it. */
function guestCashOf({ guestCash, flags }: SavedGame, warnings: Warnings): number {
  if (guestCash > 0) return warnings.held(toDollars(guestCash), PARK_FIELDS.guestCash);
  const [carried, nearest] = guestCash === 0 ? [50, 60] : [0, 0.1];
  if (entranceFeeApplies(flags)) {
    warnings.add({
      en: `Every guest of this scenario carries $${carried}, so nobody can pay a higher fee, though the figures here let some in`,
      ko: `이 시나리오의 손님은 모두 $${carried}을 가지고 오므로 그보다 비싼 입장료는 아무도 내지 못합니다. 여기서는 일부가 내는 것으로 계산됩니다`,
    });
  }
  return nearest;
}

function stayLines(game: SavedGame, warnings: Warnings): ParkLine[] {
  if (!game.guests) {
    warnings.add({
      en: "The guests could not be read, so the stay is a usual park's and the forecast is rough",
      ko: "손님 정보를 읽지 못해 보통 공원의 체류 기간을 씁니다. 예측이 많이 빗나갈 수 있습니다",
    });
  }
  const { months, spread } = estimateStay(game);
  return [
    ["stay", months],
    ["staySpread", spread],
  ];
}

function buildableLines({ buildableTypes }: SavedGame, language: Language, warnings: Warnings): ParkLine[] {
  const types = RIDE_TYPES.filter(({ id }) => buildableTypes?.includes(id));
  if (types.length === 0) {
    warnings.add({
      en: "No researched ride was found, so a plan may name rides that you cannot build",
      ko: "연구를 마친 놀이기구를 찾지 못해, 계획에 지을 수 없는 놀이기구가 나올 수 있습니다",
    });
  }
  return types.map((type) => ["buildable", type.name[language]]);
}

/** The game holds four awards at most, and a forecast takes no more. */
const MOST_AWARDS = 4;

function awardLines({ awards }: SavedGame, language: Language, warnings: Warnings): ParkLine[] {
  const known = awards.flatMap(({ type, monthsLeft }) => (AWARDS[type] ? { name: AWARDS[type].name, monthsLeft } : []));
  if (known.length < awards.length) {
    warnings.add({ en: "Awards of an unknown kind are left out", ko: "종류를 알 수 없는 상은 뺐습니다" });
  }
  if (known.length > MOST_AWARDS) {
    warnings.add({
      en: `The park has more awards than the game allows, and only the first ${MOST_AWARDS} are kept`,
      ko: `게임이 허용하는 것보다 상이 많아 처음 ${MOST_AWARDS}개만 남겼습니다`,
    });
  }
  return known.slice(0, MOST_AWARDS).flatMap(({ name, monthsLeft }): ParkLine[] => [
    ["award", name[language]],
    // 0 would mean that it is never lost.
    ["awardMonths", warnings.held(Math.max(1, monthsLeft), PARK_FIELDS.awardMonths)],
  ]);
}
