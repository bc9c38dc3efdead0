import { Button } from "@fluentui/react-components";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronUpRegular } from "@fluentui/react-icons/svg/chevron-up";
import { type CSSProperties, type ReactElement, useState } from "react";
import type { FormField, FormProps, FormRecord, FormTable } from "../../contract";
import { FieldRow, FieldRows, recordProps } from "../../forms/field-row";
import { summaryOf } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { AddButton, removeRecord } from "../../forms/record-lists";
import { asCaption } from "../../forms/typed";
import { IconButton } from "../../icon-button";
import { useLanguage } from "../../language";
import { recordsIn, withAdded } from "../../state/inputs";

interface RecordGridProps extends FormProps {
  table: FormTable;
  /** The boxes on each record's line, and their widths in CSS. */
  columns: readonly FormField[];
  widths: string;
  /** The boxes that open under a line. */
  details: readonly FormField[];
  /** What an added record starts from. */
  fresh?: FormRecord;
}

/** A short table with a line of boxes for each record: the skills, or the stones. */
export function RecordGrid({ table, columns, widths, details, fresh = {}, ...form }: RecordGridProps): ReactElement {
  const { language, say } = useLanguage();
  const [opened, setOpened] = useState<number>();
  const records = recordsIn(form.inputs, table.key);
  const names = shortNames(table, records, language);
  const add = (): void => form.edit((inputs) => withAdded(inputs, table.key, fresh));

  return (
    <div className="tc-grid" style={{ "--tc-grid-columns": widths } as CSSProperties}>
      {records.length > 0 && (
        <div className="tc-grid-line tc-hint" aria-hidden>
          {columns.map(({ key, field }) => (
            <span key={key}>{asCaption(field.label[language])}</span>
          ))}
        </div>
      )}
      {records.map((record, index) => {
        const name = names[index] ?? "";
        const { items = [], isFaulty } = summaryOf(details, record);
        const isOpen = opened === index || isFaulty;
        const own = recordProps(form, table, index);
        const remove = (): void => {
          setOpened(undefined);
          removeRecord(form, table, index, name);
        };
        return (
          <div key={index} role="group" aria-label={`${table.title[language]}: ${name}`}>
            <div className="tc-grid-line">
              {columns.map((box) => (
                <FieldRow key={box.key} form={box} {...own} inherited={box.key === "name" ? name : undefined} />
              ))}
              <IconButton
                icon={isOpen ? <ChevronUpRegular /> : <ChevronDownRegular />}
                label={say(`More for ${name}`, `${name} 더 보기`)}
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? undefined : index)}
              />
            </div>
            {isOpen ? (
              <div className="tc-inset" onFocus={() => setOpened(index)}>
                <FieldRows fields={details} {...own} />
                <Button size="small" disabledFocusable={records.length <= table.least} onClick={remove}>
                  {say(`Remove ${name}`, `${name} 삭제`)}
                </Button>
              </div>
            ) : (
              items.length > 0 && <p className="tc-hint">{items.map((item) => item[language]).join(", ")}</p>
            )}
          </div>
        );
      })}
      <AddButton disabledFocusable={records.length >= table.most} onClick={add}>
        {say(`Add a ${table.noun.en.toLowerCase()}`, `${table.noun.ko} 추가`)}
      </AddButton>
    </div>
  );
}
