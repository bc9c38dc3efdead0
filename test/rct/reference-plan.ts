// The manual's rules for a plan, written out plainly, apart from the planner. A step is { week, action, what, amount }.
import * as RCT from "../../src/rct/formulas";
import { rowsOf, value } from "../support/formulas";
import { CAMPAIGN_NAMES, campaignDraws, tableOf } from "./reference";

/** The game's prices in dollars: of a ride, of a week of a campaign, and of a month of wages. */
const PRICES = {
  "Space Rings": 288,
  "Ferris Wheel": 450,
  "Drink Stall": 250,
  Toilets: 225,
  "Free entry": 50,
  "Free ride": 50,
  "Half-price entry": 50,
  "Free food": 50,
  "Park advert": 350,
  "Ride advert": 200,
  handyman: 50,
  mechanic: 80,
};
export const TYPES = Object.keys(PRICES).slice(0, 4);
const STALLS = ["Food Stall", "Drink Stall", "Toilets"];

export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
const amountOf = (steps, isMeant) => sum(steps.filter(isMeant).map(({ amount }) => amount));
const known = (count) => (typeof count === "number" ? count : Infinity);
export const ridesTable = (rides) => (rides ? tableOf(...rides) : 0);

/** How many of the types that pass `isMeant` are open, with those that the steps have built by that week. */
function openCount({ rides }, steps, isMeant, week = 0) {
  const own = (rides ?? []).filter(({ type, status }) => status === "open" && isMeant(type)).length;
  return own + amountOf(steps, (step) => step.action === "build" && step.week <= week && isMeant(step.what));
}
const isRide = (type) => !STALLS.includes(type);
const hasPricedRides = ({ rides }) => rides?.some((ride) => ride.status === "open" && ride.excitement && ride.price);

/** What is paid out for a step. */
export function priceOf({ park, weeks }, { action, what, amount }) {
  if (action === "hire") return park.pricing === "none" ? 0 : (amount * PRICES[what] * weeks) / 4;
  if (action === "path") return park.pricing === "none" ? 0 : amount * 12;
  return amount * (PRICES[what] ?? 0);
}

/** What the steps leave the park short of, for its target. */
export function upkeepMissing(job, steps) {
  const { park, rides, target } = job;
  const added = (what) => amountOf(steps, (step) => step.week === 0 && (step.what || step.action) === what);
  const short = (action, what, wanted, has) => ({ week: 0, action, what, amount: Math.ceil(wanted) - has });
  const tiles = park["path tiles"];
  return [
    short("hire", "handyman", target / 100, known(park.handymen) + added("handyman")),
    short("hire", "mechanic", openCount(job, steps, isRide) / 4, known(park.mechanics) + added("mechanic")),
    short("path", "", tiles > 0 && target > 6 * tiles ? target / 4 : 0, tiles + added("path")),
    ...STALLS.filter((stall) => rides && park.buildable.includes(stall)).map((stall) =>
      short(
        "build",
        stall,
        target / 500,
        openCount(job, steps, (type) => type === stall),
      ),
    ),
  ].filter(({ amount }) => amount > 0);
}

/** Why the game, or the manual, would not let a plan take this step. */
export function faultsOf(job, steps, step) {
  const { park, rides } = job;
  const { week, action, what, amount } = step;
  const chargesEntry = ["both", "entry"].includes(park.pricing);
  if (action === "build") return park.buildable.includes(what) ? [] : ["not researched"];
  if (action === "fee") {
    return [
      !chargesEntry && "no fee can be charged",
      park.fee === 0 && hasPricedRides(job) && "a fee added to priced rides",
      park.rules === "classic" && amount > 100 && "over $100",
    ].filter(Boolean);
  }
  if (action !== "campaign") return [];
  const fee = steps.find((other) => other.action === "fee")?.amount ?? park.fee;
  const lacks = (isMeant) => rides && openCount(job, steps, isMeant, week) === 0;
  const others = steps.filter((other) => other !== step && other.what === what);
  return [
    (park.pricing === "none" || park["no marketing"]) && "no campaigns",
    what.endsWith("entry") && !chargesEntry && "no entry vouchers",
    what.endsWith("entry") && fee > 0 && fee < (what === "Free entry" ? 4 : 6) && "a voucher under its floor",
    what === "Free ride" && park.pricing === "entry" && "no ride vouchers",
    what === "Free food" && lacks((type) => /Stall/.test(type)) && "no stall",
    ["Free ride", "Ride advert"].includes(what) && lacks(isRide) && "no ride",
    amount < 2 && "too short",
    park.campaign?.includes(what) && week < park["campaign weeks"] && "still running",
    others.some((other) => other.week <= week && other.week + other.amount >= week) && "not one row",
  ].filter(Boolean);
}

export function chanceWith({ park, rides, target, weeks }, steps) {
  const actions = steps.length > 0 ? tableOf(...steps) : null;
  return value(RCT.GOALPROB, tableOf(park), ridesTable(rides), target, weeks / 4, actions);
}

/** What is paid out, and what the campaigns' guests pay less than today's fee. */
function leastCostOf(job, steps) {
  const fee = steps.find(({ action }) => action === "fee")?.amount ?? job.park.fee;
  const losses = steps.map(({ week, action, what, amount }) => {
    if (action !== "campaign") return 0;
    const [{ chance, pays }] = campaignDraws({ ...job.park, fee, campaign: [what] });
    return 4_096 * chance * Math.min(amount, job.weeks - week) * Math.max(0, Math.min(job.park.fee, fee) - pays);
  });
  return sum(losses) + sum(steps.map((step) => priceOf(job, step)));
}

/** With all the gate money given up. Under a lower fee, that takes every guest who arrives. */
export function trueCostOf(job, steps) {
  const { park, rides, weeks } = job;
  const cut = park.fee - (steps.find(({ action }) => action === "fee")?.amount ?? park.fee);
  if (cut <= 0) return leastCostOf(job, steps);
  const after = (week) => rowsOf(RCT.FORECAST, tableOf(park), ridesTable(rides), week / 4, tableOf(...steps)).at(-1);
  const counts = [park.guests, ...Array.from({ length: weeks }, (_, week) => after(week + 1).Expected)];
  const leaving = park.stay === "never" ? 0 : 1 / (4 * park.stay);
  const arrivals = counts.slice(1).map((count, week) => count - counts[week] + (leaving * (count + counts[week])) / 2);
  return leastCostOf(job, steps) + cut * sum(arrivals);
}

/** Whether any choice of builds, fee and runs up to the deadline meets the goal for less than `budget`. */
export function hasCheaperPlan(job, fees, budget) {
  const { park, weeks, mostOfType } = job;
  const upTo = (most) => Array.from({ length: Math.max(0, most) }, (_, index) => index + 1);
  const runsOf = (what) =>
    upTo(weeks - 1).map((more) => ({ week: weeks - 1 - more, action: "campaign", what, amount: 1 + more }));
  const buildsOf = (what) => upTo(mostOfType).map((amount) => ({ week: 0, action: "build", what, amount }));
  const stalls = upkeepMissing(job, []).filter(({ action }) => action === "build");
  const whole = (chosen) => [...stalls, ...chosen, ...upkeepMissing(job, [...stalls, ...chosen])];
  const isOffered = (chosen, step) => faultsOf(job, whole([...chosen, step]), step).length === 0;
  const isAllowed = (chosen, step) => isOffered(chosen, step) && leastCostOf(job, whole([...chosen, step])) < budget;

  function search(chosen, [options, ...later]) {
    if (trueCostOf(job, whole(chosen)) >= budget) return false;
    if (!options) return chanceWith(job, whole(chosen)) >= 0.8;
    // Buying more never loses guests, so a branch is hopeless if it fails with all that it could still buy.
    const left = [options, ...later].flat();
    const builds = left.filter((step) => step.action === "build" && isAllowed(chosen, step));
    const affordable = left.filter((step) => leastCostOf(job, whole([...chosen, step])) < budget);
    const runs = affordable.filter((step) => step.action === "campaign" && isOffered([...chosen, ...builds], step));
    if (chanceWith(job, whole([...chosen, ...builds, ...runs])) < 0.8) return false;
    return search(chosen, later) || options.some((step) => isAllowed(chosen, step) && search([...chosen, step], later));
  }
  const choices = [...park.buildable.map(buildsOf), ...CAMPAIGN_NAMES.map(runsOf)];
  const changes = fees.map((amount) => ({ week: 0, action: "fee", amount })).filter((step) => isAllowed([], step));
  return [[], ...changes.map((step) => [step])].some((start) => search(start, choices));
}
