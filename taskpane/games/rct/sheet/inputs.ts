import type { Argument, FilledForm, FormField, FormTable, Inputs, Live, Reference, Section } from "../../../contract";
import { distinct } from "../../../forms/names";
import { recordsIn, withRecords } from "../../../state/inputs";
import { cellAt, fx, inputOf } from "../../../workbook/references";
import { tableSection } from "../../../workbook/sections";
import { PARK, PARKS_TABLE, RIDE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "../fields";
import { planNames, withPlansChanged } from "../ownership";
import { withDefaults } from "../situation";

/** The lines of the parks table that are typed on the first sheet. */
const MAIN = [PARK.rating.key, PARK.guests.key, PARK.fee.key];

/** An emptied cell, or a 0, stands for the setting's default, as it does in the pane. */
export const orDefault = (setting: FormField & { field: { default: number } }): Live =>
  fx`IF(${inputOf(setting)}=0,${setting.field.default},${inputOf(setting)})`;

export const MONTHS = orDefault(SETTINGS.months);
export const TARGET = inputOf(SETTINGS.target);

/** A plan's name. It moves with the plan when another is inserted, so a plan's figures are looked up by it. */
export const nameOfPlan = (plan: number): Reference => cellAt(PARKS_TABLE.key, 0, plan + 1);

/** What the formulas are given, besides the settings' own cells. */
export function argumentsOf(form: FilledForm): Record<"parks" | "rides" | "steps" | "months", Argument> {
  return {
    parks: { section: PARKS_TABLE.key },
    rides: form.typed(RIDES_TABLE).length > 0 ? { section: RIDES_TABLE.key } : null,
    steps: { section: STEPS_TABLE.key },
    months: { live: MONTHS, value: form.setting(SETTINGS.months) },
  };
}

/** The form's tables, to be edited in the sheet. */
export function inputSections(form: FilledForm): Record<"main" | "parks" | "rides" | "steps", Section> {
  const { language, say } = form;
  const [inputs, plans] = [speltOut(form), form.typed(PARKS_TABLE).length];
  const owner = plans > 1 ? [RIDE.park.key] : [];
  const table = (of: FormTable, keys: string[]): Section =>
    tableSection(of, recordsIn(inputs, of.key), language, { keys });
  const parks = table(PARKS_TABLE, [...MAIN, PARK.stay.key, PARK.rules.key]);
  const parksNote = say("The black figures are typed on the first sheet.", "검은 값은 첫 시트에서 입력합니다.");
  const ridesNote = say(
    "Where a ride has a value, its ratings and age do not change that. Clear the value to have it worked out.",
    "기구값이 적힌 놀이기구는 평가와 나이를 바꿔도 기구값이 그대로입니다. 지우면 새로 계산합니다.",
  );
  return {
    main: takeMainLines(parks, plans),
    parks: { ...parks, heading: undefined, note: parksNote },
    rides: { ...table(RIDES_TABLE, owner), heading: undefined, note: ridesNote },
    steps: table(STEPS_TABLE, ["week", "what", "amount", ...owner]),
  };
}

/** With what the pane assumes filled in, and each plan under a name that no formula can take for another's. */
function speltOut({ inputs, language }: FilledForm): Inputs {
  const given = planNames(inputs, language);
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const names = distinct(given.map((name) => given.find((other) => keyOf(other) === keyOf(name))!));
  const completed = withDefaults(inputs);
  const plans = recordsIn(completed, PARKS_TABLE.key).map((plan, place) => ({ ...plan, name: names[place]! }));
  return withPlansChanged(inputs, withRecords(completed, PARKS_TABLE.key, plans), language);
}

/** Moves the inputs of the main lines into a section of their own, and leaves formulas that repeat them. */
function takeMainLines({ cells: lines = [] }: Section, plans: number): Section {
  const id = "main inputs";
  const [corner, ...names] = lines[0]!.slice(0, plans + 1);
  const moved = MAIN.map((key, row) => {
    const line = lines.find(([label]) => label?.key === key)!;
    const inputs = line.slice(0, plans + 1);
    for (let column = 1; column <= plans; column++) {
      const input = cellAt(id, row + 1, column);
      line[column] = { ...line[column], style: "result", align: "center", formulaOf: fx`IF(${input}="","",${input})` };
    }
    return inputs;
  });
  return { id, cells: [[corner!, ...names.map((name, plan) => ({ ...name, repeats: nameOfPlan(plan) }))], ...moved] };
}
