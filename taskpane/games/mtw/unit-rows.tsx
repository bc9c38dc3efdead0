import { type ComponentProps, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { UNIT_NAMES } from "../../../src/mtw/fields";
import type { UnitList } from "../../../src/mtw/formulas/unit-list";
import type { FormProps, FormTable } from "../../contract";
import { SearchList } from "../../forms/choosers";
import { recordProps } from "../../forms/field-row";
import { faultyField } from "../../forms/filled-form";
import { FaultMark } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { RecordLine, removeRecord } from "../../forms/record-lists";
import { useLanguage } from "../../language";
import { recordsIn, withAdded } from "../../state/inputs";
import { isArmy } from "./modes";
import { SoldierDetails } from "./soldier-form";
import { inRanks, shownName, unitOf } from "./units";

export type UnitsFormProps = FormProps & { units: UnitList };

type UnitSearchProps = Omit<ComponentProps<typeof SearchList>, "terms" | "value"> & { units: UnitList; value?: string };

interface UnitRowsProps extends UnitsFormProps {
  table: FormTable;
  /** The label of the search box that adds a unit. */
  label: string;
  /** What a row holds beside its name. */
  children?(index: number, name: string): ReactNode;
}

/** Offers the player's own units in the alphabet's order, or else the built-in ones. */
export function UnitSearch({ units, value = "", ...rest }: UnitSearchProps): ReactElement {
  const { language } = useLanguage();
  const terms = useMemo(() => {
    if (units.own.length === 0) return UNIT_NAMES.terms;
    const names = units.own.map(shownName).sort((a, b) => a[language].localeCompare(b[language]));
    return names.map((name) => ({ value: name.en, name }));
  }, [units, language]);
  return <SearchList {...rest} terms={terms} value={UNIT_NAMES.find(value)?.value ?? value} />;
}

/** A table's records past those that it must have, each of which opens to show its figures. */
export function UnitRows({ table, label, units, children, ...form }: UnitRowsProps): ReactElement {
  const { language } = useLanguage();
  const [open, setOpen] = useState<number>();
  const isInArmy = isArmy(form.inputs);
  const records = recordsIn(form.inputs, table.key);

  function add(unit: string): void {
    form.edit((inputs) => withAdded(inputs, table.key, { unit, ...(!isInArmy && inRanks(unitOf({ unit }, units))) }));
  }

  const rows = shortNames(table, records, language).map((name, index) => (
    <RecordLine
      key={index}
      name={name}
      summary={faultyField(table, records[index]!) && <FaultMark />}
      control={children?.(index, name)}
      isOpen={index === open}
      onToggle={() => setOpen(index === open ? undefined : index)}
      onRemove={() => {
        setOpen(undefined);
        removeRecord(form, table, index, name);
      }}
    >
      <SoldierDetails units={units} isInArmy={isInArmy} {...recordProps(form, table, index)} />
    </RecordLine>
  ));
  const isFull = records.length >= table.most;
  return (
    <>
      <UnitSearch label={label} placeholder={`${label}…`} units={units} disabled={isFull} onChoose={add} />
      <ul className="tc-list">{rows.slice(table.least)}</ul>
    </>
  );
}
