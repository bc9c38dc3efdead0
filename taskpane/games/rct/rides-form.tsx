import { Button, Input } from "@fluentui/react-components";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../../src/cells";
import { RIDE_FIELDS } from "../../../src/rct/fields";
import { FieldRows, type RecordProps } from "../../forms/field-row";
import { FaultMark } from "../../forms/fold";
import { removeRecord } from "../../forms/record-picker";
import { SearchList } from "../../forms/search-list";
import { faultyField } from "../../forms/faults";
import { nameOf } from "../../forms/names";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { type FormRecord, recordsIn, textOf, withAdded, withChanges, withoutBlanks } from "../../state/inputs";
import type { FormProps } from "../game";
import { RIDE, RIDES_TABLE } from "./fields";

/** A saved game may have a thousand rides, and drawing them all would slow every keystroke. */
const LISTED = 25;

const TYPES = RIDE_FIELDS.type.choices.terms;

const RIDE_BASICS = [RIDE.name, RIDE.count, RIDE.status, RIDE.price];
/** A value is computed only from all of these. */
const RIDE_APPRAISAL = [RIDE.excitement, RIDE.intensity, RIDE.nausea, RIDE.age];
const RIDE_EXTRAS = [RIDE.length, RIDE.value, RIDE.bonus];

export function RidesForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const [open, setOpen] = useState<number>();
  const [query, setQuery] = useState("");
  const [listed, setListed] = useState(LISTED);
  const rides = recordsIn(form.inputs, "rides");
  const wanted = rides.length > LISTED ? nameKey(query) : "";
  const entries = rides.map((ride, index) => ({ ride, index }));
  const matches =
    wanted === ""
      ? entries
      : entries.filter(({ ride, index }) =>
          nameKey(nameOf(RIDES_TABLE, ride, index, language) + textOf(ride, "type")).includes(wanted),
        );
  const inView = new Set(matches.slice(0, listed));

  return (
    <>
      <SearchList
        label={say("Add a ride", "놀이기구 추가")}
        placeholder={say("Add a ride or a stall…", "놀이기구나 상점 추가…")}
        terms={TYPES}
        value=""
        disabled={rides.length >= RIDES_TABLE.most}
        onChoose={(type) => {
          form.edit((inputs) => withAdded(inputs, "rides", { type }));
          setOpen(rides.length);
        }}
      />
      {rides.length > LISTED && (
        <Input
          size="small"
          className="tc-search"
          aria-label={say("Find a ride", "놀이기구 찾기")}
          placeholder={say("Find a ride…", "놀이기구 찾기…")}
          value={query}
          onChange={(_, { value }) => setQuery(value)}
        />
      )}
      <ul className="tc-list">
        {entries
          .filter((entry) => inView.has(entry) || entry.index === open || faultyField(RIDES_TABLE, entry.ride))
          .map(({ ride, index }) => {
            const name = nameOf(RIDES_TABLE, ride, index, language);
            const isOpen = index === open;
            return (
              <li key={index}>
                <div className="tc-heading">
                  <Button
                    className="tc-ride"
                    size="small"
                    appearance="subtle"
                    aria-expanded={isOpen}
                    icon={isOpen ? <ChevronDownRegular /> : <ChevronRightRegular />}
                    onClick={() => setOpen(isOpen ? undefined : index)}
                  >
                    <span className="tc-spacer">{name}</span>
                    <RideSummary ride={ride} />
                  </Button>
                  <Button
                    size="small"
                    appearance="subtle"
                    icon={<DeleteRegular />}
                    aria-label={say(`Remove ${name}`, `${name} 삭제`)}
                    onClick={() => {
                      removeRecord(form, RIDES_TABLE, index, name);
                      setOpen(undefined);
                    }}
                  />
                </div>
                {isOpen && (
                  <RideForm
                    record={ride}
                    onChange={(changes) => form.edit((inputs) => withChanges(inputs, "rides", index, changes))}
                  />
                )}
              </li>
            );
          })}
      </ul>
      {matches.length > listed && (
        <Button size="small" onClick={() => setListed(listed + LISTED)}>
          {say(`Show more (${matches.length - listed} left)`, `더 보기(${matches.length - listed}개 남음)`)}
        </Button>
      )}
    </>
  );
}

function RideSummary({ ride }: { ride: FormRecord }): ReactElement {
  const { language } = useLanguage();
  if (faultyField(RIDES_TABLE, ride)) return <FaultMark />;
  const [count, status] = [textOf(ride, "count"), textOf(ride, "status")];
  const parts = [Number(count) > 1 && `×${count}`, status !== "open" && cellOf(RIDE_FIELDS.status, status, language)];
  return <span className="tc-hint">{parts.filter(Boolean).join(" · ")}</span>;
}

function RideForm({ record, onChange }: RecordProps): ReactElement {
  const { say } = useLanguage();
  // Typing one rating brings in all four labels, without which no value is computed.
  const appraisal = Object.fromEntries(RIDE_APPRAISAL.map(({ key }) => [key, textOf(record, key)]));
  return (
    <div className="tc-inset">
      <SearchList
        label={say("Type", "종류")}
        placeholder={say("Type (blank reads the name)", "종류(비우면 이름으로 판단)")}
        terms={TYPES}
        value={textOf(record, "type")}
        onChoose={(type) => onChange({ type })}
      />
      <FieldRows fields={RIDE_BASICS} record={record} onChange={onChange} />
      <FieldRows
        fields={RIDE_APPRAISAL}
        record={record}
        onChange={(changes) => onChange({ ...appraisal, ...changes })}
      />
      <FieldRows fields={RIDE_EXTRAS} record={record} onChange={(changes) => onChange(withoutBlanks(changes))} />
    </div>
  );
}
