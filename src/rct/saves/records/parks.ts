import { LIMITS, orThrow } from "../../../cells";
import { PARK_FIELDS } from "../../fields";
import { PRICING_NAMES, RULESET_NAMES } from "../../fields/vocabularies";
import { PARK_READER } from "../../formulas/parks-table";
import { ratingOf } from "../../formulas/rating";
import { parkOf, type RidesTable } from "../../formulas/rides-table";
import { toDollars } from "../../formulas/units";
import { AWARDS, MOST_AWARDS_HELD } from "../../rules/data/awards";
import { RIDE_TYPES } from "../../rules/data/ride-types";
import type { Park, Pricing } from "../../rules/park";
import { lacksCashMachine } from "../../rules/upkeep";
import { entranceFeeApplies, ridePricesApply, type SavedGame } from "../saved-game";
import { cellsOf } from "../tables";
import { campaignsOf, ridePriceOf, type Run } from "./campaigns";
import { nameOfValue, type ParkRecord, rulesetOf } from "./meanings";
import { guestObjectiveOf } from "./objective";
import { estimateStay } from "./stay";
import { upkeepOf } from "./upkeep";
import type { Warnings } from "./warnings";

export function parkRecord(
  game: SavedGame,
  { name, runs, rides }: { name: string; runs: readonly Run[]; rides: RidesTable },
  warnings: Warnings,
): ParkRecord {
  if (!game.flags.parkOpen) {
    warnings.add({
      en: "The park is closed, and the figures are for when it is open",
      ko: "공원이 닫혀 있습니다. 수치는 공원을 열었을 때 기준입니다",
    });
  }
  const objective = guestObjectiveOf(game);
  const start = { name, rating: warnings.held(game.rating, PARK_FIELDS.rating) };
  const planOf = (record: ParkRecord): Park => orThrow(PARK_READER.readRecord(name, cellsOf(record)));
  const park: ParkRecord = {
    ...start,
    guests: game.guestsInPark,
    heading: game.guestsHeading,
    fee: entranceFeeApplies(game.flags) ? warnings.held(toDollars(game.entranceFee), PARK_FIELDS.fee) : 0,
    guestCash: guestCashOf(game, warnings),
    cash: warnings.held(toDollars(game.parkCash), { ...PARK_FIELDS.cash, min: -LIMITS.numberSize }),
    ...estimateStay(game, lacksCashMachine(parkOf(planOf(start), rides))),
    difficult: game.flags.difficult,
    pricing: nameOfValue(PRICING_NAMES, pricingOf(game)),
    noMarketing: game.flags.noMarketing,
    ...awardsOf(game, warnings),
    ...campaignsOf(runs),
    ...ridePriceOf(runs, game, warnings),
    rules: nameOfValue(RULESET_NAMES, rulesetOf(game)),
    ...(objective && !objective.isPast && { minRating: objective.minRating }),
    // With neither these labels nor a rides table, a park has no limits at all.
    ...(rides.all.rides.length === 0 && { capacity: 0, feeLimit: 0 }),
  };
  const ratingWith = (upkeep: ParkRecord): number => ratingOf(planOf({ ...park, ...upkeep }), rides).total.points;
  return { ...park, ...upkeepOf(game, ratingWith, warnings), ...buildableOf(game, warnings) };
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

function buildableOf({ buildableTypes }: SavedGame, warnings: Warnings): ParkRecord {
  const types = RIDE_TYPES.filter(({ id }) => buildableTypes?.includes(id));
  if (types.length === 0) {
    warnings.add({
      en: "No researched ride was found, so a plan may name rides that you cannot build",
      ko: "연구를 마친 놀이기구를 찾지 못해, 계획에 지을 수 없는 놀이기구가 나올 수 있습니다",
    });
  }
  return types.length > 0 ? { buildable: types.map(({ name }) => name) } : {};
}

function awardsOf({ awards }: SavedGame, warnings: Warnings): ParkRecord {
  const known = awards.flatMap(({ type, monthsLeft }) => (AWARDS[type] ? { name: AWARDS[type].name, monthsLeft } : []));
  if (known.length < awards.length) {
    warnings.add({ en: "Awards of an unknown kind are left out", ko: "종류를 알 수 없는 상은 뺐습니다" });
  }
  if (known.length > MOST_AWARDS_HELD) {
    warnings.add({
      en: `The park has more awards than the game allows, and only the first ${MOST_AWARDS_HELD} are kept`,
      ko: `게임이 허용하는 것보다 상이 많아 처음 ${MOST_AWARDS_HELD}개만 남겼습니다`,
    });
  }
  const kept = known.slice(0, MOST_AWARDS_HELD);
  if (kept.length === 0) return {};
  return {
    award: kept.map(({ name }) => name),
    // 0 would mean that it is never lost.
    awardMonths: kept.map(({ monthsLeft }) => warnings.held(Math.max(1, monthsLeft), PARK_FIELDS.awardMonths)),
  };
}
