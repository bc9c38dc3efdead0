import { Button, Input } from "@fluentui/react-components";
import { ArrowSortRegular } from "@fluentui/react-icons/svg/arrow-sort";
import { Fragment, type ReactElement } from "react";
import { useSeriesColors } from "../../charts/colors";
import type { Inputs } from "../../contract";
import { FieldRow, FieldRows, recordProps, settingsProps } from "../../forms/field-row";
import { Fold, summaryOfRecords } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { IconButton } from "../../icon-button";
import { useLanguage } from "../../language";
import { fieldsOf, recordsIn, textOf, withChanges, withRecords } from "../../state/inputs";
import { withoutExampleState } from "./example";
import { ENEMIES_TABLE, FACTION_TABLE, OF_THE_UNIT, SETTINGS, SOLDIERS_TABLE } from "./fields";
import { SoldierDetails, SoldierStates } from "./soldier-form";
import { UnitRows, UnitSearch, type UnitsFormProps } from "./unit-rows";
import { inRanks, unitOf } from "./units";

export function FightForm(form: UnitsFormProps): ReactElement {
  const { language, say } = useLanguage();
  const colorOf = useSeriesColors();
  const { inputs, units, edit, replace } = form;
  const soldiers = recordsIn(inputs, SOLDIERS_TABLE.key);
  const names = shortNames(SOLDIERS_TABLE, soldiers, language);
  const sides = [say("Soldier", "병사"), say("Enemy", "적")];
  const swatch = (index: number): ReactElement => <span className="tc-swatch" style={{ background: colorOf(index) }} />;

  function swap(one: number, other: number): void {
    const swapped = soldiers.map((_, index) => soldiers[index === one ? other : index === other ? one : index]!);
    edit((current) => withRecords(current, SOLDIERS_TABLE.key, swapped));
  }

  function choose(index: number, unit: string): void {
    const [record, name] = [soldiers[index]!, names[index]];
    if (unit === textOf(record, "unit")) return;
    const cleared = { ...fieldsOf({}, OF_THE_UNIT), ...withoutExampleState(record) };
    const changes = { ...cleared, ...inRanks(unitOf({ unit }, units)), unit };
    const change = (current: Inputs): Inputs => withChanges(current, SOLDIERS_TABLE.key, index, changes);
    if (!OF_THE_UNIT.some((key) => key !== "supportingRanks" && textOf(record, key))) return edit(change);
    const text = { en: `Replaced the name and figures of ${name}.`, ko: `${name}의 이름과 수치를 바꿨습니다.` };
    replace(change, { intent: "info", text });
  }

  return (
    <>
      <div className="tc-mtw-pair">
        {sides.map((side, index) => (
          <Fragment key={index}>
            <div className="tc-heading">
              {swatch(index)}
              {side}
            </div>
            <UnitSearch
              label={say(`${side}: unit`, `${side}: 유닛`)}
              placeholder={soldiers[index]?.name ? names[index]! : say("Search for a unit…", "유닛 검색…")}
              units={units}
              value={textOf(soldiers[index], "unit")}
              onChoose={(unit) => choose(index, unit)}
            />
          </Fragment>
        ))}
        <IconButton icon={<ArrowSortRegular />} label={say("Swap sides", "서로 바꾸기")} onClick={() => swap(0, 1)} />
      </div>
      {sides.map((side, index) => (
        <section key={index} className="tc-group" aria-label={side}>
          <div className="tc-heading">
            {swatch(index)}
            <h3>{names[index]}</h3>
          </div>
          <SoldierStates side={side} units={units} {...recordProps(form, SOLDIERS_TABLE, index)} />
          <SoldierDetails units={units} {...recordProps(form, SOLDIERS_TABLE, index)} />
        </section>
      ))}
      <FieldRows fields={[SETTINGS.terrain, SETTINGS.frontage]} {...settingsProps(form)} />
      <Fold
        title={say("Others in the heat map", "상성표의 다른 병사")}
        {...summaryOfRecords(SOLDIERS_TABLE, soldiers.slice(2))}
      >
        <UnitRows {...form} table={SOLDIERS_TABLE} label={say("Add a unit", "유닛 추가")}>
          {(index, name) => (
            <Button size="small" aria-label={say(`Fight ${name}`, `${name} 상대하기`)} onClick={() => swap(1, index)}>
              {say("Fight", "상대하기")}
            </Button>
          )}
        </UnitRows>
      </Fold>
    </>
  );
}

export function ArmyForm(form: UnitsFormProps): ReactElement {
  const { language, say } = useLanguage();
  const [enemies, faction] = [recordsIn(form.inputs, ENEMIES_TABLE.key), recordsIn(form.inputs, FACTION_TABLE.key)];
  return (
    <>
      <FieldRow form={SETTINGS.armyBudget} {...settingsProps(form)} />
      <h3>{`${ENEMIES_TABLE.title[language]} (${enemies.length}/${ENEMIES_TABLE.most})`}</h3>
      <UnitRows {...form} table={ENEMIES_TABLE} label={say("Add an enemy unit", "적 유닛 추가")}>
        {(index, name) => (
          <Input
            size="small"
            className="tc-number tc-mtw-valour"
            aria-label={say(`${name}: valour`, `${name}: 용맹`)}
            contentBefore={<span className="tc-unit">{say("valour", "용맹")}</span>}
            maxLength={3}
            placeholder="0"
            value={textOf(enemies[index], "valour")}
            onChange={(_, { value }) => recordProps(form, ENEMIES_TABLE, index).onChange({ valour: value })}
          />
        )}
      </UnitRows>
      <Fold title={FACTION_TABLE.title[language]} {...summaryOfRecords(FACTION_TABLE, faction)}>
        <p className="tc-hint">
          {say("With none listed, it buys from all units.", "비워 두면 모든 유닛에서 고릅니다.")}
        </p>
        <UnitRows {...form} table={FACTION_TABLE} label={say("Add a unit of yours", "내 세력의 유닛 추가")} />
      </Fold>
      <FieldRow form={SETTINGS.terrain} {...settingsProps(form)} />
    </>
  );
}
