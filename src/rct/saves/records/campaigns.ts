import { PARK_FIELDS } from "../../fields";
import { type Campaign, CAMPAIGNS } from "../../rules/data/campaigns";
import { WEEKS_PER_MONTH } from "../../rules/time";
import { ACTION_NAMES } from "../../fields/vocabularies";
import { MONTH_PROGRESS, type SavedCampaign, type SavedGame } from "../saved-game";
import { type ActionRecord, nameOfValue, type ParkRecord, priceCharged, typeOf } from "./meanings";
import type { Warnings } from "./warnings";

/** A campaign that is running. */
export interface Run {
  campaign: Campaign;
  weeks: number;
  target: number;
}

const WEEK_PROGRESS = MONTH_PROGRESS / WEEKS_PER_MONTH;
/** An old file has six bits for a campaign's weeks, and the game's window stops far below that. */
const LONGEST_RUN = 64;

/** Each once. */
export function runningCampaigns(game: SavedGame, warnings: Warnings): Run[] {
  const runs = new Map<Campaign, Run>();
  for (const saved of game.campaigns) {
    const campaign = CAMPAIGNS[saved.type];
    if (campaign && !runs.has(campaign))
      runs.set(campaign, { campaign, weeks: weeksToRun(saved, game), target: saved.target });
  }
  if (runs.size < game.campaigns.length) {
    warnings.add({
      en: "Campaigns that are repeated or of an unknown kind are left out",
      ko: "중복되거나 종류를 알 수 없는 마케팅은 뺐습니다",
    });
  }
  return [...runs.values()];
}

/** A park has one length for all its campaigns, so it gets the shortest. */
export function campaignsOf(runs: readonly Run[]): ParkRecord {
  if (runs.length === 0) return {};
  return { campaign: runs.map(({ campaign }) => campaign.name), campaignWeeks: shortestOf(runs) };
}

/** The runs that outlast the shortest. Each is given whole, since two runs that overlap count once. */
export function actionRecords(runs: readonly Run[]): ActionRecord[] {
  const action = nameOfValue(ACTION_NAMES, "campaign");
  return runs
    .filter(({ weeks }) => weeks > shortestOf(runs))
    .map(({ campaign, weeks }) => ({ week: 0, action, what: campaign.name, amount: weeks }));
}

/** Only free-ride vouchers depend on a price: their ride's if they are running, and else the dearest open ride's. */
export function ridePriceOf(runs: readonly Run[], game: SavedGame, warnings: Warnings): ParkRecord {
  const vouchers = runs.find(({ campaign }) => campaign.key === "freeRide");
  const rides = game.rides.filter((ride) =>
    vouchers ? ride.id === vouchers.target : ride.status === "open" && typeOf(ride)?.category !== "shop",
  );
  if (vouchers && rides.length === 0) {
    warnings.add({
      en: "The ride that the free-ride vouchers are for no longer exists, so its price is taken as $0",
      ko: "무료 탑승권의 대상 놀이기구가 더는 없어 탑승료를 $0으로 봅니다",
    });
  }
  const price = Math.max(0, ...rides.map((ride) => priceCharged(ride, game)));
  return vouchers || price > 0 ? { ridePrice: warnings.held(price, PARK_FIELDS.ridePrice) } : {};
}

function shortestOf(runs: readonly Run[]): number {
  return Math.min(...runs.map(({ weeks }) => weeks));
}

/** The game takes a week off at each week's end, so the current one is already partly gone. */
function weeksToRun({ weeksLeft, firstWeek }: SavedCampaign, { monthProgress }: SavedGame): number {
  const weeks = weeksLeft + Number(firstWeek) - (monthProgress % WEEK_PROGRESS) / WEEK_PROGRESS;
  // 0 would mean that it never ends.
  return Math.min(LONGEST_RUN, Math.max(1, Math.round(weeks)));
}
