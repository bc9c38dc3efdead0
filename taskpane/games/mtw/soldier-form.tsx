import { Button, ToggleButton } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Wording } from "../../../src/cells";
import { SOLDIER_FIELDS } from "../../../src/mtw/fields";
import { FieldRow, FieldRows, type RecordProps } from "../../forms/field-row";
import { Fold, summaryOf } from "../../forms/fold";
import { capitalized, type FormField } from "../../forms/form-field";
import { SearchList } from "../../forms/search-list";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { type Changes, fieldsOf, type FormRecord, textOf } from "../../state/inputs";
import { BASICS, EQUIPMENT, NAME, STATES } from "./fields";
import { unitRecord } from "./units";

type Toggle = [key: keyof typeof SOLDIER_FIELDS, on: string, label: Wording];

const flag = (key: Toggle[0]): Toggle => [key, "yes", SOLDIER_FIELDS[key].label];

const TOGGLES: Toggle[] = [
  ["chargeCycles", "1", { en: "charging", ko: "돌격" }],
  ["formation", "wedge", { en: "wedge", ko: "쐐기" }],
  ["formation", "hold", { en: "hold", ko: "진형 유지" }],
  ["direction", "flank", { en: "flank", ko: "측면" }],
  ["direction", "rear", { en: "rear", ko: "후방" }],
  flag("pushing"),
  flag("squeezed"),
  flag("routing"),
  flag("paired"),
];

function isOn(record: FormRecord, [key, on]: Toggle): boolean {
  const cell = cellOf(SOLDIER_FIELDS[key], textOf(record, key));
  return key === "chargeCycles" ? Boolean(cell) && cell !== "no" : cell === on;
}

interface SoldierProps extends RecordProps {
  /** Names him for screen readers. */
  side: string;
  /** For a change that loses something typed. */
  onReplace(changes: Changes): void;
}

/** One side of the duel. */
export function SoldierForm({ side, record, onChange, onReplace }: SoldierProps): ReactElement {
  const { language, say } = useLanguage();
  const unitName = textOf(record, "unit");
  const unit = unitRecord(unitName);

  function unitRow(form: FormField): ReactElement {
    const figure = unit && String(cellOf(form.field, textOf(unit, form.key), language) || 0);
    const isIgnored = figure !== undefined && figure !== "0" && cellOf(form.field, textOf(record, form.key)) === 0;
    const warning = isIgnored
      ? say(
          "0 keeps the unit's figure. For a real 0, make him a custom soldier.",
          "0은 유닛의 값을 그대로 씁니다. 정말 0으로 하려면 사용자 병사로 바꾸세요.",
        )
      : undefined;
    return (
      <FieldRow key={form.key} form={form} record={record} onChange={onChange} inherited={figure} warning={warning} />
    );
  }

  /** He keeps his figures, now as his own. */
  function detach(from: FormRecord): Changes {
    const figures = [...BASICS, ...EQUIPMENT].map(({ key, field }) => [
      key,
      cellOf(field, textOf(record, key)) ? record[key] : from[key],
    ]);
    const name = textOf(record, "name") || String(cellOf(SOLDIER_FIELDS.unit, unitName, language));
    return { ...Object.fromEntries(figures), name, unit: "" };
  }

  return (
    <>
      <SearchList
        label={say(`${side}: unit`, `${side}: 유닛`)}
        placeholder={say("Custom soldier. Search for a unit…", "사용자 병사. 유닛 검색…")}
        terms={SOLDIER_FIELDS.unit.choices.terms}
        value={unitName}
        onChoose={(chosen) => {
          if (chosen === unitName) return;
          const own = [NAME, ...BASICS, ...EQUIPMENT].map(({ key }) => key);
          const change = own.some((key) => textOf(record, key)) ? onReplace : onChange;
          change({ ...fieldsOf({}, own), unit: chosen });
        }}
      />
      <div className="tc-chips" role="group" aria-label={say(`${side}: states`, `${side}: 상태`)}>
        {TOGGLES.map((toggle) => {
          const [key, on, label] = toggle;
          const checked = isOn(record, toggle);
          return (
            <ToggleButton
              key={label.en}
              className="tc-toggle"
              size="small"
              shape="circular"
              appearance={checked ? "primary" : "secondary"}
              checked={checked}
              onClick={() => onChange({ [key]: checked ? "" : on })}
            >
              {capitalized(label[language])}
            </ToggleButton>
          );
        })}
      </div>
      {unitName === "" && BASICS.map(unitRow)}
      <Fold
        title={say("Valour, fatigue, ranks and height", "용맹, 피로, 지원 열, 높이")}
        {...summaryOf(STATES, record)}
      >
        <FieldRows fields={STATES} record={record} onChange={onChange} />
      </Fold>
      <Fold
        title={say("Name and equipment", "이름과 장비")}
        {...summaryOf(unitName ? [...BASICS, ...EQUIPMENT] : EQUIPMENT, record)}
      >
        {unit && (
          <Button size="small" onClick={() => onChange(detach(unit))}>
            {say("Make him a custom soldier", "사용자 병사로 바꾸기")}
          </Button>
        )}
        <FieldRow form={NAME} record={record} onChange={onChange} />
        {unitName !== "" && BASICS.map(unitRow)}
        {EQUIPMENT.map(unitRow)}
      </Fold>
    </>
  );
}
