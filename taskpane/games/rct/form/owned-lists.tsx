// The chosen plan's rides and its steps.

import { Button, Input } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useState } from "react";
import { attempt, CellError, nameKey, type Term, type Wording } from "../../../../src/cells";
import { CAMPAIGN_NAMES, RIDE_TYPE_NAMES, STAFF_NAMES } from "../../../../src/rct/fields/vocabularies";
import { type Action, offeredCampaigns, type Park, starterSteps } from "../../../../src/rct/formulas/scenario";
import type { FormField, FormProps, FormRecord, FormTable } from "../../../contract";
import { DropDown, type Item, SearchList } from "../../../forms/choosers";
import { FieldRow, FieldRows, type RecordProps } from "../../../forms/field-row";
import { faultAt, faultyField, fillForm, readRecord } from "../../../forms/filled-form";
import { FaultMark, Fold, summaryOfRecords } from "../../../forms/fold";
import { nameOf } from "../../../forms/names";
import { RecordLine, removedNotice } from "../../../forms/record-lists";
import { asCaption, cellOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { recordsIn, textOf, withoutBlanks } from "../../../state/inputs";
import { whenIs } from "../dates";
import { APPRAISAL, isFilled, PARK, RIDE, RIDES_TABLE, STEP, STEPS_TABLE } from "../fields";
import { isListed, ownerOf, recordOfStep, withOwn, withOwnChanged } from "../ownership";
import { chosenPlan, lacksRatings, situationOf } from "../situation";
import { stepInWords } from "../words";

interface OwnedProps extends FormProps {
  /** Changes go to every plan, not only to the chosen one. */
  isForAll: boolean;
}

interface OwnedList {
  records: FormRecord[];
  /** The record whose boxes are shown. */
  open: FormRecord | undefined;
  add(record: FormRecord): void;
  /** A line that opens to show the record's `boxes`. */
  line(record: FormRecord, name: string, summary: ReactNode, boxes: (props: RecordProps) => ReactNode): ReactElement;
}

/** A list in which one record at a time is open. */
function useOwnedList(table: FormTable, { inputs, edit, replace, isForAll }: OwnedProps): OwnedList {
  const { say } = useLanguage();
  const [open, setOpen] = useState(-1);
  const all = recordsIn(inputs, table.key);
  return {
    records: all.filter((record) => isListed(inputs, record)),
    open: all[open],
    add(record) {
      edit((current) => withOwn(current, table, [record], isForAll));
      setOpen(all.length);
    },
    line(record, name, summary, boxes) {
      const index = all.indexOf(record);
      const isStray = ownerOf(inputs, record) instanceof CellError;
      const onChange: RecordProps["onChange"] = (changes) =>
        edit((current) => withOwnChanged(current, table, [index], changes, isForAll));
      function remove(): void {
        replace((current) => withOwnChanged(current, table, [index], undefined, isForAll), removedNotice(name));
        setOpen(-1);
      }
      return (
        <RecordLine
          key={index}
          name={name}
          summary={isStray || faultyField(table, record) ? <FaultMark /> : summary}
          isOpen={index === open}
          onToggle={() => setOpen(index === open ? -1 : index)}
          onRemove={remove}
        >
          {isStray && (
            <Button size="small" onClick={() => onChange({ park: undefined })}>
              {say("Its plan is gone: give it to all plans", "계획이 없어졌습니다: 모든 계획에 넣기")}
            </Button>
          )}
          {boxes({ record, onChange })}
        </RecordLine>
      );
    },
  };
}

/** A saved game may have a thousand rides, and drawing them all would slow every keystroke. */
const LISTED = 25;

/** `needsRatings` where the plan charges a fee that the rides' values must justify. */
export function RidesFold({ needsRatings, ...form }: OwnedProps & { needsRatings: boolean }): ReactElement {
  const { language, say } = useLanguage();
  const { records, open, add, line } = useOwnedList(RIDES_TABLE, form);
  const [query, setQuery] = useState("");
  const [listed, setListed] = useState(LISTED);
  const wanted = records.length > LISTED ? nameKey(query) : "";
  const matches = records.filter(
    (ride, place) =>
      !wanted || nameKey(nameOf(RIDES_TABLE, ride, place, language) + textOf(ride, "type")).includes(wanted),
  );
  const inView = new Set([...matches.slice(0, listed), open]);

  function lineOf(ride: FormRecord, place: number): ReactNode {
    if (!inView.has(ride) && !faultyField(RIDES_TABLE, ride)) return null;
    const isMarked = needsRatings && lacksRatings(ride);
    const [count, status] = [textOf(ride, "count"), textOf(ride, "status")];
    const parts = [Number(count) > 1 && `×${count}`, status !== "open" && cellOf(RIDE.status.field, status, language)];
    const summary = isMarked ? say("needs ratings", "평가 필요") : parts.filter(Boolean).join(" · ");
    const mark = <span className={isMarked ? "tc-fault tc-fault-mark" : "tc-hint"}>{summary}</span>;
    const name = nameOf(RIDES_TABLE, ride, place, language);
    return line(ride, name, mark, (props) => <RideBoxes {...props} isMarked={isMarked} />);
  }

  const find = say("Find a ride", "놀이기구 찾기");
  return (
    <Fold title={say("Rides and stalls", "놀이기구와 상점")} {...summaryOfRecords(RIDES_TABLE, records)} open>
      <SearchList
        label={say("Add a ride", "놀이기구 추가")}
        placeholder={say("Add a ride or a stall…", "놀이기구나 상점 추가…")}
        terms={RIDE_TYPE_NAMES.terms}
        value=""
        onChoose={(type) => add({ type })}
      />
      {records.length > LISTED && (
        <Input
          size="small"
          aria-label={find}
          placeholder={find}
          value={query}
          onChange={(_, { value }) => setQuery(value)}
        />
      )}
      <ul className="tc-list">{records.map(lineOf)}</ul>
      {matches.length > listed && (
        <Button size="small" data-repeats onClick={() => setListed(listed + LISTED)}>
          {say(`Show more (${matches.length - listed} left)`, `더 보기(${matches.length - listed}개 남음)`)}
        </Button>
      )}
    </Fold>
  );
}

function RideBoxes({ record, onChange, isMarked }: RecordProps & { isMarked: boolean }): ReactElement {
  const { say } = useLanguage();
  // Typing one rating brings in all four labels, without which no value is computed.
  const appraisal = Object.fromEntries(APPRAISAL.map(({ key }) => [key, textOf(record, key)]));
  const rate: RecordProps["onChange"] = (changes) => onChange({ ...appraisal, ...changes });
  const warningAt = ({ key }: FormField): string | undefined =>
    isMarked && !appraisal[key] ? say("The fee limit needs this.", "입장료 한계를 구하는 데 필요합니다.") : undefined;
  const ownValue = say(
    "This ride has a value of its own. Clear that box, and its ratings and age will set what it is worth.",
    "이 놀이기구는 기구값이 따로 적혀 있습니다. 그 칸을 비워야 평가와 나이가 기구값에 반영됩니다.",
  );
  return (
    <>
      <SearchList
        label={say("Type", "종류")}
        placeholder={say("Type (blank reads the name)", "종류(비우면 이름으로 판단)")}
        terms={RIDE_TYPE_NAMES.terms}
        value={textOf(record, "type")}
        onChoose={(type) => onChange({ type })}
      />
      <FieldRows fields={[RIDE.name, RIDE.count, RIDE.status, RIDE.price]} record={record} onChange={onChange} />
      {APPRAISAL.map((box) => (
        <FieldRow key={box.key} form={box} record={record} warning={warningAt(box)} onChange={rate} />
      ))}
      {isFilled(record, RIDE.value) && <p className="tc-problem">{ownValue}</p>}
      <FieldRows
        fields={[RIDE.value, RIDE.length, RIDE.downtime, RIDE.bonus]}
        record={record}
        onChange={(changes) => onChange(withoutBlanks(changes))}
      />
    </>
  );
}

/** A step's `amount`, under the name of what it counts. */
const amountAs = (en: string, ko: string, symbol?: Wording): FormField => ({
  ...STEP.amount,
  field: { ...STEP.amount.field, label: { en, ko }, symbol, hint: undefined },
});
const AMOUNTS: Partial<Record<Action["kind"], FormField>> = {
  build: amountAs("how many", "개수"),
  buildLong: amountAs("how many", "개수"),
  hire: amountAs("how many", "인원"),
  path: amountAs("tiles to lay", "새로 깔 보도", PARK.pathTiles.field.symbol),
  campaign: amountAs("weeks to run", "진행 기간", PARK.campaignWeeks.field.unit.symbol),
  fee: amountAs("new fee", "새 입장료", PARK.fee.field.unit.symbol),
  rating: amountAs("new rating", "새 공원 등급", PARK.rating.field.symbol),
};

export function StepsFold(form: OwnedProps): ReactElement {
  const { language, say } = useLanguage();
  const { records, add, line } = useOwnedList(STEPS_TABLE, form);
  const [filled, plan] = [fillForm(form.inputs, language), chosenPlan(form.inputs)];
  const fresh = plan ? starterSteps(plan).map(recordOfStep) : [];
  // Reading every ride would slow each keystroke, and only a step needs that.
  const billed = attempt(() => {
    if (records.length === 0) return [];
    const { steps, bill } = situationOf(filled);
    const lines = bill().steps;
    return steps.map((own) => lines.find(({ step }) => step === own));
  });

  function lineOf(record: FormRecord, place: number): ReactElement {
    const step = readRecord(STEPS_TABLE, record);
    const { isRunning, objection } = (billed instanceof CellError ? undefined : billed[place]) ?? {};
    const boxes = (props: RecordProps): ReactNode => <StepBoxes {...props} plan={plan} objection={objection} />;
    if (step instanceof CellError) return line(record, nameOf(STEPS_TABLE, record, place, language), null, boxes);
    const when = isRunning ? say("running", "진행 중") : whenIs(filled, step.week);
    const summary = objection ? <FaultMark /> : <span className="tc-hint tc-fault-mark">{when}</span>;
    return line(record, stepInWords(step, language), summary, boxes);
  }

  const label = say("Add a step", "단계 추가");
  const actions = fresh.map((step) => String(cellOf(STEP.action.field, textOf(step, "action"), language)));
  const items: Item[] = [["", `${label}…`], ...actions.map((action, place): Item => [`${place}`, asCaption(action)])];
  return (
    <Fold title={STEPS_TABLE.title[language]} {...summaryOfRecords(STEPS_TABLE, records)} open>
      <DropDown aria-label={label} items={items} value="" onChoose={(place) => add(fresh[Number(place)]!)} />
      <ul className="tc-list">{records.map(lineOf)}</ul>
    </Fold>
  );
}

function StepBoxes({ plan, objection, ...props }: RecordProps & { plan?: Park; objection?: Wording }): ReactElement {
  const { language } = useLanguage();
  const { record, onChange } = props;
  const kind = STEP.action.field.choices.find(textOf(record, STEP.action.key))?.value;
  const choices: Partial<Record<Action["kind"], readonly Term<unknown>[]>> = {
    build: RIDE_TYPE_NAMES.terms,
    buildLong: RIDE_TYPE_NAMES.terms.filter(({ value }) => value.canEarnDifficultBonus),
    campaign: CAMPAIGN_NAMES.terms.filter(({ value }) => !plan || offeredCampaigns(plan).includes(value)),
    hire: STAFF_NAMES.terms,
  };
  const [terms, amount] = [kind && choices[kind], kind && AMOUNTS[kind]];
  const problem = faultAt(STEP.what, record) ?? objection;
  return (
    <>
      {problem && <p className="tc-problem">{problem[language]}</p>}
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
      {amount && <FieldRow form={amount} {...props} />}
      <FieldRow form={STEP.week} {...props} />
    </>
  );
}
