import { Select } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { attempt, CellError, type Wording } from "../../../../src/cells";
import { PARK_FIELDS } from "../../../../src/rct/fields";
import { type Action, offeredCampaigns, type Park, starterSteps } from "../../../../src/rct/formulas/scenario";
import { CAMPAIGN_NAMES, RIDE_TYPE_NAMES, STAFF_NAMES } from "../../../../src/rct/fields/vocabularies";
import type { FormField } from "../../../contract";
import { faultAt } from "../../../forms/faults";
import { FieldRow, type RecordProps } from "../../../forms/field-row";
import { fillForm, readRecord } from "../../../forms/filled-form";
import { FaultMark } from "../../../forms/fold";
import { asCaption } from "../../../forms/form-field";
import { nameOf } from "../../../forms/names";
import { SearchList } from "../../../forms/search-list";
import { useLanguage } from "../../../language";
import { textOf } from "../../../state/inputs";
import { whenIs } from "../dates";
import { PARKS_TABLE, STEP, STEPS_TABLE } from "../fields";
import { type OwnedProps, useOwnedList } from "./owned-list";
import { situationOf } from "../situation";
import { recordOfStep, stepInWords } from "../steps";

const KINDS = STEP.action.field.choices;
const LONG_TYPES = RIDE_TYPE_NAMES.terms.filter(({ value }) => value.canEarnDifficultBonus);

/** `amount` under the name of what it counts. */
const amountAs = (label: Wording, symbol?: Wording): FormField => ({
  ...STEP.amount,
  field: { ...STEP.amount.field, label, symbol, hint: undefined },
});
const HOW_MANY = amountAs({ en: "how many", ko: "개수" });
const AMOUNTS: Partial<Record<Action["kind"], FormField>> = {
  build: HOW_MANY,
  buildLong: HOW_MANY,
  hire: amountAs({ en: "how many", ko: "인원" }),
  path: amountAs({ en: "tiles to lay", ko: "새로 깔 보도" }, PARK_FIELDS.pathTiles.symbol),
  campaign: amountAs({ en: "weeks to run", ko: "진행 기간" }, PARK_FIELDS.campaignWeeks.unit.symbol),
  fee: amountAs({ en: "new fee", ko: "새 입장료" }, PARK_FIELDS.fee.unit.symbol),
  rating: amountAs({ en: "new rating", ko: "새 공원 등급" }, PARK_FIELDS.rating.symbol),
};

export function StepsForm(form: OwnedProps): ReactElement {
  const { language, say } = useLanguage();
  const { entries, add, item } = useOwnedList(STEPS_TABLE, form);
  const filled = fillForm(form.inputs, language);
  const read = readRecord(PARKS_TABLE, filled.typed(PARKS_TABLE)[form.inputs.selected] ?? {});
  const plan = read instanceof CellError ? undefined : read;
  const fresh = plan ? starterSteps(plan) : [];
  // Reading every ride would slow each keystroke, and only a step needs that.
  const billed = attempt(() => {
    const situation = entries.length > 0 ? situationOf(filled) : undefined;
    const lines = situation?.bill().steps ?? [];
    return situation?.steps.map((own) => lines.find(({ step }) => step === own));
  });
  return (
    <>
      <Select
        size="small"
        aria-label={say("Add a step", "단계 추가")}
        value=""
        onChange={(_, { value }) => add(recordOfStep(fresh[Number(value)]!))}
      >
        <option value="">{say("Add a step…", "단계 추가…")}</option>
        {fresh.map(({ kind }, place) => (
          <option key={kind} value={place}>
            {asCaption(KINDS.terms.find(({ value }) => value === kind)!.name[language])}
          </option>
        ))}
      </Select>
      <ul className="tc-list">
        {entries.map((entry, place) => {
          const step = readRecord(STEPS_TABLE, entry.record);
          const { isRunning, objection } = (billed instanceof CellError ? undefined : billed?.[place]) ?? {};
          const boxes = (props: RecordProps): ReactElement => (
            <>
              {objection && <p className="tc-problem">{objection[language]}</p>}
              <StepBoxes {...props} plan={plan} />
            </>
          );
          if (step instanceof CellError)
            return item(entry, nameOf(STEPS_TABLE, entry.record, place, language), null, boxes);
          const when = isRunning ? say("running", "진행 중") : whenIs(filled, step.week);
          const summary = objection ? <FaultMark /> : <span className="tc-hint tc-fault-mark">{when}</span>;
          return item(entry, stepInWords(step, language), summary, boxes);
        })}
      </ul>
    </>
  );
}

function StepBoxes({ plan, ...props }: RecordProps & { plan: Park | undefined }): ReactElement {
  const { language } = useLanguage();
  const { record, onChange } = props;
  const kind = KINDS.find(textOf(record, STEP.action.key))?.value;
  const campaigns = CAMPAIGN_NAMES.terms.filter(({ value }) => !plan || offeredCampaigns(plan).includes(value));
  const terms =
    kind &&
    { build: RIDE_TYPE_NAMES.terms, buildLong: LONG_TYPES, campaign: campaigns, hire: STAFF_NAMES.terms }[
      kind as string
    ];
  const amount = kind && AMOUNTS[kind];
  return (
    <>
      {!kind && <FieldRow form={STEP.action} {...props} />}
      {terms && (
        <SearchList
          label={asCaption(STEP.what.field.label[language])}
          placeholder={STEP.what.field.hint[language]}
          terms={terms}
          value={textOf(record, STEP.what.key)}
          onChoose={(what) => onChange({ what })}
        />
      )}
      {faultAt(STEP.what, record) && <span className="tc-fault">{faultAt(STEP.what, record)?.[language]}</span>}
      {amount && <FieldRow form={amount} {...props} />}
      <FieldRow form={STEP.week} {...props} />
    </>
  );
}
