import { Switch } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { showNumber } from "../../../../src/cells";
import type { FormField, FormProps, Inputs } from "../../../contract";
import { DropDown, type Item } from "../../../forms/choosers";
import { FieldRow, FieldRows, recordProps, settingsProps } from "../../../forms/field-row";
import { FieldsFold, Fold, summaryOf } from "../../../forms/fold";
import { RecordPicker } from "../../../forms/record-lists";
import { cellOf, typedOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { recordsIn, textOf, withoutBlanks } from "../../../state/inputs";
import { TODAY } from "../dates";
import { isFilled, PARK, PARKS_TABLE, SETTINGS } from "../fields";
import { overfullTable, withPlansChanged } from "../ownership";
import { assumedFor, hasPark } from "../situation";
import { AwardsFold, BuildableFold } from "./list-forms";
import { RidesFold, StepsFold } from "./owned-lists";

const BASICS = [PARK.rating, PARK.guests, PARK.fee, PARK.guestCash, PARK.cash, PARK.stay, PARK.staySpread];
const RATING_PARTS = [PARK.happyGuests, PARK.lostGuests, PARK.litter, PARK.casualtyPenalty];
const UPKEEP = [PARK.handymen, PARK.mechanics, PARK.pathTiles, ...RATING_PARTS];
const CAMPAIGNS = [PARK.campaign, PARK.campaignWeeks];
const SCENARIO = [PARK.pricing, PARK.noMarketing, PARK.difficult, PARK.harderRating, PARK.heading];
const LIMITS: FormField[] = [PARK.capacity, PARK.feeLimit];
const PLANNING = [SETTINGS.confidence, SETTINGS.mostOfType];

/** Each ruleset as a player knows it, by its name in a table. */
const GAMES = {
  classic: { en: "the original RCT2 or Classic", ko: "원작 롤코타 2, 클래식" },
  openrct2: { en: "OpenRCT2", ko: "OpenRCT2" },
  guide: { en: "the Korean guide", ko: "공략글" },
};

export function RollerCoasterForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const [isForAll, setIsForAll] = useState(false);
  const { inputs } = form;
  const plans = checked(form, withPlansChanged);
  const [plan, settings] = [recordProps(form, PARKS_TABLE), settingsProps(form)];
  const hasOthers = recordsIn(inputs, PARKS_TABLE.key).length > 1;
  const owned = { ...checked(form), isForAll: isForAll && hasOthers };
  const nameRow = <FieldRow form={PARK.name} {...recordProps(plans, PARKS_TABLE)} />;
  const assumed = assumedFor(inputs, inputs.selected);

  /** A box that shows what its blank stands for. One that was read from a table's blank cell is 0, as that cell is. */
  function assumedRow(box: FormField): ReactElement {
    const text = box.key in plan.record ? "0" : String(cellOf(box.field, textOf(assumed, box.key), language));
    const blank = box.key in assumed ? text : LIMITS.includes(box) ? say("auto", "자동") : "0";
    const onChange: typeof plan.onChange = (changes) => plan.onChange(withoutBlanks(changes));
    return <FieldRow key={box.key} form={box} record={plan.record} inherited={blank} onChange={onChange} />;
  }

  return (
    <>
      <RecordPicker {...plans} table={PARKS_TABLE} fresh={plan.record} />
      {hasOthers && nameRow}
      <Fold title={say("Objective", "목표")} {...summaryOf([SETTINGS.target, SETTINGS.months], inputs.settings)} open>
        <FieldRows fields={[SETTINGS.target, SETTINGS.months]} {...settings} />
        {assumedRow(PARK.minRating)}
      </Fold>
      {hasOthers && (
        <Switch
          label={say("Change steps and rides in all plans at once", "단계와 놀이기구를 모든 계획에서 함께 바꾸기")}
          checked={isForAll}
          onChange={({ target }) => setIsForAll(target.checked)}
        />
      )}
      <StepsFold {...owned} />
      <FieldsFold title={say("The park now", "현재의 공원")} fields={BASICS} {...plan} open />
      <RidesFold {...owned} needsRatings={isFilled(plan.record, PARK.fee) && !isFilled(plan.record, PARK.feeLimit)} />
      <FieldsFold title={say("Staff, paths and the rating", "직원, 보도, 공원 등급")} fields={UPKEEP} {...plan} />
      <FieldsFold title={say("What a plan may do", "계획의 조건")} fields={PLANNING} {...settings} />
      <BuildableFold {...plan} />
      <AwardsFold {...plan} />
      <Fold title={say("Campaigns", "마케팅")} {...summaryOf([...CAMPAIGNS, PARK.ridePrice], plan.record)}>
        <FieldRows fields={CAMPAIGNS} {...plan} />
        {assumedRow(PARK.ridePrice)}
      </Fold>
      <Fold title={say("Name and scenario", "이름과 시나리오")} {...summaryOf([...SCENARIO, ...LIMITS], plan.record)}>
        {!hasOthers && nameRow}
        <FieldRows fields={SCENARIO} {...plan} />
        {LIMITS.map(assumedRow)}
      </Fold>
      <FieldsFold title={say("Date in the game", "게임의 날짜")} fields={Object.values(TODAY)} {...settings} />
    </>
  );
}

/** A file's format only suggests which game it is played in. */
export function RulesSwitch(form: FormProps): ReactElement | null {
  const { language, say } = useLanguage();
  if (!hasPark(form.inputs)) return null;
  const { record, onChange } = recordProps(form, PARKS_TABLE);
  const { key, field } = PARK.rules;
  const chosen = String(cellOf(field, textOf(record, key))) || typedOf(field, field.default);
  const items = Object.entries(GAMES).map(([rules, game]): Item => [rules, game[language]]);
  return (
    <label className="tc-heading tc-hint">
      {say("By the rules of", "적용한 규칙")}
      <DropDown appearance="underline" items={items} value={chosen} onChoose={(rules) => onChange({ [key]: rules })} />
    </label>
  );
}

/** The same form, with `then` after each edit. It refuses one that overfills a table, as copying a plan may. */
function checked(form: FormProps, then = (_: Inputs, after: Inputs): Inputs => after): FormProps {
  function apply(change: (inputs: Inputs) => Inputs, commit: FormProps["edit"]): void {
    const whole = (before: Inputs): Inputs => then(before, change(before));
    const table = overfullTable(whole(form.inputs));
    if (!table) return commit(whole);
    const en = `"${table.title.en}" can hold ${showNumber(table.most)} in all the plans together. Remove some, or remove a plan.`;
    const ko = `"${table.title.ko}"에는 모든 계획을 합쳐 ${showNumber(table.most)}개까지 넣을 수 있습니다. 일부를 지우거나 계획을 줄이세요.`;
    form.notify({ intent: "error", text: { en, ko } });
  }
  return {
    ...form,
    edit: (change) => apply(change, form.edit),
    replace: (change, notice) => apply(change, (whole) => form.replace(whole, notice)),
  };
}
