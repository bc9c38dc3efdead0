import type { Language } from "../../../cells";
import { PARK_FIELDS } from "../../fields";
import { type Campaign, CAMPAIGNS } from "../../rules/data/campaigns";
import { FRAMES } from "../../rules/time";
import type { SavedCampaign, SavedGame } from "../saved-game";
import { type ParkLine, priceCharged } from "./meanings";
import type { Warnings } from "./warnings";

/** A week, in the units of a month's progress. */
const WEEK_PROGRESS = (65_536 * FRAMES.week) / FRAMES.month;

/** The running campaigns, each once, with how long they last and the price of the ride that they promote. */
export function campaignLines(game: SavedGame, language: Language, warnings: Warnings): ParkLine[] {
  const running = new Map<Campaign, SavedCampaign>();
  for (const saved of game.campaigns) {
    const campaign = CAMPAIGNS[saved.type];
    if (campaign && !running.has(campaign)) running.set(campaign, saved);
  }
  if (running.size < game.campaigns.length) {
    warnings.add({
      en: "Campaigns that are repeated or of an unknown kind are left out",
      ko: "중복되거나 종류를 알 수 없는 마케팅은 뺐습니다",
    });
  }
  if (running.size === 0) return [];
  return [
    ...Array.from(running.keys(), (campaign): ParkLine => ["campaign", campaign.name[language]]),
    ["campaignWeeks", commonWeeks(running, game, warnings)],
    ...ridePriceLines(running, game, warnings),
  ];
}

/** A table has one length for all its campaigns: their mean, weighted by the guests that each sends. */
function commonWeeks(running: Map<Campaign, SavedCampaign>, game: SavedGame, warnings: Warnings): number {
  const spans = Array.from(running, ([{ threshold }, saved]) => ({ threshold, weeks: weeksToRun(saved, game) }));
  const total = spans.reduce((sum, { threshold }) => sum + threshold, 0);
  const mean = spans.reduce((sum, { threshold, weeks }) => sum + threshold * weeks, 0) / total;
  // 0 would mean that they never end.
  const weeks = Math.max(1, Math.round(mean));
  if (new Set(spans.map((span) => span.weeks)).size > 1) {
    warnings.add({
      en: `The campaigns end in different weeks, and all are given their average (weeks left: ${weeks})`,
      ko: `마케팅마다 끝나는 주가 달라 모두 평균인 ${weeks}주로 적었습니다`,
    });
  }
  return weeks;
}

/** The game takes a week off at each week's end, so the current one is already partly gone. */
function weeksToRun({ weeksLeft, firstWeek }: SavedCampaign, { monthProgress }: SavedGame): number {
  return Math.max(1, weeksLeft) + Number(firstWeek) - (monthProgress % WEEK_PROGRESS) / WEEK_PROGRESS;
}

/** Only a free-ride voucher depends on the price, so its ride comes before an advert's. */
function ridePriceLines(running: Map<Campaign, SavedCampaign>, game: SavedGame, warnings: Warnings): ParkLine[] {
  const promoting = (key: Campaign["key"]): SavedCampaign | undefined =>
    Array.from(running).find(([campaign]) => campaign.key === key)?.[1];
  const saved = promoting("freeRide") ?? promoting("rideAdvert");
  if (!saved) return [];
  const ride = game.rides.find(({ id }) => id === saved.target);
  if (!ride) {
    warnings.add({
      en: "The ride that a campaign promotes no longer exists, so its price is taken as $0",
      ko: "마케팅 대상 놀이기구가 더는 없어 탑승료를 $0으로 봅니다",
    });
  }
  return [["ridePrice", ride ? warnings.held(priceCharged(ride, game), PARK_FIELDS.ridePrice) : 0]];
}
