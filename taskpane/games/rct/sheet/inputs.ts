import type {
  Argument,
  FilledForm,
  FormField,
  FormTable,
  Inputs,
  Live,
  Reference,
  Section,
  SectionCell,
} from "../../../contract";
import { distinct } from "../../../forms/names";
import { recordsIn, withRecords } from "../../../state/inputs";
import { cellAt, fx, inputOf } from "../../../workbook/references";
import { tableSection } from "../../../workbook/sections";
import { withDefaults } from "../defaults";
import { PARK, PARKS_TABLE, RIDE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "../fields";
import { planNames, withPlansChanged } from "../ownership";

/** The form's tables as sections, and what the formulas are given. */
export interface SheetInputs {
  names: string[];
  /** The few lines of the parks table that are typed on the first sheet. */
  main: Section;
  parksTable: Section;
  ridesTable: Section | false;
  stepsTable: Section;
  args: Record<"parks" | "rides" | "steps" | "months" | "target" | "confidence" | "mostOfType", Argument>;
}

const MAIN: readonly FormField[] = [PARK.rating, PARK.guests, PARK.fee];

/** An emptied cell, or a 0, stands for the setting's default, as it does in the pane. */
export const orDefault = (setting: FormField & { field: { default: number } }): Live =>
  fx`IF(${inputOf(setting)}=0,${setting.field.default},${inputOf(setting)})`;

export const MONTHS = orDefault(SETTINGS.months);

/** A plan's name. It moves with the plan when another is inserted, so a plan's figures are looked up by it. */
export const nameOfPlan = (plan: number): Reference => cellAt(PARKS_TABLE.key, 0, plan + 1);

export function sheetInputs(form: FilledForm): SheetInputs {
  const { language, say } = form;
  const { inputs, names } = speltOut(form);
  const table = (of: FormTable, keys: string[]): Section => {
    const owner = names.length > 1 && of !== PARKS_TABLE ? [RIDE.park.key] : [];
    return tableSection(of, recordsIn(inputs, of.key), language, { keys: [...keys, ...owner] });
  };
  const hasRides = recordsIn(inputs, RIDES_TABLE.key).length > 0;
  const parksTable = table(
    PARKS_TABLE,
    [...MAIN, PARK.stay, PARK.rules].map(({ key }) => key),
  );
  return {
    names,
    main: takeMainLines(parksTable.cells!, names.length),
    parksTable: {
      ...parksTable,
      heading: undefined,
      note: say("The black figures are typed on the first sheet.", "검은 값은 첫 시트에서 입력합니다."),
    },
    ridesTable: hasRides && {
      ...table(RIDES_TABLE, []),
      heading: undefined,
      note: say(
        "Where a ride has a value, its ratings and age do not change that. Clear the value to have it worked out.",
        "기구값이 적힌 놀이기구는 평가와 나이를 바꿔도 기구값이 그대로입니다. 지우면 새로 계산합니다.",
      ),
    },
    stepsTable: table(STEPS_TABLE, ["week", "what", "amount"]),
    args: {
      parks: { section: PARKS_TABLE.key },
      rides: hasRides ? { section: RIDES_TABLE.key } : null,
      steps: { section: STEPS_TABLE.key },
      months: { live: MONTHS, value: form.setting(SETTINGS.months) },
      target: inputOf(SETTINGS.target),
      confidence: inputOf(SETTINGS.confidence),
      mostOfType: inputOf(SETTINGS.mostOfType),
    },
  };
}

/** With what the pane assumes filled in, and each plan under a name that no formula can take for another's. */
function speltOut({ inputs: typed, language }: FilledForm): { inputs: Inputs; names: string[] } {
  const given = planNames(typed, language);
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const names = distinct(given.map((name) => given.find((other) => keyOf(other) === keyOf(name))!));
  const completed = withDefaults(typed);
  const plans = recordsIn(completed, PARKS_TABLE.key).map((plan, place) => ({ ...plan, name: names[place]! }));
  return { inputs: withPlansChanged(typed, withRecords(completed, PARKS_TABLE.key, plans), language), names };
}

/** Moves the inputs of the main lines into a section of their own, and leaves formulas that repeat them. */
function takeMainLines(lines: SectionCell[][], plans: number): Section {
  const id = "main inputs";
  const names = lines[0]!
    .slice(0, plans + 1)
    .map((name, column): SectionCell =>
      column === 0 ? name : { ...name, repeats: cellAt(PARKS_TABLE.key, 0, column) },
    );
  const moved = MAIN.map(({ key }, row) => {
    const line = lines.find(([label]) => label?.key === key)!;
    const inputs = line.slice(0, plans + 1);
    for (let column = 1; column <= plans; column++) {
      const input = cellAt(id, row + 1, column);
      line[column] = { ...line[column], style: "result", align: "center", formulaOf: fx`IF(${input}="","",${input})` };
    }
    return inputs;
  });
  return { id, cells: [names, ...moved] };
}
