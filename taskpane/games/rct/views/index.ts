import { chargesEntry, chargesRides, offeredCampaigns, type Park } from "../../../../src/rct/formulas/scenario";
import type { Answer, Inputs, View } from "../../../contract";
import { recordsIn } from "../../../state/inputs";
import { isFilled, PARKS_TABLE, SETTINGS } from "../fields";
import { chosenPlan, hasPark, type Situation, situationOf } from "../situation";
import { campaigns, income, thresholdSteps, TITLES } from "./arrivals";
import { budget } from "./budget";
import { COMPARED_TITLE, plansCompared } from "./forecast";
import { advice, doThisNow } from "./plan";
import { ridePrices } from "./prices";
import { RATING_TITLE, ratingCheck } from "./rating";

const hasTarget = (inputs: Inputs): boolean => hasPark(inputs) && isFilled(inputs.settings, SETTINGS.target);
const hasPlans = (inputs: Inputs): boolean => hasPark(inputs) && recordsIn(inputs, PARKS_TABLE.key).length > 1;
const hasMoney = onlyIf(({ pricing }) => pricing !== "none");
const hasCampaigns = onlyIf((plan) => offeredCampaigns(plan).length > 0);

/** For a view whose answer only some scenarios let the player act on. */
function onlyIf(isAllowed: (plan: Park) => boolean): (inputs: Inputs) => boolean {
  return (inputs) => {
    const plan = chosenPlan(inputs);
    return hasPark(inputs) && (!plan || isAllowed(plan));
  };
}

/** A view of the chosen plan alone. */
function ofPlan(id: string, title: View["title"], answer: (situation: Situation) => Answer, when = hasPark): View {
  return {
    id,
    title,
    when,
    answer: (form) => ({ ...answer(situationOf(form)), subject: situationOf(form).plan.name }),
  };
}

const SLOW_LEAD = { isLead: true, isSlow: true };

export const VIEWS: View[] = [
  { ...ofPlan("plan", { en: "Do this now", ko: "지금 할 일" }, doThisNow), ...SLOW_LEAD },
  { ...ofPlan("budget", { en: "Can I afford it?", ko: "비용을 감당할 수 있을까?" }, budget, hasMoney), ...SLOW_LEAD },
  { ...ofPlan("rating", RATING_TITLE, ratingCheck), isLead: true },
  { ...ofPlan("prices", { en: "Ride prices", ko: "놀이기구 탑승료" }, ridePrices, onlyIf(chargesRides)), isLead: true },
  { id: "forecast", title: COMPARED_TITLE, when: hasPlans, answer: plansCompared },
  ofPlan("steps", TITLES.threshold, thresholdSteps),
  {
    ...ofPlan("advice", { en: "Other ways to get guests", ko: "손님을 늘릴 다른 방법" }, advice, hasTarget),
    isSlow: true,
  },
  ofPlan("income", TITLES.income, income, onlyIf(chargesEntry)),
  ofPlan("campaigns", TITLES.campaigns, campaigns, hasCampaigns),
];
