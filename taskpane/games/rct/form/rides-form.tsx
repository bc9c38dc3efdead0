import { Button, Input } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../../../src/cells";
import type { FormRecord } from "../../../contract";
import { faultyField } from "../../../forms/faults";
import { FieldRow, FieldRows, type RecordProps } from "../../../forms/field-row";
import { nameOf } from "../../../forms/names";
import { SearchList } from "../../../forms/search-list";
import { cellOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { textOf, withoutBlanks } from "../../../state/inputs";
import { APPRAISAL, RIDE, RIDES_TABLE } from "../fields";
import { type Entry, type OwnedProps, useOwnedList } from "./owned-list";
import { isFilled, lacksRatings } from "../ratings";

/** A saved game may have a thousand rides, and drawing them all would slow every keystroke. */
const LISTED = 25;

const TYPES = RIDE.type.field.choices.terms;

/** `needsRatings` where the plan charges a fee that the rides' values must justify. */
export function RidesForm({ needsRatings, ...form }: OwnedProps & { needsRatings: boolean }): ReactElement {
  const { language, say } = useLanguage();
  const { entries, open, add, item } = useOwnedList(RIDES_TABLE, form);
  const [query, setQuery] = useState("");
  const [listed, setListed] = useState(LISTED);
  const nameAt = ({ record, index }: Entry): string => nameOf(RIDES_TABLE, record, index, language);
  const wanted = entries.length > LISTED ? nameKey(query) : "";
  const matches = entries.filter(
    (entry) => !wanted || nameKey(nameAt(entry) + textOf(entry.record, "type")).includes(wanted),
  );
  const inView = new Set(matches.slice(0, listed));

  return (
    <>
      <SearchList
        label={say("Add a ride", "놀이기구 추가")}
        placeholder={say("Add a ride or a stall…", "놀이기구나 상점 추가…")}
        terms={TYPES}
        value=""
        onChoose={(type) => add({ type })}
      />
      {entries.length > LISTED && (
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
          .filter((entry) => inView.has(entry) || entry.index === open || faultyField(RIDES_TABLE, entry.record))
          .map((entry) => {
            const isMarked = needsRatings && lacksRatings(entry.record);
            return item(entry, nameAt(entry), <RideSummary ride={entry.record} isMarked={isMarked} />, (props) => (
              <RideBoxes {...props} isMarked={isMarked} />
            ));
          })}
      </ul>
      {matches.length > listed && (
        <Button size="small" data-repeats onClick={() => setListed(listed + LISTED)}>
          {say(`Show more (${matches.length - listed} left)`, `더 보기(${matches.length - listed}개 남음)`)}
        </Button>
      )}
    </>
  );
}

function RideSummary({ ride, isMarked }: { ride: FormRecord; isMarked: boolean }): ReactElement {
  const { language, say } = useLanguage();
  if (isMarked) return <span className="tc-fault tc-fault-mark">{say("needs ratings", "평가 필요")}</span>;
  const [count, status] = [textOf(ride, "count"), textOf(ride, "status")];
  const parts = [Number(count) > 1 && `×${count}`, status !== "open" && cellOf(RIDE.status.field, status, language)];
  return <span className="tc-hint">{parts.filter(Boolean).join(" · ")}</span>;
}

function RideBoxes({ record, onChange, isMarked }: RecordProps & { isMarked: boolean }): ReactElement {
  const { say } = useLanguage();
  // Typing one rating brings in all four labels, without which no value is computed.
  const appraisal = Object.fromEntries(APPRAISAL.map(({ key }) => [key, textOf(record, key)]));
  return (
    <>
      <SearchList
        label={say("Type", "종류")}
        placeholder={say("Type (blank reads the name)", "종류(비우면 이름으로 판단)")}
        terms={TYPES}
        value={textOf(record, "type")}
        onChoose={(type) => onChange({ type })}
      />
      <FieldRows fields={[RIDE.name, RIDE.count, RIDE.status, RIDE.price]} record={record} onChange={onChange} />
      {isFilled(record, RIDE.value) && (
        <div className="tc-problem tc-group">
          {say(
            "This ride has a value of its own, so its ratings and age do not change what it is worth.",
            "이 놀이기구는 기구값이 따로 적혀 있어, 평가와 나이를 바꿔도 기구값은 그대로입니다.",
          )}
          <Button size="small" onClick={() => onChange({ value: undefined })}>
            {say("Work its value out from them", "평가와 나이로 기구값 계산")}
          </Button>
        </div>
      )}
      {APPRAISAL.map((form) => (
        <FieldRow
          key={form.key}
          form={form}
          record={record}
          warning={
            isMarked && textOf(record, form.key) === ""
              ? say("The fee limit needs this.", "입장료 한계를 구하는 데 필요합니다.")
              : undefined
          }
          onChange={(changes) => onChange({ ...appraisal, ...changes })}
        />
      ))}
      <FieldRows
        fields={[RIDE.length, RIDE.downtime, RIDE.value, RIDE.bonus]}
        record={record}
        onChange={(changes) => onChange(withoutBlanks(changes))}
      />
    </>
  );
}
