import { Switch } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { showNumber } from "../../../../src/cells";
import type { FormField, FormProps, FormTable, Inputs } from "../../../contract";
import { faultyField } from "../../../forms/faults";
import { FieldRow, FieldRows, type RecordProps } from "../../../forms/field-row";
import { Fold, summaryOf } from "../../../forms/fold";
import { RecordPicker } from "../../../forms/record-picker";
import { cellOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { recordsIn, textOf, withChanges, withoutBlanks, withSettings } from "../../../state/inputs";
import { TODAY } from "../dates";
import { assumedFor } from "../defaults";
import { PARK, PARKS_TABLE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "../fields";
import { AwardsForm, awardsHeld, BuildableForm } from "./list-forms";
import { isListed, overfullTable, withPlansChanged } from "../ownership";
import { isFilled } from "../ratings";
import { RidesForm } from "./rides-form";
import { StepsForm } from "./steps-form";

const BASICS = [PARK.rating, PARK.guests, PARK.fee, PARK.guestCash, PARK.cash, PARK.stay, PARK.staySpread];
const UPKEEP = [
  PARK.handymen,
  PARK.mechanics,
  PARK.pathTiles,
  PARK.happyGuests,
  PARK.lostGuests,
  PARK.litter,
  PARK.casualtyPenalty,
];
const COUNTED_AWARDS = [PARK.goodAwards, PARK.badAwards];
const CAMPAIGNS = [PARK.campaign, PARK.campaignWeeks];
const SCENARIO = [PARK.pricing, PARK.noMarketing, PARK.difficult, PARK.harderRating, PARK.heading];
const LIMITS: FormField[] = [PARK.capacity, PARK.feeLimit];
const PLANNING = [SETTINGS.confidence, SETTINGS.mostOfType];

/** The plan that the form shows, and the way to change it. */
export function planProps({ inputs, edit }: FormProps): RecordProps {
  return {
    record: recordsIn(inputs, PARKS_TABLE.key)[inputs.selected] ?? {},
    onChange: (changes) => edit((current) => withChanges(current, PARKS_TABLE.key, inputs.selected, changes)),
  };
}

export function RollerCoasterForm(given: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const [isForAll, setIsForAll] = useState(false);
  const form = withinLimits(given);
  const { inputs } = form;
  const plans = withChange(form, withPlansChanged);
  const plan = planProps(form);
  const settings: RecordProps = {
    record: inputs.settings,
    onChange: (changes) => form.edit((current) => withSettings(current, changes)),
  };
  const assumed = assumedFor(inputs, inputs.selected);
  const hasOthers = recordsIn(inputs, PARKS_TABLE.key).length > 1;
  const owned = { ...form, isForAll: isForAll && hasOthers };

  /** What a blank box stands for. One that was read from a table's blank cell has its key, and is 0 as that cell is. */
  function blankOf(box: FormField): string {
    if (!(box.key in assumed)) return LIMITS.includes(box) ? say("auto", "자동") : "0";
    return box.key in plan.record ? "0" : String(cellOf(box.field, textOf(assumed, box.key), language));
  }
  const assumedRow = (box: FormField): ReactElement => (
    <FieldRow
      key={box.key}
      form={box}
      record={plan.record}
      inherited={blankOf(box)}
      onChange={(changes) => plan.onChange(withoutBlanks(changes))}
    />
  );
  function summaryOfList(table: FormTable): { count: number; isFaulty: boolean } {
    const records = recordsIn(inputs, table.key).filter((record) => isListed(inputs, record));
    return { count: records.length, isFaulty: records.some((record) => faultyField(table, record)) };
  }

  return (
    <>
      <RecordPicker {...plans} table={PARKS_TABLE} fresh={plan.record} />
      {hasOthers && <FieldRow form={PARK.name} {...planProps(plans)} />}
      <Fold title={say("Objective", "목표")} {...summaryOf([SETTINGS.target, SETTINGS.months], inputs.settings)} open>
        <FieldRows fields={[SETTINGS.target, SETTINGS.months]} {...settings} />
        {assumedRow(PARK.minRating)}
      </Fold>
      {hasOthers && (
        <Switch
          label={say("Change steps and rides in all plans at once", "단계와 놀이기구를 모든 계획에서 함께 바꾸기")}
          checked={isForAll}
          onChange={(_, { checked }) => setIsForAll(checked)}
        />
      )}
      <Fold title={STEPS_TABLE.title[language]} {...summaryOfList(STEPS_TABLE)} open>
        <StepsForm {...owned} />
      </Fold>
      <Fold title={say("The park now", "현재의 공원")} {...summaryOf(BASICS, plan.record)} open>
        <FieldRows fields={BASICS} {...plan} />
      </Fold>
      <Fold title={say("Rides, shops and facilities", "놀이기구, 상점, 시설")} {...summaryOfList(RIDES_TABLE)} open>
        <RidesForm {...owned} needsRatings={isFilled(plan.record, PARK.fee) && !isFilled(plan.record, PARK.feeLimit)} />
      </Fold>
      <Fold title={say("Staff, paths and the rating", "직원, 보도, 공원 등급")} {...summaryOf(UPKEEP, plan.record)}>
        <FieldRows fields={UPKEEP} {...plan} />
      </Fold>
      <Fold
        title={say("What a plan may do", "계획의 조건")}
        {...summaryOf([...PLANNING, PARK.buildable], { ...inputs.settings, ...plan.record })}
        items={summaryOf(PLANNING, inputs.settings).items}
      >
        <FieldRows fields={PLANNING} {...settings} />
        <BuildableForm {...plan} />
      </Fold>
      <Fold
        title={say("Awards", "상")}
        {...summaryOf([PARK.award, PARK.awardMonths, ...COUNTED_AWARDS], plan.record)}
        {...awardsHeld(plan.record)}
      >
        <AwardsForm {...plan} />
        <FieldRows fields={COUNTED_AWARDS} {...plan} />
      </Fold>
      <Fold title={say("Campaigns", "마케팅")} {...summaryOf([...CAMPAIGNS, PARK.ridePrice], plan.record)}>
        <FieldRows fields={CAMPAIGNS} {...plan} />
        {assumedRow(PARK.ridePrice)}
      </Fold>
      <Fold title={say("Name and scenario", "이름과 시나리오")} {...summaryOf([...SCENARIO, ...LIMITS], plan.record)}>
        {!hasOthers && <FieldRow form={PARK.name} {...planProps(plans)} />}
        <FieldRows fields={SCENARIO} {...plan} />
        {LIMITS.map(assumedRow)}
      </Fold>
      <Fold title={say("Date in the game", "게임의 날짜")} {...summaryOf(Object.values(TODAY), inputs.settings)}>
        <FieldRows fields={Object.values(TODAY)} {...settings} />
      </Fold>
    </>
  );
}

/** The same form, with `then` applied to each edit. */
function withChange(form: FormProps, then: (before: Inputs, after: Inputs) => Inputs): FormProps {
  return {
    ...form,
    edit: (change) => form.edit((before) => then(before, change(before))),
    replace: (change, notice) => form.replace((before) => then(before, change(before)), notice),
  };
}

/** Refuses an edit that would give a table more records than can be stored, as copying a plan may. */
function withinLimits(form: FormProps): FormProps {
  function fits(change: (inputs: Inputs) => Inputs): boolean {
    const table = overfullTable(change(form.inputs));
    if (!table) return true;
    const [{ en, ko }, most] = [table.title, showNumber(table.most)];
    const text = {
      en: `"${en}" can hold ${most} in all the plans together. Remove some, or remove a plan.`,
      ko: `"${ko}"에는 모든 계획을 합쳐 ${most}개까지 넣을 수 있습니다. 일부를 지우거나 계획을 줄이세요.`,
    };
    form.notify({ intent: "error", text });
    return false;
  }
  return {
    ...form,
    edit: (change) => fits(change) && form.edit(change),
    replace: (change, notice) => fits(change) && form.replace(change, notice),
  };
}
