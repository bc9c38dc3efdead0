import { CellError } from "../../../../src/cells";
import { chargesEntry, chargesRides, offeredCampaigns, type Park } from "../../../../src/rct/formulas/scenario";
import type { Inputs, View } from "../../../contract";
import { readRecord } from "../../../forms/filled-form";
import { recordsIn } from "../../../state/inputs";
import { PARKS_TABLE, SETTINGS } from "../fields";
import { isFilled } from "../ratings";
import { hasPark, situationOf } from "../situation";
import { advice, adviceWithForecast } from "./advice";
import { budget } from "./budget";
import { COMPARED_TITLE, plansCompared } from "./compared";
import { income, INCOME_TITLE } from "./income";
import { planOfSteps } from "./plan";
import { ridePrices } from "./prices";
import { RATING_TITLE, ratingCheck } from "./rating";
import { campaigns, CAMPAIGNS_TITLE, THRESHOLD_TITLE, thresholdSteps } from "./sources";

const hasTarget = (inputs: Inputs): boolean => hasPark(inputs) && isFilled(inputs.settings, SETTINGS.target);

/** For a view whose answer only some scenarios let the player act on. */
function onlyIf(isAllowed: (plan: Park) => boolean): (inputs: Inputs) => boolean {
  return (inputs) => {
    const plan = readRecord(PARKS_TABLE, recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
    return hasPark(inputs) && (plan instanceof CellError || isAllowed(plan));
  };
}

/** A view of the chosen plan alone. */
function ofPlan({ answer, when = hasPark, ...view }: View): View {
  return { ...view, when, answer: (form) => ({ ...answer(form), subject: situationOf(form).plan.name }) };
}

export const VIEWS: View[] = [
  ofPlan({
    id: "plan",
    title: { en: "Do this now", ko: "지금 할 일" },
    isLead: true,
    isSlow: true,
    answer: (form) => (hasTarget(form.inputs) ? planOfSteps(form) : adviceWithForecast(form)),
  }),
  ofPlan({
    id: "budget",
    title: { en: "Can I afford it?", ko: "비용을 감당할 수 있을까?" },
    isLead: true,
    isSlow: true,
    when: onlyIf(({ pricing }) => pricing !== "none"),
    answer: budget,
  }),
  ofPlan({ id: "rating", title: RATING_TITLE, isLead: true, answer: ratingCheck }),
  ofPlan({
    id: "prices",
    title: { en: "Ride prices", ko: "놀이기구 탑승료" },
    isLead: true,
    when: onlyIf(chargesRides),
    answer: ridePrices,
  }),
  {
    id: "forecast",
    title: COMPARED_TITLE,
    when: (inputs) => hasPark(inputs) && recordsIn(inputs, PARKS_TABLE.key).length > 1,
    answer: plansCompared,
  },
  ofPlan({ id: "steps", title: THRESHOLD_TITLE, answer: thresholdSteps }),
  ofPlan({
    id: "advice",
    title: { en: "Other ways to get guests", ko: "손님을 늘리는 다른 방법" },
    isSlow: true,
    when: hasTarget,
    answer: advice,
  }),

  ofPlan({ id: "income", title: INCOME_TITLE, when: onlyIf(chargesEntry), answer: income }),
  ofPlan({
    id: "campaigns",
    title: CAMPAIGNS_TITLE,
    when: onlyIf((plan) => offeredCampaigns(plan).length > 0),
    answer: campaigns,
  }),
];
