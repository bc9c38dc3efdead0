import { CAMPAIGNS } from "../../../src/rct/rules/data/campaigns";
import { isOffered } from "../../../src/rct/rules/offers";
import type { Park } from "../../../src/rct/rules/park";
import type { Inputs } from "../../contract/inputs";
import { recordsIn } from "../../state/inputs";
import { PARK, PARKS_TABLE } from "./fields";

/** Not after an empty start. A formula takes a blank rating for 0, but a park that nobody has described has no answers. */
export function hasPark(inputs: Inputs): boolean {
  return PARK.rating.key in (recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {});
}

export function chargesRides({ pricing }: Park): boolean {
  return pricing === "both" || pricing === "rides";
}

export function offersCampaigns(plan: Park): boolean {
  return CAMPAIGNS.some((campaign) => isOffered(plan, campaign));
}
