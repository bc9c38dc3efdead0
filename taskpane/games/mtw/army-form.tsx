import { Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { faultyField } from "../../forms/faults";
import { FieldRow } from "../../forms/field-row";
import { Fold } from "../../forms/fold";
import { useLanguage } from "../../language";
import { type Changes, recordsIn, textOf, withChanges, withSettings } from "../../state/inputs";
import { ENEMIES_TABLE, FACTION_TABLE, SETTINGS } from "./fields";
import { UnitRows, type UnitsFormProps } from "./unit-rows";

export function ArmyForm(form: UnitsFormProps): ReactElement {
  const { language, say } = useLanguage();
  const { inputs, edit } = form;
  const [enemies, faction] = [recordsIn(inputs, ENEMIES_TABLE.key), recordsIn(inputs, FACTION_TABLE.key)];
  const settings = {
    record: inputs.settings,
    onChange: (changes: Changes) => edit((current) => withSettings(current, changes)),
  };
  return (
    <>
      <FieldRow form={SETTINGS.armyBudget} {...settings} />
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
            onChange={(_, { value }) =>
              edit((current) => withChanges(current, ENEMIES_TABLE.key, index, { valour: value }))
            }
          />
        )}
      </UnitRows>
      <Fold
        title={FACTION_TABLE.title[language]}
        count={faction.length}
        isFaulty={faction.some((unit) => faultyField(FACTION_TABLE, unit))}
      >
        <p className="tc-hint">
          {say(
            "List the units that you can buy. With none listed, it buys from all.",
            "살 수 있는 유닛을 넣으세요. 비워 두면 모든 유닛에서 고릅니다.",
          )}
        </p>
        <UnitRows {...form} table={FACTION_TABLE} label={say("Add a unit of yours", "내 세력의 유닛 추가")} />
      </Fold>
      <FieldRow form={SETTINGS.terrain} {...settings} />
    </>
  );
}
