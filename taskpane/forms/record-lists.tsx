import { Button, type ButtonProps, MenuItem, ToggleButton } from "@fluentui/react-components";
import { AddRegular } from "@fluentui/react-icons/svg/add";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import type { ReactElement, ReactNode } from "react";
import { clip } from "../../src/cells";
import { useSeriesColors } from "../charts/colors";
import type { FormProps, FormRecord, FormTable, Notice } from "../contract";
import { IconButton, MoreMenu } from "../icon-button";
import { useLanguage } from "../language";
import { recordsIn, unusedName, withAdded, withRemoved } from "../state/inputs";
import { faultyField } from "./filled-form";
import { FaultMark } from "./fold";
import { nameOf, shortNames } from "./names";

interface RecordPickerProps extends FormProps {
  table: FormTable;
  /** What Add starts from. */
  fresh: FormRecord;
  /** More items for the menu. */
  children?: ReactNode;
}

/** Chooses which build or plan the form shows, and adds, duplicates and removes them. */
export function RecordPicker({ table, fresh, children, ...form }: RecordPickerProps): ReactElement {
  const { language, say } = useLanguage();
  const colorOf = useSeriesColors();
  const { selected } = form.inputs;
  const records = recordsIn(form.inputs, table.key);
  const names = shortNames(table, records, language);
  const name = names[selected] ?? "";
  const stem = clip(nameOf(table, records[selected], selected, language), 60);
  const isFull = records.length >= table.most;
  const add = (record: FormRecord, called: string, first: number): void =>
    form.edit((inputs) => ({
      ...withAdded(inputs, table.key, { ...record, name: unusedName(records, called, first) }),
      selected: records.length,
    }));

  return (
    <div className="tc-chips" role="group" aria-label={table.title[language]}>
      {records.map((record, index) => (
        <ToggleButton
          key={index}
          size="small"
          shape="circular"
          checked={index === selected}
          onClick={() => form.edit((inputs) => ({ ...inputs, selected: index }))}
        >
          <span className="tc-swatch" style={{ background: colorOf(index) }} />
          {names[index]}
          {index !== selected && faultyField(table, record) && <FaultMark />}
        </ToggleButton>
      ))}
      <AddButton disabledFocusable={isFull} onClick={() => add(fresh, table.noun[language], records.length + 1)}>
        {say("Add", "추가")}
      </AddButton>
      <MoreMenu label={say(`More for ${name}`, `${name} 메뉴`)}>
        <MenuItem disabled={isFull} onClick={() => add(records[selected] ?? fresh, stem, 2)}>
          {say("Duplicate", "복제")}
        </MenuItem>
        {children}
        <MenuItem disabled={records.length <= table.least} onClick={() => removeRecord(form, table, selected, name)}>
          {say("Remove", "삭제")}
        </MenuItem>
      </MoreMenu>
    </div>
  );
}

export function AddButton(props: ButtonProps): ReactElement {
  return <Button size="small" appearance="subtle" icon={<AddRegular />} {...props} />;
}

export function removeRecord({ replace }: FormProps, table: FormTable, index: number, name: string): void {
  replace((inputs) => withRemoved(inputs, table.key, index), removedNotice(name));
}

export function removedNotice(name: string): Notice {
  return { intent: "info", text: { en: `Removed ${name}.`, ko: `${name}을(를) 삭제했습니다.` } };
}

interface RecordLineProps {
  name: string;
  /** After the name, within the button that opens it. */
  summary?: ReactNode;
  /** A control between that button and Remove. */
  control?: ReactNode;
  isOpen: boolean;
  onToggle(): void;
  onRemove(): void;
  children: ReactNode;
}

/** An item of a `tc-list`, which opens to show its boxes. */
export function RecordLine({ name, isOpen, ...props }: RecordLineProps): ReactElement {
  const { say } = useLanguage();
  const icon = isOpen ? <ChevronDownRegular /> : <ChevronRightRegular />;
  return (
    <li>
      <div className="tc-heading tc-record-line">
        <Button size="small" appearance="subtle" aria-expanded={isOpen} icon={icon} onClick={props.onToggle}>
          <span className="tc-spacer">{name}</span>
          {props.summary}
        </Button>
        {props.control}
        <IconButton icon={<DeleteRegular />} label={say(`Remove ${name}`, `${name} 삭제`)} onClick={props.onRemove} />
      </div>
      {isOpen && <div className="tc-inset">{props.children}</div>}
    </li>
  );
}
