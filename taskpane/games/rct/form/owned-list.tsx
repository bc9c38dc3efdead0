import { Button } from "@fluentui/react-components";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import { type ReactElement, type ReactNode, useState } from "react";
import { CellError } from "../../../../src/cells";
import type { FormProps, FormRecord, FormTable } from "../../../contract";
import { faultyField } from "../../../forms/faults";
import type { RecordProps } from "../../../forms/field-row";
import { FaultMark } from "../../../forms/fold";
import { IconButton } from "../../../icon-button";
import { useLanguage } from "../../../language";
import { recordsIn } from "../../../state/inputs";
import { isListed, ownerOf, withOwn, withOwnChanged } from "../ownership";

export interface OwnedProps extends FormProps {
  /** Changes go to every plan, not only to the chosen one. */
  isForAll: boolean;
}

/** A record, with its place in the whole table. */
export interface Entry {
  record: FormRecord;
  index: number;
}

interface OwnedList {
  entries: Entry[];
  /** The place of the record whose boxes are shown. */
  open: number | undefined;
  add(record: FormRecord): void;
  /** A line that opens to show the record's `boxes`. */
  item(entry: Entry, name: string, summary: ReactNode, boxes: (props: RecordProps) => ReactNode): ReactElement;
}

/** The chosen plan's rides or steps, as a list in which one at a time is open. */
export function useOwnedList(table: FormTable, { inputs, edit, replace, isForAll }: OwnedProps): OwnedList {
  const { say } = useLanguage();
  const [open, setOpen] = useState<number>();
  const records = recordsIn(inputs, table.key);

  function remove(index: number, name: string): void {
    const text = { en: `Removed ${name}.`, ko: `${name}을(를) 삭제했습니다.` };
    replace((current) => withOwnChanged(current, table, [index], undefined, isForAll), { intent: "info", text });
    setOpen(undefined);
  }

  return {
    entries: records.map((record, index) => ({ record, index })).filter(({ record }) => isListed(inputs, record)),
    open,
    add(record) {
      edit((current) => withOwn(current, table, [record], isForAll));
      setOpen(records.length);
    },
    item({ record, index }, name, summary, boxes) {
      const isOpen = index === open;
      const isStray = ownerOf(inputs, record) instanceof CellError;
      const onChange: RecordProps["onChange"] = (changes) =>
        edit((current) => withOwnChanged(current, table, [index], changes, isForAll));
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
              {isStray || faultyField(table, record) ? <FaultMark /> : summary}
            </Button>
            <IconButton
              icon={<DeleteRegular />}
              label={say(`Remove ${name}`, `${name} 삭제`)}
              onClick={() => remove(index, name)}
            />
          </div>
          {isOpen && (
            <div className="tc-inset">
              {isStray && (
                <Button size="small" onClick={() => onChange({ park: undefined })}>
                  {say("Its plan is gone: give it to all plans", "계획이 없어졌습니다: 모든 계획에 넣기")}
                </Button>
              )}
              {boxes({ record, onChange })}
            </div>
          )}
        </li>
      );
    },
  };
}
