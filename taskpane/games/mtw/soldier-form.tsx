import { Button, ToggleButton } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Wording } from "../../../src/cells";
import { SOLDIER_FIELDS } from "../../../src/mtw/fields";
import type { NamedSoldier, Soldier } from "../../../src/mtw/formulas/soldier";
import type { UnitList } from "../../../src/mtw/formulas/unit-list";
import type { FormField, FormRecord } from "../../contract";
import { FieldRow, FieldRows, type RecordProps } from "../../forms/field-row";
import { FieldsFold, Fold, summaryOf } from "../../forms/fold";
import { asCaption, cellOf, typedOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { changed, type Changes, fieldsOf, textOf } from "../../state/inputs";
import { BASICS, EQUIPMENT, MEN, NAME, PURCHASES, STATES } from "./fields";
import { detached, inRanks, soldierIn, unitOf } from "./units";

const ZERO_IGNORED = {
  en: "0 keeps the unit's figure. For a real 0, make him a custom soldier.",
  ko: "0은 유닛의 값을 그대로 씁니다. 정말 0으로 하려면 사용자 병사로 바꾸세요.",
};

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

type SoldierProps = RecordProps & { units: UnitList };

/** The states that one press turns on. `side` names him for screen readers. */
export function SoldierStates({ side, units, record, onChange }: SoldierProps & { side: string }): ReactElement {
  const { language, say } = useLanguage();
  const { supportingRanks: ranks } = inRanks(soldierIn(record, units) ?? unitOf(record, units));
  const ranksToggle: Toggle = ["supportingRanks", String(ranks), { en: "in ranks", ko: "대열 지원" }];
  return (
    <div className="tc-chips" role="group" aria-label={say(`${side}: states`, `${side}: 상태`)}>
      {(ranks ? [ranksToggle, ...TOGGLES] : TOGGLES).map((toggle) => {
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
  );
}

/** All of a soldier's boxes, with his unit's figures showing through the empty ones. */
export function SoldierDetails({ units, isInArmy, ...boxes }: SoldierProps & { isInArmy?: boolean }): ReactElement {
  const { language, say } = useLanguage();
  const { record, onChange } = boxes;
  const hasUnit = textOf(record, "unit") !== "";
  const unit = unitOf(record, units);

  /** A new weapon brings its own ranks. */
  function change(changes: Changes): void {
    const { supportingRanks } = inRanks(soldierIn(changed(record, changes), units));
    onChange("weapon" in changes ? { ...changes, supportingRanks } : changes);
  }

  function unitRow(form: FormField): ReactElement {
    const value = unit?.soldier[form.key as keyof Soldier];
    const figure = value === undefined ? undefined : String(cellOf(form.field, typedOf(form.field, value), language));
    const warning = isIgnoredZero(form, record, unit) ? ZERO_IGNORED[language] : undefined;
    return (
      <FieldRow key={form.key} form={form} record={record} onChange={change} inherited={figure} warning={warning} />
    );
  }

  const figures = hasUnit ? [...BASICS, ...EQUIPMENT] : EQUIPMENT;
  const zeros = figures.filter((form) => isIgnoredZero(form, record, unit)).map(({ key }) => key);
  const summary = summaryOf(figures, record);
  return (
    <>
      {unit && !units.all.includes(unit) && (
        <p className="tc-hint">
          {say("Not in your file: these are built-in figures.", "파일에 없어 내장 수치를 씁니다.")}
        </p>
      )}
      {!hasUnit && BASICS.map(unitRow)}
      {unitRow(MEN)}
      <FieldsFold title={say("Valour and upgrades", "용맹과 업그레이드")} fields={PURCHASES} {...boxes} />
      <Fold title={say("Fatigue, ranks and bonuses", "피로, 지원 열, 보너스")} {...summaryOf(STATES, record)}>
        {isInArmy && (
          <p className="tc-hint">
            {say(
              "In an army, a blank or 0 gives spears all their supporting ranks, and riders a charge of one cycle.",
              "군대 편성에서는 비우거나 0을 넣으면 창병은 지원 열을 모두 갖추고, 기병은 한 주기 동안 돌격합니다.",
            )}
          </p>
        )}
        <FieldRows fields={STATES} {...boxes} />
      </Fold>
      <Fold title={say("Name and figures", "이름과 수치")} {...summary} isFaulty={summary.isFaulty || zeros.length > 0}>
        {unit && (
          <Button
            size="small"
            onClick={() => onChange({ ...detached(record, unit, language), ...fieldsOf(record, zeros) })}
          >
            {say("Make him a custom soldier", "사용자 병사로 바꾸기")}
          </Button>
        )}
        <FieldRow form={NAME} {...boxes} />
        {figures.map(unitRow)}
      </Fold>
    </>
  );
}

/** A table cannot tell a 0 from a blank, so it takes the unit's figure for both. */
function isIgnoredZero({ key, field }: FormField, record: FormRecord, unit: NamedSoldier | undefined): boolean {
  return Boolean(unit?.soldier[key as keyof Soldier]) && cellOf(field, textOf(record, key)) === 0;
}
