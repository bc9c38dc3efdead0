// Edits that keep each ride and step with its own plan.

import { CellError, isBlank, type Language, type Wording } from "../../../src/cells";
import { ownerAmong } from "../../../src/rct/formulas/owners";
import type { Action } from "../../../src/rct/formulas/scenario";
import { toDollars } from "../../../src/rct/formulas/units";
import type { Answer, FormRecord, FormTable, Inputs } from "../../contract";
import { distinct, nameOf } from "../../forms/names";
import { typedOf } from "../../forms/typed";
import { changed, type Changes, recordsIn, textOf, withRecords } from "../../state/inputs";
import { PARKS_TABLE, RIDES_TABLE, STEP, STEPS_TABLE } from "./fields";

export const OWNED_TABLES: readonly FormTable[] = [RIDES_TABLE, STEPS_TABLE];

/** Whole, and no two alike. */
export function planNames(inputs: Inputs, language: Language = "en"): string[] {
  return distinct(recordsIn(inputs, PARKS_TABLE.key).map((plan, index) => nameOf(PARKS_TABLE, plan, index, language)));
}

/** The place of the record's plan, or undefined if it is every plan's. */
export function ownerOf(inputs: Inputs, record: FormRecord): number | undefined | CellError {
  const typed = textOf(record, "park");
  if (isBlank(typed)) return undefined;
  const owner = ownerAmong(planNames(inputs), typed);
  // A plan without a name goes by another in each language.
  return owner instanceof CellError ? ownerAmong(planNames(inputs, "ko"), typed) : owner;
}

/** Whether the form lists the record under the chosen plan. One that has lost its plan is listed under all. */
export function isListed(inputs: Inputs, record: FormRecord): boolean {
  const owner = ownerOf(inputs, record);
  return typeof owner !== "number" || owner === inputs.selected;
}

export function recordsOfPlan(inputs: Inputs, { key }: FormTable, plan: number): FormRecord[] {
  return recordsIn(inputs, key).filter((record) => (ownerOf(inputs, record) ?? plan) === plan);
}

/** Adds records to the chosen plan, or to all. */
export function withOwn(inputs: Inputs, { key }: FormTable, records: readonly FormRecord[], isForAll = false): Inputs {
  const added = isForAll ? records : records.map((record) => givenTo(planNames(inputs), inputs.selected, record));
  return withRecords(inputs, key, [...recordsIn(inputs, key), ...added]);
}

/** Changes the records at `places`, or without `changes` removes them. Unless that is for all, other plans keep theirs. */
export function withOwnChanged(
  inputs: Inputs,
  { key }: FormTable,
  places: readonly number[],
  changes: Changes | undefined,
  isForAll = false,
): Inputs {
  const names = planNames(inputs);
  const otherPlans = [...names.keys()].filter((plan) => plan !== inputs.selected);
  const records = recordsIn(inputs, key).flatMap((record, place) => {
    if (!places.includes(place)) return [record];
    const isSplit = !isForAll && ownerOf(inputs, record) === undefined;
    const own = isSplit ? givenTo(names, inputs.selected, record) : record;
    const others = isSplit ? otherPlans.map((plan) => givenTo(names, plan, record)) : [];
    return changes ? [changed(own, changes), ...others] : others;
  });
  return withRecords(inputs, key, records);
}

/** `after` has renamed a plan, copied the chosen one or removed it. Its rides and steps follow. */
export function withPlansChanged(before: Inputs, after: Inputs, language: Language = "en"): Inputs {
  const [names, { selected }] = [planNames(after, language), before];
  const growth = names.length - recordsIn(before, PARKS_TABLE.key).length;
  function heirsOf(plan: number): number[] {
    if (growth < 0) return plan === selected ? [] : [plan - Number(plan > selected)];
    return growth > 0 && plan === selected ? [plan, names.length - 1] : [plan];
  }
  return OWNED_TABLES.filter(({ key }) => key in after.tables).reduce((inputs, { key }) => {
    const records = recordsIn(after, key).flatMap((record): FormRecord[] => {
      const owner = ownerOf(before, record);
      return typeof owner === "number" ? heirsOf(owner).map((heir) => givenTo(names, heir, record)) : [record];
    });
    return withRecords(inputs, key, records);
  }, after);
}

/** The table that has outgrown the form, if one has. */
export function overfullTable(inputs: Inputs): FormTable | undefined {
  return [PARKS_TABLE, ...OWNED_TABLES].find(({ key, most }) => recordsIn(inputs, key).length > most);
}

/** A button that leads to these inputs, unless the form has no room for them. */
export function offerOf(label: string, done: Wording, inputs: Inputs): NonNullable<Answer["actions"]> {
  return overfullTable(inputs) ? [] : [{ label, done, inputs }];
}

export function recordOfStep({ week, kind, what, amount }: Action): FormRecord {
  const typed = { week: String(week), action: typedOf(STEP.action.field, kind) };
  return changed(typed, { what: what?.name.en, amount: String(kind === "fee" ? toDollars(amount) : amount) });
}

function givenTo(names: readonly string[], plan: number, record: FormRecord): FormRecord {
  return changed(record, { park: names.length > 1 ? names[plan] : undefined });
}
