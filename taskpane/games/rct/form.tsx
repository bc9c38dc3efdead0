import type { ReactElement } from "react";
import { FieldRow, FieldRows, type RecordProps } from "../../forms/field-row";
import { Fold, summaryOf } from "../../forms/fold";
import { RecordPicker } from "../../forms/record-picker";
import { faultyField } from "../../forms/faults";
import { useLanguage } from "../../language";
import { recordsIn, withChanges, withoutBlanks } from "../../state/inputs";
import type { FormProps } from "../game";
import { PARK, PARKS_TABLE, RIDES_TABLE } from "./fields";
import { OpenSave } from "./open-save";
import { RidesForm } from "./rides-form";

const PARK_BASICS = [PARK.rating, PARK.guests, PARK.fee, PARK.guestCash];
const AWARD_FIELDS = [PARK.award, PARK.goodAwards, PARK.badAwards];
const CAMPAIGN_FIELDS = [PARK.campaign, PARK.campaignWeeks, PARK.ridePrice];
const SCENARIO_FIELDS = [PARK.name, PARK.difficult, PARK.rules, PARK.heading];
/** For these a label's absence differs from 0. */
const LIMIT_FIELDS = [PARK.capacity, PARK.feeLimit];

/** The plan that the form shows, and the way to change it. */
export function planProps({ inputs, edit }: FormProps): RecordProps {
  return {
    record: recordsIn(inputs, "parks")[inputs.selected] ?? {},
    onChange: (changes) => edit((current) => withChanges(current, "parks", inputs.selected, changes)),
  };
}

export function RollerCoasterForm(form: FormProps): ReactElement {
  const { say } = useLanguage();
  const plan = planProps(form);
  const rides = recordsIn(form.inputs, "rides");

  return (
    <>
      <OpenSave {...form} />
      <RecordPicker {...form} table={PARKS_TABLE} fresh={plan.record} />
      <FieldRows fields={PARK_BASICS} {...plan} />
      <Fold
        title={say("Rides, shops and facilities", "놀이기구, 상점, 시설")}
        count={rides.length}
        isFaulty={rides.some((ride) => faultyField(RIDES_TABLE, ride))}
        open
      >
        <RidesForm {...form} />
      </Fold>
      <Fold title={say("Awards", "상")} {...summaryOf(AWARD_FIELDS, plan.record)}>
        <FieldRows fields={AWARD_FIELDS} {...plan} />
      </Fold>
      <Fold title={say("Campaigns", "마케팅")} {...summaryOf(CAMPAIGN_FIELDS, plan.record)}>
        <FieldRows fields={CAMPAIGN_FIELDS} {...plan} />
      </Fold>
      <Fold
        title={say("Name, scenario and rules", "이름, 시나리오, 규칙")}
        {...summaryOf([...SCENARIO_FIELDS, ...LIMIT_FIELDS], plan.record)}
      >
        <FieldRows fields={SCENARIO_FIELDS} {...plan} />
        {LIMIT_FIELDS.map((limit) => (
          <FieldRow
            key={limit.key}
            form={limit}
            record={plan.record}
            inherited={
              rides.length > 0 ? say("auto", "자동") : limit.key in plan.record ? "0" : say("no limit", "무제한")
            }
            onChange={(changes) => plan.onChange(withoutBlanks(changes))}
          />
        ))}
      </Fold>
    </>
  );
}
