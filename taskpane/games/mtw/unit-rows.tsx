import { Button } from "@fluentui/react-components";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import { type ReactElement, type ReactNode, useState } from "react";
import type { UnitList } from "../../../src/mtw/formulas/unit-list";
import type { FormProps, FormTable } from "../../contract";
import { faultyField } from "../../forms/faults";
import { FaultMark } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { removeRecord } from "../../forms/record-picker";
import { IconButton } from "../../icon-button";
import { useLanguage } from "../../language";
import { recordsIn, withAdded, withChanges } from "../../state/inputs";
import { isArmy } from "./modes";
import { SoldierDetails } from "./soldier-form";
import { UnitSearch } from "./unit-search";
import { inRanks, unitOf } from "./units";

export interface UnitsFormProps extends FormProps {
  units: UnitList;
}

interface UnitRowsProps extends UnitsFormProps {
  table: FormTable;
  /** Of the list that adds a unit. */
  label: string;
  /** What a row holds beside its name. */
  children?(index: number, name: string): ReactNode;
}

/** A table's records past those that it must have, each of which opens to show its figures. */
export function UnitRows({ table, label, units, children, ...form }: UnitRowsProps): ReactElement {
  const { language, say } = useLanguage();
  const [open, setOpen] = useState<number>();
  const isInArmy = isArmy(form.inputs);
  const records = recordsIn(form.inputs, table.key);
  const names = shortNames(table, records, language);

  function add(unit: string): void {
    const record = { unit, ...(!isInArmy && inRanks(unitOf({ unit }, units))) };
    form.edit((inputs) => withAdded(inputs, table.key, record));
  }

  function remove(index: number): void {
    setOpen(undefined);
    removeRecord(form, table, index, names[index]!);
  }

  const rows = records.map((record, index) => (
    <li key={index}>
      <div className="tc-heading">
        <Button
          size="small"
          appearance="transparent"
          className="tc-mtw-name"
          icon={index === open ? <ChevronDownRegular /> : <ChevronRightRegular />}
          aria-expanded={index === open}
          onClick={() => setOpen(index === open ? undefined : index)}
        >
          {names[index]}
          {faultyField(table, record) && <FaultMark />}
        </Button>
        {children?.(index, names[index]!)}
        <IconButton
          icon={<DeleteRegular />}
          label={say(`Remove ${names[index]}`, `${names[index]} 삭제`)}
          onClick={() => remove(index)}
        />
      </div>
      {index === open && (
        <div className="tc-inset">
          <SoldierDetails
            units={units}
            record={record}
            isInArmy={isInArmy}
            onChange={(changes) => form.edit((inputs) => withChanges(inputs, table.key, index, changes))}
          />
        </div>
      )}
    </li>
  ));
  return (
    <>
      <UnitSearch
        label={label}
        placeholder={`${label}…`}
        units={units}
        disabled={records.length >= table.most}
        onChoose={add}
      />
      <ul className="tc-list">{rows.slice(table.least)}</ul>
    </>
  );
}
