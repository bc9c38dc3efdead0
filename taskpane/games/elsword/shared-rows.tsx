import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { FormField, FormProps, FormRecord, FormTable } from "../../contract";
import { FieldRows } from "../../forms/field-row";
import { useLanguage } from "../../language";
import { type Changes, fieldsOf, recordsIn, textsOf, withChanges } from "../../state/inputs";

interface SharedRowsProps extends FormProps {
  table: FormTable;
  fields: readonly FormField[];
  /** The checkbox's label, where "Same for all" would not say what is the same. */
  label?: string;
}

/** Fields that a fair comparison keeps equal: they change together until the player says otherwise. */
export function SharedRows({ table, fields, label, inputs, edit, replace }: SharedRowsProps): ReactElement {
  const { say } = useLanguage();
  const [isSplit, setIsSplit] = useState(false);
  const records = recordsIn(inputs, table.key);
  const record = records[inputs.selected] ?? {};
  const keys = fields.map(({ key }) => key);
  const filled = (each: FormRecord): string => JSON.stringify(keys.map((key) => textsOf(each, key).filter(Boolean)));
  const isShared = (records.length === 1 || !isSplit) && records.every((each) => filled(each) === filled(record));

  function toggle(): void {
    setIsSplit(isShared);
    if (isShared) return;
    const text = { en: "They all have these values now.", ko: "모두에 이 값을 넣었습니다." };
    replace((current) => withChanges(current, table.key, "all", fieldsOf(record, keys)), { intent: "success", text });
  }

  function onChange(changes: Changes): void {
    // Passing through equal values while typing must not tie the records together.
    setIsSplit(!isShared);
    edit((current) => withChanges(current, table.key, isShared ? "all" : inputs.selected, changes));
  }

  const forAll = say(`Same for all ${table.title.en.toLowerCase()}`, `모든 ${table.title.ko}에 똑같이`);
  return (
    <>
      {records.length > 1 && <Checkbox label={label ?? forAll} checked={isShared} onChange={toggle} />}
      <FieldRows fields={fields} record={record} onChange={onChange} />
    </>
  );
}
