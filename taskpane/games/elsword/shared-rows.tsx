import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Wording } from "../../../src/cells";
import type { FormField, FormProps, FormRecord, FormTable } from "../../contract";
import { FieldRows } from "../../forms/field-row";
import { useLanguage } from "../../language";
import { fieldsOf, recordsIn, textsOf, withChanges } from "../../state/inputs";

interface SharedRowsProps extends FormProps {
  table: FormTable;
  fields: readonly FormField[];
  /** Of the checkbox: "Same for all builds". */
  label: Wording;
}

/** Fields that a fair comparison keeps equal: they change together until the player says otherwise. */
export function SharedRows({ table, fields, label, inputs, edit, replace }: SharedRowsProps): ReactElement {
  const { language } = useLanguage();
  const [isSplit, setIsSplit] = useState(false);
  const records = recordsIn(inputs, table.key);
  const record = records[inputs.selected] ?? {};
  const filled = (each: FormRecord): string =>
    JSON.stringify(fields.map(({ key }) => textsOf(each, key).filter(Boolean)));
  const isShared = (records.length === 1 || !isSplit) && records.every((each) => filled(each) === filled(record));

  function share(): void {
    const text = { en: "They all have these values now.", ko: "모두에 이 값을 넣었습니다." };
    const values = fieldsOf(
      record,
      fields.map(({ key }) => key),
    );
    replace((current) => withChanges(current, table.key, "all", values), { intent: "success", text });
  }

  return (
    <>
      {records.length > 1 && (
        <Checkbox
          label={label[language]}
          checked={isShared}
          onChange={() => {
            setIsSplit(isShared);
            if (!isShared) share();
          }}
        />
      )}
      <FieldRows
        fields={fields}
        record={record}
        onChange={(changes) => {
          // Passing through equal values while typing must not tie the records together.
          setIsSplit(!isShared);
          edit((current) => withChanges(current, table.key, isShared ? "all" : inputs.selected, changes));
        }}
      />
    </>
  );
}
