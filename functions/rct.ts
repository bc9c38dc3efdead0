import * as RCT from "../src/rct/formulas";
import { answer } from "./excel";

/**
 * RollerCoaster Tycoon 2's guest threshold: the chance, out of 65,536, that a frame sends a new guest. 700 is a guest every 2.34 seconds.
 * @customfunction RCT.SPAWNTHRESH RCT.SPAWNTHRESH
 * @param rating The park rating, 0 to 999.
 * @param [guests] Guests in the park and heading for it. Default 0.
 * @param [capacity] The guests that the rides support, as RCT.CAPACITY gives. Omit it for no limit; 0 or a blank cell is 0.
 * @param [fee] The entrance fee in dollars, 0 to 999 (₩1,000 in the game is $1). Default 0.
 * @param [feeLimit] The highest fee that costs no guests, in dollars, as RCT.FEELIMIT gives. Omit it for no limit; 0 or a blank cell is 0.
 * @param [goodAwards] How many good awards the park holds; each adds a quarter. At most 17 with the bad ones. Default 0.
 * @param [badAwards] How many bad awards the park holds; each takes off a quarter. At most 17 with the good ones. Default 0.
 * @param [difficult] TRUE if the scenario has difficult guest generation. Default FALSE.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctSpawnThreshold(
  rating: unknown[][],
  guests?: unknown[][],
  capacity?: unknown[][],
  fee?: unknown[][],
  feeLimit?: unknown[][],
  goodAwards?: unknown[][],
  badAwards?: unknown[][],
  difficult?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(RCT.SPAWNTHRESH, rating, guests, capacity, fee, feeLimit, goodAwards, badAwards, difficult, rules);
}

/**
 * The mean number of guests that a threshold sends in a month, or in another period.
 * @customfunction RCT.ARRIVALS RCT.ARRIVALS
 * @param threshold The chance of a guest in each frame, out of 65,536 (0 to 65,536), as RCT.SPAWNTHRESH gives.
 * @param [per] "frame", "second", "minute", "week", "month" (default) or "year". Weeks, months and years are the game's.
 */
export function rctArrivals(threshold: unknown[][], per?: unknown[][]): unknown[][] {
  return answer(RCT.ARRIVALS, threshold, per);
}

/**
 * The mean seconds between guests at a threshold. #N/A at 0.
 * @customfunction RCT.INTERVAL RCT.INTERVAL
 * @param threshold The chance of a guest in each frame, out of 65,536 (0 to 65,536), as RCT.SPAWNTHRESH gives.
 */
export function rctInterval(threshold: unknown[][]): unknown[][] {
  return answer(RCT.INTERVAL, threshold);
}

/**
 * The guests that one open ride, shop or facility of a type adds to the park's capacity.
 * @customfunction RCT.BONUS RCT.BONUS
 * @param rideType A ride type, vehicle or stall, such as "Giga Coaster" or "Burger Bar". RCT.RIDETYPES lists the types.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctBonus(rideType: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(RCT.BONUS, rideType, rules);
}

/**
 * A ride's hidden value in dollars, which sets what guests pay for it and for entry to the park.
 * @customfunction RCT.RIDEVALUE RCT.RIDEVALUE
 * @param rideType A ride type, vehicle or stall, such as "Giga Coaster" or "Burger Bar". RCT.RIDETYPES lists the types.
 * @param excitement The excitement rating as the game shows it, such as 6.52 (0 to 327). 0 is an unrated ride, which has no value.
 * @param intensity The intensity rating as the game shows it (0 to 327).
 * @param nausea The nausea rating as the game shows it (0 to 327).
 * @param age Whole months since the ride was built, from 0. A game year has 8.
 * @param [duplicate] TRUE if the park has another ride of the same type. Default FALSE.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctRideValue(
  rideType: unknown[][],
  excitement: unknown[][],
  intensity: unknown[][],
  nausea: unknown[][],
  age: unknown[][],
  duplicate?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(RCT.RIDEVALUE, rideType, excitement, intensity, nausea, age, duplicate, rules);
}

/**
 * The highest price in dollars that guests accept for a ride, up to the game's $20.
 * @customfunction RCT.MAXPRICE RCT.MAXPRICE
 * @param rideType A ride type, vehicle or stall, such as "Giga Coaster" or "Burger Bar". RCT.RIDETYPES lists the types.
 * @param excitement The excitement rating as the game shows it, such as 6.52 (0 to 327). 0 is an unrated ride, which has no value.
 * @param intensity The intensity rating as the game shows it (0 to 327).
 * @param nausea The nausea rating as the game shows it (0 to 327).
 * @param age Whole months since the ride was built, from 0. A game year has 8.
 * @param [duplicate] TRUE if the park has another ride of the same type. Default FALSE.
 * @param [paidEntry] TRUE if guests paid to enter the park. Default FALSE.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctMaxPrice(
  rideType: unknown[][],
  excitement: unknown[][],
  intensity: unknown[][],
  nausea: unknown[][],
  age: unknown[][],
  duplicate?: unknown[][],
  paidEntry?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(RCT.MAXPRICE, rideType, excitement, intensity, nausea, age, duplicate, paidEntry, rules);
}

/**
 * A marketing campaign's own guest threshold, out of 65,536. A voucher for something cheap has an eighth of its effect.
 * @customfunction RCT.CAMPAIGNTHRESH RCT.CAMPAIGNTHRESH
 * @param campaign "Free entry", "Free ride", "Half-price entry", "Free food", "Park advert" or "Ride advert".
 * @param fee The entrance fee in dollars, 0 to 999 (₩1,000 in the game is $1).
 * @param [ridePrice] The promoted ride's price in dollars, 0 to 999. Only Free ride depends on it. Default 0.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctCampaignThreshold(
  campaign: unknown[][],
  fee: unknown[][],
  ridePrice?: unknown[][],
  rules?: unknown[][],
): unknown[][] {
  return answer(RCT.CAMPAIGNTHRESH, campaign, fee, ridePrice, rules);
}

/**
 * The number of guests that a park's rides support. Past it, new guests come a quarter as often, or less.
 * @customfunction RCT.CAPACITY RCT.CAPACITY
 * @param rides A labelled table of rides, shops and facilities: type or name, and any of count, status, excitement, intensity, nausea, length (m), age (months), price ($), value ($), bonus, downtime, park.
 * @param [difficult] TRUE if the scenario has difficult guest generation. Default FALSE.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctCapacity(rides: unknown[][], difficult?: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(RCT.CAPACITY, rides, difficult, rules);
}

/**
 * The highest entrance fee in dollars that does not cut the guest threshold. The rides need excitement, intensity, nausea and age, or value.
 * @customfunction RCT.FEELIMIT RCT.FEELIMIT
 * @param rides A labelled table of rides, shops and facilities: type or name, and any of count, status, excitement, intensity, nausea, length (m), age (months), price ($), value ($), bonus, downtime, park.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctFeeLimit(rides: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(RCT.FEELIMIT, rides, rules);
}

/**
 * A table of each ride's bonus, difficult bonus, value and highest prices, whatever its status.
 * @customfunction RCT.RIDES RCT.RIDES
 * @param rides A labelled table of rides, shops and facilities: type or name, and any of count, status, excitement, intensity, nausea, length (m), age (months), price ($), value ($), bonus, downtime, park.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctRides(rides: unknown[][], rules?: unknown[][]): unknown[][] {
  return answer(RCT.RIDES, rides, rules);
}

/**
 * A table of each park's capacity, fee limit, thresholds, and guests and fee income per month.
 * @customfunction RCT.PARK RCT.PARK
 * @param parks A labelled table with a record for each plan: rating, and any of name, guests, heading, fee ($), good awards, bad awards, award, award months, difficult, campaign, campaign weeks, ride price ($), guest cash ($), stay (months), stay spread, rules, capacity, fee limit ($), min rating, pricing, no marketing, cash ($), buildable, handymen, mechanics, path tiles.
 * @param [rides] A labelled table of rides, which gives the capacity and the fee limit. Default: none, so each park's own capacity and fee limit count, or else no limit.
 */
export function rctPark(parks: unknown[][], rides?: unknown[][]): unknown[][] {
  return answer(RCT.PARK, parks, rides);
}

/**
 * Why guests come or not: a table of each park's threshold after each of the game's eight steps.
 * @customfunction RCT.EXPLAIN RCT.EXPLAIN
 * @param parks A labelled table of parks, as for RCT.PARK.
 * @param [rides] A labelled table of rides, which gives the capacity and the fee limit. Default: none, so each park's own capacity and fee limit count, or else no limit.
 */
export function rctExplain(parks: unknown[][], rides?: unknown[][]): unknown[][] {
  return answer(RCT.EXPLAIN, parks, rides);
}

/**
 * What to fix first: a table of each single change that brings a park more guests, with the guests that it adds after 8 months, best first. It also names missing staff, stalls and paths.
 * @customfunction RCT.ADVICE RCT.ADVICE
 * @param parks A labelled table of parks, as for RCT.PARK.
 * @param [rides] A labelled table of rides, which gives the capacity and the fee limit. Default: none, so each park's own capacity and fee limit count, or else no limit.
 */
export function rctAdvice(parks: unknown[][], rides?: unknown[][]): unknown[][] {
  return answer(RCT.ADVICE, parks, rides);
}

/**
 * Why the park rating is what it is: a table of each park's points for the nine parts that the game adds up, and the points lost to each.
 * @customfunction RCT.RATING RCT.RATING
 * @param parks A labelled table of parks, as for RCT.PARK, with happy guests and any of lost guests, litter, casualty penalty, harder rating.
 * @param rides A labelled table of all the rides, shops and facilities, open or not, with their excitement, intensity and downtime. Give 0 or a blank cell for none.
 */
export function rctRating(parks: unknown[][], rides: unknown[][]): unknown[][] {
  return answer(RCT.RATING, parks, rides);
}

/**
 * A table of the six marketing campaigns for each park, with their guests, their cost before and after the entrance fee, and whether the game offers them, cheapest guest first.
 * @customfunction RCT.CAMPAIGNS RCT.CAMPAIGNS
 * @param parks A labelled table of parks, as for RCT.PARK.
 * @param [rides] A labelled table of rides. Free food needs an open stall, and Free ride and Ride advert an open ride. Default: none, so those are taken to exist.
 */
export function rctCampaigns(parks: unknown[][], rides?: unknown[][]): unknown[][] {
  return answer(RCT.CAMPAIGNS, parks, rides);
}

/**
 * For each park, the entrance fee in dollars that earns the most at the gate, campaigns aside. Of equal fees, the lowest. #N/A where entry cannot be charged for.
 * @customfunction RCT.BESTFEE RCT.BESTFEE
 * @param parks A labelled table of parks, as for RCT.PARK. Each needs guest cash, in dollars.
 * @param [rides] A labelled table of rides, which gives the capacity and the fee limit. Default: none, so each park's own capacity and fee limit count, or else no limit.
 */
export function rctBestFee(parks: unknown[][], rides?: unknown[][]): unknown[][] {
  return answer(RCT.BESTFEE, parks, rides);
}

/**
 * A table of each park's expected guests month by month, with the 5% and 95% quantiles. The park stays as it is, but for the actions and for awards and campaigns that run out.
 * @customfunction RCT.FORECAST RCT.FORECAST
 * @param parks A labelled table of parks, as for RCT.PARK. Without a stay, guests stay 9 months, with a spread of 2. At most 65,535 guests and 4 awards.
 * @param [rides] A labelled table of rides, which gives the capacity and the fee limit. Default: none, so each park's own capacity and fee limit count, or else no limit.
 * @param [months] Months to look ahead, up to 400; a game year has 8, and a week is 0.25. Parks × months is at most 4,000. Default (also for 0 or blank): 8.
 * @param [actions] A labelled table of what you will do: week, action (build, build long, campaign, fee, rating, hire, path or wait), what, amount, park. The result of RCT.PLAN is one. Default: none.
 * @param [target] Guests to reach by then. With one, each park also follows its cheapest plan, as RCT.PLAN gives it, or its best if none is enough. Default 0: no plan.
 * @param [confidence] The chance that this plan must reach, below 100%. Default (also for 0 or blank): 80%.
 * @param [mostOfType] The most rides of one type that it may build. Default (also for 0 or blank): 3.
 */
export function rctForecast(
  parks: unknown[][],
  rides?: unknown[][],
  months?: unknown[][],
  actions?: unknown[][],
  target?: unknown[][],
  confidence?: unknown[][],
  mostOfType?: unknown[][],
): unknown[][] {
  return answer(RCT.FORECAST, parks, rides, months, actions, target, confidence, mostOfType);
}

/**
 * For each park, the chance of having at least the target number of guests after so many months. It is 0 if the rating is then below min rating.
 * @customfunction RCT.GOALPROB RCT.GOALPROB
 * @param parks A labelled table of parks, as for RCT.PARK. Without a stay, guests stay 9 months, with a spread of 2. At most 65,535 guests and 4 awards.
 * @param rides A labelled table of rides, which gives the capacity and the fee limit. Give 0 or a blank cell for none.
 * @param target The number of guests to reach, from 0.
 * @param months Months until the deadline, from 0 to 400; a game year has 8, and a week is 0.25. Parks × months is at most 4,000.
 * @param [actions] A labelled table of what you will do: week, action (build, build long, campaign, fee, rating, hire, path or wait), what, amount, park. The result of RCT.PLAN is one. Default: none.
 */
export function rctGoalProbability(
  parks: unknown[][],
  rides: unknown[][],
  target: unknown[][],
  months: unknown[][],
  actions?: unknown[][],
): unknown[][] {
  return answer(RCT.GOALPROB, parks, rides, target, months, actions);
}

/**
 * The cheapest way to reach a guest target: a table of whom to hire and what to build, advertise and charge, week by week, with its cost. A tracked ride's price is only the game's "from" price.
 * @customfunction RCT.PLAN RCT.PLAN
 * @param park A labelled table of one park, as for RCT.PARK. Its min rating, pricing, no marketing, buildable, handymen, mechanics and path tiles say what the plan must and may do.
 * @param rides A labelled table of rides, which gives the capacity and the fee limit. Give 0 or a blank cell for none.
 * @param target The number of guests to reach, from 0.
 * @param months Months until the deadline, from 0 to 400; a game year has 8, and a week is 0.25.
 * @param [confidence] The chance that the plan must reach, below 100%. Default (also for 0 or blank): 80%.
 * @param [mostOfType] The most rides of one type to build. Default (also for 0 or blank): 3.
 * @param [actions] A labelled table of what is decided already, as for RCT.FORECAST. It costs nothing, and stands in the plan too. Default: none.
 * @param [checked] TRUE to price the decided steps too, leave out running campaigns, and add a Problem column for any step that the game would not offer. Default FALSE.
 */
export function rctPlan(
  park: unknown[][],
  rides: unknown[][],
  target: unknown[][],
  months: unknown[][],
  confidence?: unknown[][],
  mostOfType?: unknown[][],
  actions?: unknown[][],
  checked?: unknown[][],
): unknown[][] {
  return answer(RCT.PLAN, park, rides, target, months, confidence, mostOfType, actions, checked);
}

/**
 * A table of each rated ride's highest price and good value price, now and from each later month in which age changes them, with its price now and the room to raise it.
 * @customfunction RCT.PRICES RCT.PRICES
 * @param rides A labelled table of rides, as for RCT.RIDES. It needs excitement, intensity, nausea and age, or value.
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 * @param [months] Months to look ahead; a game year has 8. Default (also for 0 or blank): 32.
 * @param [paidEntry] TRUE if guests paid to enter the park, so that Room is up to the lower highest price. Default FALSE.
 */
export function rctPrices(
  rides: unknown[][],
  rules?: unknown[][],
  months?: unknown[][],
  paidEntry?: unknown[][],
): unknown[][] {
  return answer(RCT.PRICES, rides, rules, months, paidEntry);
}

/**
 * A table of every ride type, with its Korean name, category and bonus, and whether it can earn the difficult bonus.
 * @customfunction RCT.RIDETYPES RCT.RIDETYPES
 * @param [rules] "guide" (default), "classic" (closest to the original game) or "openrct2".
 */
export function rctRideTypes(rules?: unknown[][]): unknown[][] {
  return answer(RCT.RIDETYPES, rules);
}
