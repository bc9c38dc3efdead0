import { Button, ToggleButton } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Wording } from "../../../src/cells";
import { SOLDIER_FIELDS } from "../../../src/mtw/fields";
import type { UnitList } from "../../../src/mtw/formulas/unit-list";
import { mostRanks, type Soldier } from "../../../src/mtw/formulas/soldier";
import type { FormField } from "../../contract/form";
import type { FormRecord } from "../../contract/inputs";
import { FieldRow, FieldRows, type RecordProps } from "../../forms/field-row";
import { Fold, summaryOf } from "../../forms/fold";
import { asCaption } from "../../forms/form-field";
import { cellOf, typedOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { type Changes, fieldsOf, textOf } from "../../state/inputs";
import { withoutExampleState } from "./example";
import { BASICS, EQUIPMENT, MEN, NAME, STATES, PURCHASES } from "./fields";
import { UnitSearch } from "./unit-search";
import { detached, soldierIn, unitOf } from "./units";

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
  return SOLDIER_FIELDS[key].kind === "count" ? Boolean(cell) && cell !== "no" : cell === on;
}

interface SoldierProps extends RecordProps {
  /** Names him for screen readers. */
  side: string;
  units: UnitList;
  /** For a change that loses something typed. */
  onReplace(changes: Changes): void;
}

/** What belongs to a unit, and so goes when another is chosen. */
const OF_THE_UNIT = [NAME, MEN, ...BASICS, ...EQUIPMENT].map(({ key }) => key);

/** One side of the fight. */
export function SoldierForm({ side, units, record, onChange, onReplace }: SoldierProps): ReactElement {
  const { language, say } = useLanguage();
  const unitName = textOf(record, "unit");
  const unit = unitOf(record, units);
  const soldier = (soldierIn(record, units) ?? unit)?.soldier;
  const ranks = soldier ? mostRanks(soldier) : 0;
  const toggles: Toggle[] =
    ranks > 0 ? [["supportingRanks", String(ranks), { en: "in ranks", ko: "대열 지원" }], ...TOGGLES] : TOGGLES;

  function unitRow(form: FormField): ReactElement {
    const value = unit?.soldier[form.key as keyof Soldier];
    const figure = value === undefined ? undefined : String(cellOf(form.field, typedOf(form.field, value), language));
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

  function choose(chosen: string): void {
    if (chosen === unitName) return;
    const change = OF_THE_UNIT.some((key) => textOf(record, key)) ? onReplace : onChange;
    change({ ...fieldsOf({}, OF_THE_UNIT), ...withoutExampleState(record), unit: chosen });
  }

  return (
    <>
      <UnitSearch
        label={say(`${side}: unit`, `${side}: 유닛`)}
        placeholder={say("Search for a unit, or type his figures…", "유닛을 검색하거나 수치를 입력…")}
        units={units}
        value={unitName}
        onChoose={choose}
      />
      {unit && !units.all.includes(unit) && (
        <p className="tc-hint">
          {say(
            "Your file has no unit of this name, so these are built-in figures.",
            "파일에 이 이름의 유닛이 없어 내장 수치를 씁니다.",
          )}
        </p>
      )}
      <div className="tc-chips" role="group" aria-label={say(`${side}: states`, `${side}: 상태`)}>
        {toggles.map((toggle) => {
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
              {asCaption(label[language])}
            </ToggleButton>
          );
        })}
      </div>
      {unitName === "" && BASICS.map(unitRow)}
      {unitRow(MEN)}
      <Fold title={say("Valour and upgrades", "용맹과 업그레이드")} {...summaryOf(PURCHASES, record)}>
        <FieldRows fields={PURCHASES} record={record} onChange={onChange} />
      </Fold>
      <Fold title={say("Fatigue, ranks, rout and height", "피로, 지원 열, 패주, 높이")} {...summaryOf(STATES, record)}>
        <FieldRows fields={STATES} record={record} onChange={onChange} />
      </Fold>
      <Fold
        title={say("Name and equipment", "이름과 장비")}
        {...summaryOf(unitName ? [...BASICS, ...EQUIPMENT] : EQUIPMENT, record)}
      >
        {unit && (
          <Button size="small" onClick={() => onChange(detached(record, unit, language))}>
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
