import { Input, Switch } from "@fluentui/react-components";
import { AddRegular } from "@fluentui/react-icons/svg/add";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import { type ReactElement, useId } from "react";
import { type Field, isFraction, isNumberField, type Language, LIMITS } from "../../src/cells";
import type { FormField, FormProps, FormRecord, FormTable } from "../contract";
import { IconButton } from "../icon-button";
import { useLanguage } from "../language";
import { type Changes, LONGEST_LIST, recordsIn, textOf, textsOf, withChanges, withSettings } from "../state/inputs";
import { DropDown, type Item } from "./choosers";
import { faultAt } from "./filled-form";
import { asCaption, cellOf, faultOf, typedOf, vocabularyOf } from "./typed";

export interface RecordProps {
  record: FormRecord;
  onChange(changes: Changes): void;
}

/** One record of a table, by default the chosen one, and the way to change it. */
export function recordProps({ inputs, edit }: FormProps, { key }: FormTable, index = inputs.selected): RecordProps {
  return {
    record: recordsIn(inputs, key)[index] ?? {},
    onChange: (changes) => edit((current) => withChanges(current, key, index, changes)),
  };
}

export function settingsProps({ inputs, edit }: FormProps): RecordProps {
  return { record: inputs.settings, onChange: (changes) => edit((current) => withSettings(current, changes)) };
}

interface RowProps extends RecordProps {
  form: FormField;
  /** What a blank takes from elsewhere, such as a unit's figure. */
  inherited?: string;
  /** Replaces the unit, to let the player choose one. */
  unitControl?: ReactElement;
  /** Marks the box for a reason that its record's reader does not know. */
  fault?: string;
  warning?: string;
}

/** A label, its hint and its box, with any fault beneath. The field decides what kind of box it is. */
export function FieldRow(props: RowProps): ReactElement {
  const { language, say } = useLanguage();
  const id = useId();
  const { form, record, onChange, fault, warning } = props;
  const { key, field } = form;
  const label = asCaption(field.label[language]);
  const texts = field.list ? textsOf(record, key) : [textOf(record, key)];
  const boxes = texts.length > 0 ? texts : [""];
  const conflict = faultAt(form, record);
  const faults = boxes.map(
    (text) => (key in record ? (faultOf(field, text) ?? conflict)?.[language] : undefined) ?? fault,
  );
  const blank = props.inherited ?? field.blankMeans?.[language] ?? defaultText(field, language);
  const ignoresZero = field.blank === "default" && !["", "0"].includes(blank) && cellOf(field, texts[0] ?? "") === 0;
  const zeroWarning = say(`0 counts as an empty box, which means ${blank}.`, `0은 빈 칸과 같이 취급됩니다(${blank}).`);
  const message = faults.find(Boolean) ?? warning ?? (ignoresZero && zeroWarning);
  const setAll = (all: readonly string[]): void => onChange({ [key]: field.list ? all : all[0] });
  const isWide = field.kind === "text" || (field.kind === "choice" && field.list);

  return (
    <div className={isWide ? "tc-field tc-field-wide" : "tc-field"}>
      <div className="tc-field-words">
        <label htmlFor={`${id}0`}>{label}</label>
        <span id={`${id}hint`} className="tc-hint">
          {field.hint?.[language]}
        </span>
      </div>
      <div className="tc-field-boxes">
        {boxes.map((text, index) => (
          <div key={index} className="tc-field-box">
            <Box
              {...props}
              text={text}
              blank={blank}
              onText={(typed) => setAll(boxes.map((other, place) => (place === index ? typed : other)))}
              aria={{
                id: `${id}${index}`,
                "aria-label": index > 0 ? `${label} ${index + 1}` : undefined,
                "aria-describedby": `${id}hint ${id}fault`,
                "aria-invalid": faults[index] !== undefined,
              }}
            />
            {field.list && index > 0 && (
              <IconButton
                icon={<DismissRegular />}
                label={say(`Remove ${label} ${index + 1}`, `${label} ${index + 1} 삭제`)}
                onClick={() => setAll(boxes.filter((_, place) => place !== index))}
              />
            )}
            {field.list && index === 0 && (
              <IconButton
                icon={<AddRegular />}
                label={say(`Add another: ${label}`, `${label} 추가`)}
                disabledFocusable={boxes.length >= LONGEST_LIST}
                onClick={() => setAll([...boxes, ""])}
              />
            )}
          </div>
        ))}
      </div>
      <span id={`${id}fault`} className="tc-fault" aria-live="polite">
        {message}
      </span>
    </div>
  );
}

export function FieldRows({ fields, ...rest }: RecordProps & { fields: readonly FormField[] }): ReactElement[] {
  return fields.map((form) => <FieldRow key={form.key} form={form} {...rest} />);
}

interface BoxProps extends RowProps {
  text: string;
  /** What it shows in grey while it is empty. */
  blank: string;
  onText(text: string): void;
  aria: { id: string; "aria-label"?: string; "aria-describedby": string; "aria-invalid": boolean };
}

function Box({ form: { field }, inherited, unitControl, text, blank, onText, aria }: BoxProps): ReactElement {
  const { language, say } = useLanguage();
  if (field.kind === "flag" && inherited === undefined) {
    const isOn = vocabularyOf(field)?.find(text)?.value === true;
    return <Switch {...aria} checked={isOn} onChange={(_, { checked }) => onText(checked ? "yes" : "")} />;
  }
  if (field.kind === "choice" || field.kind === "flag") {
    const items = vocabularyOf(field)!.terms.map(({ name }): Item => [name.en, name[language]]);
    // The default needs no blank entry beside it, unless a blank takes its value from elsewhere.
    const fallback = inherited === undefined ? defaultText(field, "en") : "";
    if (fallback === "") items.unshift(["", blank ? `(${blank})` : say("(none)", "(없음)")]);
    return <DropDown {...aria} items={items} value={String(cellOf(field, text)) || fallback} onChoose={onText} />;
  }
  const unit = isFraction(field)
    ? "%"
    : (isNumberField(field) ? (field.symbol ?? field.unit?.symbol) : undefined)?.[language];
  // A word in place of the figure, such as "auto" or "never", takes no unit.
  const showsUnit = unit !== undefined && !/^\p{L}/u.test(text || blank);
  return (
    <Input
      {...aria}
      size="small"
      className={isNumberField(field) ? "tc-number" : undefined}
      autoComplete="off"
      maxLength={LIMITS.textLength}
      value={isNumberField(field) && field.words?.find(text) ? String(cellOf(field, text, language)) : text}
      placeholder={blank}
      contentAfter={unitControl ?? (showsUnit ? <span className="tc-unit">{unit}</span> : undefined)}
      onChange={(_, { value }) => onText(value)}
    />
  );
}

function defaultText(field: Field, language: Language): string {
  if (field.kind === "choice") return String(cellOf(field, typedOf(field, field.default), language));
  if (!isNumberField(field) || field.blank === "refused") return "";
  return Number.isFinite(field.default) ? typedOf(field, field.default) : field.blank ? "" : "0";
}
