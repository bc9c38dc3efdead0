import { Button } from "@fluentui/react-components";
import { ArrowSwapRegular } from "@fluentui/react-icons/svg/arrow-swap";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import { type ReactElement, useMemo } from "react";
import { useSeriesColors } from "../../charts/colors";
import { FieldRow } from "../../forms/field-row";
import { FaultMark, Fold } from "../../forms/fold";
import { removeRecord } from "../../forms/record-picker";
import { faultyField } from "../../forms/faults";
import { shortNames } from "../../forms/names";
import { useLanguage } from "../../language";
import { recordsIn, withAdded, withChanges, withRecords, withSettings } from "../../state/inputs";
import type { FormProps } from "../../contract/game";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { SoldierForm } from "./soldier-form";
import { UnitSearch } from "./unit-search";
import { unitListIn } from "./units";

export function MedievalForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const colorOf = useSeriesColors();
  const { inputs, edit } = form;
  const soldiers = recordsIn(inputs, "soldiers");
  const units = useMemo(() => unitListIn(inputs.tables.units), [inputs.tables.units]);
  const names = shortNames(SOLDIERS_TABLE, soldiers, language);
  const faults = soldiers.map((soldier) => faultyField(SOLDIERS_TABLE, soldier));

  function swap(one: number, other: number): void {
    const swapped = soldiers.map(
      (soldier, index) => soldiers[index === one ? other : index === other ? one : index] ?? soldier,
    );
    edit((current) => withRecords(current, "soldiers", swapped));
  }

  return (
    <>
      {[say("Soldier", "병사"), say("Enemy", "적")].map((side, index) => (
        <section key={index} className="tc-group" aria-label={side}>
          <div className="tc-heading">
            <span className="tc-swatch" style={{ background: colorOf(index) }} />
            <h3>{side}</h3>
            {index === 1 && (
              <Button size="small" appearance="subtle" icon={<ArrowSwapRegular />} onClick={() => swap(0, 1)}>
                {say("Swap sides", "서로 바꾸기")}
              </Button>
            )}
          </div>
          <SoldierForm
            side={side}
            units={units}
            record={soldiers[index] ?? {}}
            onChange={(changes) => edit((current) => withChanges(current, "soldiers", index, changes))}
            onReplace={(changes) => {
              const name = names[index];
              const text = {
                en: `Replaced the name and figures of ${name}.`,
                ko: `${name}의 이름과 수치를 바꿨습니다.`,
              };
              form.replace((current) => withChanges(current, "soldiers", index, changes), { intent: "info", text });
            }}
          />
        </section>
      ))}
      <FieldRow
        form={SETTINGS.terrain}
        record={inputs.settings}
        onChange={(changes) => edit((current) => withSettings(current, changes))}
      />
      <Fold
        title={say("Others in the heat map", "상성표의 다른 병사")}
        count={soldiers.length - 2}
        isFaulty={faults.slice(2).some(Boolean)}
      >
        <UnitSearch
          label={say("Add a unit", "유닛 추가")}
          placeholder={say("Add a unit…", "유닛 추가…")}
          units={units}
          disabled={soldiers.length >= SOLDIERS_TABLE.most}
          onChoose={(unit) => edit((current) => withAdded(current, "soldiers", { unit }))}
        />
        <ul className="tc-list">
          {names.map(
            (name, index) =>
              index > 1 && (
                <li key={index} className="tc-heading">
                  <span className="tc-spacer">{name}</span>
                  {faults[index] && <FaultMark />}
                  <Button
                    size="small"
                    aria-label={say(`Fight ${name}`, `${name} 상대하기`)}
                    onClick={() => swap(1, index)}
                  >
                    {say("Fight", "상대하기")}
                  </Button>
                  <Button
                    size="small"
                    appearance="subtle"
                    icon={<DeleteRegular />}
                    aria-label={say(`Remove ${name}`, `${name} 삭제`)}
                    onClick={() => removeRecord(form, SOLDIERS_TABLE, index, name)}
                  />
                </li>
              ),
          )}
        </ul>
      </Fold>
    </>
  );
}
