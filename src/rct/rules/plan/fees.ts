import { campaignStream, feesBeforeDrops, ownStream, poorestPurse } from "../admissions";
import { CAMPAIGNS } from "../data/campaigns";
import { isDependable, VOUCHER_FEES } from "../offers";
import type { Park } from "../park";
import { MAX_RATING } from "../rating";

/** A raised fee leaves every guest this much, $20. The forecast does not know that one who runs out of cash goes home. */
const POCKET_MONEY = 200;

/** The other fees that a plan may set, the nearest first, without those that are no better than a nearer one. */
export function feesToTry(park: Park): number[] {
  // Guests who paid to enter value rides at a quarter, and so would refuse the present prices.
  if (park.fee === 0 && park.hasPricedRides) return [];
  const lower = feesBeforeDrops(park).filter((fee) => fee < park.fee);
  // At twice today's fee a half-price voucher gives up nothing at the gate.
  const doubled = Math.min(2 * park.fee, park.feeLimit, poorestPurse(park) - POCKET_MONEY, park.rules.mostFee);
  const higher = doubled > park.fee && !park.hasPricedRides ? [doubled] : [];
  const distance = (fee: number): number => Math.abs(fee - park.fee);
  const fees = [park.fee, ...lower, ...higher, VOUCHER_FEES.freeEntry, VOUCHER_FEES.halfPriceEntry];
  fees.sort((a, b) => distance(a) - distance(b));
  const merits = fees.map((fee) => meritsOf(park, fee));
  const isBeaten = (index: number): boolean =>
    merits.slice(0, index).some((nearer) => nearer.every((merit, at) => merit >= merits[index]![at]!));
  return fees.filter((_, index) => index > 0 && !isBeaten(index));
}

/** All that a fee changes: how many the park and each campaign get in, and how much of today's fee they pay. */
function meritsOf(today: Park, fee: number): number[] {
  const park = { ...today, fee, rating: MAX_RATING, guests: 0, heading: 0 };
  const streams = [ownStream(park), ...CAMPAIGNS.map((campaign) => campaignStream(park, campaign))];
  return [
    ...streams.flatMap((stream) => [stream.threshold * stream.canPay, Math.min(today.fee, stream.fee)]),
    ...CAMPAIGNS.map((campaign) => Number(isDependable(park, campaign))),
  ];
}
