import { LIMITS } from "../../../cells";
import { PARK_FIELDS } from "../../fields";
import { ACTION_NAMES, nameOfValue, PRICING_NAMES, RULESET_NAMES } from "../../fields/vocabularies";
import { toDollars } from "../../formulas/units";
import { AWARDS, MOST_AWARDS_HELD } from "../../rules/data/awards";
import { type Campaign, CAMPAIGNS } from "../../rules/data/campaigns";
import { RIDE_TYPES } from "../../rules/data/ride-types";
import { chargesEntry } from "../../rules/park";
import type { Lineup } from "../../rules/rides";
import { WEEKS_PER_MONTH } from "../../rules/time";
import { lacksCashMachine } from "../../rules/upkeep";
import { MONTH_PROGRESS, type SavedGame } from "../saved-game";
import { stayOf, upkeepOf } from "./guests";
import { guestObjectiveOf } from "./objective";
import { type ActionRecord, type ParkRecord, priceCharged, pricingOf, rulesetOf, typeOf } from "./record";
import type { Warnings } from "./warnings";

const WEEK_PROGRESS = MONTH_PROGRESS / WEEKS_PER_MONTH;
/** An old file has six bits for a campaign's weeks, and the game's window stops far below that. */
const LONGEST_RUN = 64;

/** The park, and as actions the campaigns that outlast its shortest, since a park has one length for them all. */
export function parkRecords(game: SavedGame, rides: Lineup, warnings: Warnings): [ParkRecord, ActionRecord[]] {
  const [pricing, objective, runs] = [pricingOf(game), guestObjectiveOf(game), runsOf(game, warnings)];
  const campaignWeeks = Math.min(...runs.map(({ weeks }) => weeks));
  const park = {
    rating: warnings.held(game.rating, PARK_FIELDS.rating),
    guests: game.guestsInPark,
    heading: game.guestsHeading,
    fee: chargesEntry({ pricing }) ? warnings.held(toDollars(game.entranceFee), PARK_FIELDS.fee) : 0,
    guestCash: guestCashOf(game, warnings),
    cash: warnings.held(toDollars(game.parkCash), { ...PARK_FIELDS.cash, min: -LIMITS.numberSize }),
    ...stayOf(game, lacksCashMachine(rides)),
    difficult: game.flags.difficult,
    pricing: nameOfValue(PRICING_NAMES, pricing),
    noMarketing: game.flags.noMarketing,
    ...awardsOf(game, warnings),
    ...(runs.length > 0 && { campaign: runs.map(({ campaign }) => campaign.name), campaignWeeks }),
    ...ridePriceOf(game, warnings),
    rules: nameOfValue(RULESET_NAMES, rulesetOf(game)),
    ...(objective && !objective.isPast && { minRating: objective.minRating }),
    // With neither these labels nor a rides table, a park has no limits at all.
    ...(rides.rides.length === 0 && { capacity: 0, feeLimit: 0 }),
    ...upkeepOf(game, rides.sums, warnings),
    ...buildableOf(game, warnings),
  };
  // Each is given whole, since two runs that overlap count once.
  const [action, longer] = [nameOfValue(ACTION_NAMES, "campaign"), runs.filter(({ weeks }) => weeks > campaignWeeks)];
  return [park, longer.map(({ campaign, weeks }) => ({ week: 0, action, what: campaign.name, amount: weeks }))];
}

/** Each running campaign once. The game takes a week off at each week's end, so this one is already partly gone. */
function runsOf({ campaigns, monthProgress }: SavedGame, warnings: Warnings): { campaign: Campaign; weeks: number }[] {
  const runs = campaigns.flatMap(({ type, weeksLeft, firstWeek }, index) => {
    const [campaign, isRepeated] = [CAMPAIGNS[type], campaigns.findIndex((other) => other.type === type) < index];
    const weeks = Math.round(weeksLeft + Number(firstWeek) - (monthProgress % WEEK_PROGRESS) / WEEK_PROGRESS);
    // 0 would mean that it never ends.
    return campaign && !isRepeated ? { campaign, weeks: Math.min(LONGEST_RUN, Math.max(1, weeks)) } : [];
  });
  warnings.addIf(runs.length < campaigns.length, {
    en: "Campaigns that are repeated or of an unknown kind are left out",
    ko: "중복되거나 종류를 알 수 없는 마케팅은 뺐습니다",
  });
  return runs;
}

/** Only free-ride vouchers depend on a price: their ride's if they are running, and else the dearest open ride's. */
function ridePriceOf(game: SavedGame, warnings: Warnings): ParkRecord {
  const vouchers = game.campaigns.find(({ type }) => CAMPAIGNS[type]?.key === "freeRide");
  const rides = game.rides.filter((ride) =>
    vouchers ? ride.id === vouchers.target : ride.status === "open" && typeOf(ride)?.category !== "shop",
  );
  warnings.addIf(vouchers !== undefined && rides.length === 0, {
    en: "The ride that the free-ride vouchers are for no longer exists, so its price is taken as $0",
    ko: "무료 탑승권의 대상 놀이기구가 더는 없어 탑승료를 $0으로 봅니다",
  });
  const price = Math.max(0, ...rides.map((ride) => priceCharged(ride, game)));
  return vouchers || price > 0 ? { ridePrice: warnings.held(price, PARK_FIELDS.ridePrice) } : {};
}

/** Two settings give every guest the same sum, which a table cannot say. They get the one whose poorest guests carry it. */
function guestCashOf(game: SavedGame, warnings: Warnings): number {
  if (game.guestCash > 0) return warnings.held(toDollars(game.guestCash), PARK_FIELDS.guestCash);
  const [carried, nearest] = game.guestCash === 0 ? [50, 60] : [0, 0.1];
  warnings.addIf(chargesEntry({ pricing: pricingOf(game) }), {
    en: `Every guest of this scenario carries $${carried}, so nobody can pay a higher fee, though the figures here let some in`,
    ko: `이 시나리오의 손님은 모두 $${carried}을 가지고 오므로 그보다 비싼 입장료는 아무도 내지 못합니다. 여기서는 일부가 내는 것으로 계산됩니다`,
  });
  return nearest;
}

function buildableOf({ buildableTypes }: SavedGame, warnings: Warnings): ParkRecord {
  const types = RIDE_TYPES.filter(({ id }) => buildableTypes?.includes(id));
  warnings.addIf(types.length === 0, {
    en: "No researched ride was found, so a plan may name rides that you cannot build",
    ko: "연구를 마친 놀이기구를 찾지 못해, 계획에 지을 수 없는 놀이기구가 나올 수 있습니다",
  });
  return types.length > 0 ? { buildable: types.map(({ name }) => name) } : {};
}

function awardsOf({ awards }: SavedGame, warnings: Warnings): ParkRecord {
  const known = awards.flatMap(({ type, monthsLeft }) => (AWARDS[type] ? { name: AWARDS[type].name, monthsLeft } : []));
  warnings.addIf(known.length < awards.length, {
    en: "Awards of an unknown kind are left out",
    ko: "종류를 알 수 없는 상은 뺐습니다",
  });
  warnings.addIf(known.length > MOST_AWARDS_HELD, {
    en: `The park has more awards than the game allows, and only the first ${MOST_AWARDS_HELD} are kept`,
    ko: `게임이 허용하는 것보다 상이 많아 처음 ${MOST_AWARDS_HELD}개만 남겼습니다`,
  });
  const kept = known.slice(0, MOST_AWARDS_HELD);
  if (kept.length === 0) return {};
  return {
    award: kept.map(({ name }) => name),
    // 0 would mean that it is never lost.
    awardMonths: kept.map(({ monthsLeft }) => warnings.held(Math.max(1, monthsLeft), PARK_FIELDS.awardMonths)),
  };
}
