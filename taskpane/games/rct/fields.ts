import * as FIELDS from "../../../src/rct/fields";
import { ACTION_READER, type ParkAction } from "../../../src/rct/formulas/actions-table";
import { PARK_READER } from "../../../src/rct/formulas/parks-table";
import { RIDE_READER } from "../../../src/rct/formulas/rides-table";
import type { Park, Ride } from "../../../src/rct/formulas/scenario";
import type { FormField, FormRecord, FormTable } from "../../contract";
import { cellOf, formFields } from "../../forms/typed";
import { textOf } from "../../state/inputs";

export const PARKS_TABLE: FormTable<Park> = {
  key: "parks",
  reader: PARK_READER,
  title: { en: "Plans", ko: "계획" },
  noun: { en: "Plan", ko: "계획" },
  least: 1,
  most: 10,
  labelsRun: "down",
};

/** OpenRCT2 allows 1,000 rides, and plans may have their own besides. */
export const RIDES_TABLE: FormTable<Ride> = {
  key: "rides",
  reader: RIDE_READER,
  title: { en: "Rides", ko: "놀이기구" },
  noun: { en: "Ride", ko: "놀이기구" },
  namedBy: "type",
  least: 0,
  most: 2_000,
  labelsRun: "across",
};

export const STEPS_TABLE: FormTable<ParkAction> = {
  key: "actions",
  reader: ACTION_READER,
  title: { en: "Your steps", ko: "내 단계" },
  noun: { en: "Step", ko: "단계" },
  least: 0,
  most: 1_000,
  labelsRun: "across",
};

export const PARK = formFields(FIELDS.PARK_FIELDS, PARKS_TABLE);
export const RIDE = formFields(FIELDS.RIDE_FIELDS, RIDES_TABLE);
export const STEP = formFields(FIELDS.ACTION_FIELDS, STEPS_TABLE);
export const SETTINGS = formFields({
  target: FIELDS.TARGET,
  months: FIELDS.HORIZON,
  confidence: FIELDS.CONFIDENCE,
  mostOfType: FIELDS.MOST_OF_TYPE,
});

/** A ride's value is computed only from all of these. */
export const APPRAISAL = [RIDE.excitement, RIDE.intensity, RIDE.nausea, RIDE.age];

/** Neither blank nor 0. */
export function isFilled(record: FormRecord, { key, field }: FormField): boolean {
  return Boolean(cellOf(field, textOf(record, key)));
}
