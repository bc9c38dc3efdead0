import { Button } from "@fluentui/react-components";
import { ArrowSortRegular } from "@fluentui/react-icons/svg/arrow-sort";
import { Fragment, type ReactElement } from "react";
import { useSeriesColors } from "../../charts/colors";
import { faultyField } from "../../forms/faults";
import { FieldRows } from "../../forms/field-row";
import { Fold } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { IconButton } from "../../icon-button";
import { useLanguage } from "../../language";
import { type Changes, fieldsOf, recordsIn, textOf, withChanges, withRecords, withSettings } from "../../state/inputs";
import { withoutExampleState } from "./example";
import { OF_THE_UNIT, SETTINGS, SOLDIERS_TABLE } from "./fields";
import { SoldierDetails, SoldierStates } from "./soldier-form";
import { UnitRows, type UnitsFormProps } from "./unit-rows";
import { UnitSearch } from "./unit-search";
import { inRanks, unitOf } from "./units";

export function FightForm(form: UnitsFormProps): ReactElement {
  const { language, say } = useLanguage();
  const colorOf = useSeriesColors();
  const { inputs, units, edit, replace } = form;
  const soldiers = recordsIn(inputs, SOLDIERS_TABLE.key);
  const names = shortNames(SOLDIERS_TABLE, soldiers, language);
  const sides = [say("Soldier", "병사"), say("Enemy", "적")].map((side, index) => ({
    side,
    record: soldiers[index] ?? {},
    swatch: <span className="tc-swatch" style={{ background: colorOf(index) }} />,
  }));

  function swap(one: number, other: number): void {
    const swapped = soldiers.map((_, index) => soldiers[index === one ? other : index === other ? one : index]!);
    edit((current) => withRecords(current, SOLDIERS_TABLE.key, swapped));
  }

  function choose(index: number, unit: string): void {
    const record = soldiers[index]!;
    if (unit === textOf(record, "unit")) return;
    const changes = {
      ...fieldsOf({}, OF_THE_UNIT),
      ...withoutExampleState(record),
      ...inRanks(unitOf({ unit }, units)),
      unit,
    };
    const change = (current: typeof inputs): typeof inputs => withChanges(current, SOLDIERS_TABLE.key, index, changes);
    if (!OF_THE_UNIT.some((key) => key !== "supportingRanks" && textOf(record, key))) return edit(change);
    const text = {
      en: `Replaced the name and figures of ${names[index]}.`,
      ko: `${names[index]}의 이름과 수치를 바꿨습니다.`,
    };
    replace(change, { intent: "info", text });
  }

  return (
    <>
      <div className="tc-mtw-pair">
        {sides.map(({ side, record, swatch }, index) => (
          <Fragment key={index}>
            <div className="tc-heading">
              {swatch}
              {side}
            </div>
            <UnitSearch
              label={say(`${side}: unit`, `${side}: 유닛`)}
              placeholder={record.name ? names[index]! : say("Search for a unit…", "유닛 검색…")}
              units={units}
              value={textOf(record, "unit")}
              onChoose={(unit) => choose(index, unit)}
            />
          </Fragment>
        ))}
        <IconButton icon={<ArrowSortRegular />} label={say("Swap sides", "서로 바꾸기")} onClick={() => swap(0, 1)} />
      </div>
      {sides.map(({ side, record, swatch }, index) => {
        const props = {
          units,
          record,
          onChange: (changes: Changes) => edit((current) => withChanges(current, SOLDIERS_TABLE.key, index, changes)),
        };
        return (
          <section key={index} className="tc-group" aria-label={side}>
            <div className="tc-heading">
              {swatch}
              <h3>{names[index]}</h3>
            </div>
            <SoldierStates side={side} {...props} />
            <SoldierDetails {...props} />
          </section>
        );
      })}
      <FieldRows
        fields={[SETTINGS.terrain, SETTINGS.frontage]}
        record={inputs.settings}
        onChange={(changes) => edit((current) => withSettings(current, changes))}
      />
      <Fold
        title={say("Others in the heat map", "상성표의 다른 병사")}
        count={soldiers.length - 2}
        isFaulty={soldiers.slice(2).some((soldier) => faultyField(SOLDIERS_TABLE, soldier))}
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
