import { Checkbox, MenuItem } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { STATS } from "../../../src/elsword/rules/rulesets";
import { FieldRow, FieldRows } from "../../forms/field-row";
import { Fold, summaryOf } from "../../forms/fold";
import type { FormField } from "../../forms/form-field";
import { shortNames } from "../../forms/names";
import { RecordPicker } from "../../forms/record-picker";
import { useLanguage } from "../../language";
import { changed, type Changes, fieldsOf, type FormRecord, recordsIn, textsOf, withChanges } from "../../state/inputs";
import type { FormProps } from "../game";
import { withStatsCopied } from "./builds";
import { BASICS, BUFFS, BUILD, BUILDS, PVP_AND_RULES, SKILL_AND_TARGET } from "./fields";
import { StatRow } from "./stat-row";

const keysOf = (fields: readonly FormField[]): string[] => fields.map(({ key }) => key);

export function ElswordForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const { selected } = form.inputs;
  const builds = recordsIn(form.inputs, "builds");
  const record = builds[selected] ?? {};
  const onChange = (changes: Changes): void => form.edit((inputs) => withChanges(inputs, "builds", selected, changes));
  const names = shortNames(BUILDS, builds, language);
  // A new build is measured under the same conditions, and starts with no stats.
  const fresh = changed(
    {},
    fieldsOf(record, ["attack", "weaponAttack", "level", ...keysOf([...SKILL_AND_TARGET, ...PVP_AND_RULES])]),
  );

  function copyTo(target: number): void {
    const [from, to] = [names[selected], names[target]];
    const text = { en: `Copied the stats of ${from} to ${to}.`, ko: `${from}의 능력치를 ${to}에 복사했습니다.` };
    form.replace((inputs) => withStatsCopied(inputs, selected, target), { intent: "success", text });
  }

  return (
    <>
      <RecordPicker {...form} table={BUILDS} fresh={fresh}>
        {names.map(
          (name, index) =>
            index !== selected && (
              <MenuItem key={index} onClick={() => copyTo(index)}>
                {say(`Copy its stats to ${name}`, `능력치를 ${name}에 복사`)}
              </MenuItem>
            ),
        )}
      </RecordPicker>
      <FieldRow form={BUILD.attack} record={record} onChange={onChange} />
      {STATS.map((stat) => (
        <StatRow key={`${selected}${stat}`} stat={stat} record={record} onChange={onChange} />
      ))}
      <FieldRows fields={BASICS} record={record} onChange={onChange} />
      <Conditions {...form} title={say("Skill and target", "스킬과 대상")} fields={SKILL_AND_TARGET} open />
      <Fold title={say("Level, buffs and bonuses", "레벨, 버프, 공증")} {...summaryOf(BUFFS, record)}>
        <FieldRows fields={BUFFS} record={record} onChange={onChange} />
      </Fold>
      <Conditions {...form} title={say("PvP and rules", "대전과 규칙")} fields={PVP_AND_RULES} />
    </>
  );
}

interface ConditionsProps extends FormProps {
  title: string;
  fields: readonly FormField[];
  open?: boolean;
}

/** Fields that a fair comparison keeps equal: they change together until the player says otherwise. */
function Conditions({ title, fields, open, inputs, edit, replace }: ConditionsProps): ReactElement {
  const { say } = useLanguage();
  const [isSplit, setIsSplit] = useState(false);
  const builds = recordsIn(inputs, "builds");
  const record = builds[inputs.selected] ?? {};
  const filled = (build: FormRecord): string =>
    JSON.stringify(fields.map(({ key }) => textsOf(build, key).filter(Boolean)));
  const isShared = !isSplit && builds.every((build) => filled(build) === filled(record));

  function share(): void {
    const text = { en: "Every build now has these values.", ko: "모든 빌드에 이 값을 넣었습니다." };
    replace((current) => withChanges(current, "builds", "all", fieldsOf(record, keysOf(fields))), {
      intent: "success",
      text,
    });
  }

  return (
    <Fold title={title} {...summaryOf(fields, record)} open={open}>
      {builds.length > 1 && (
        <Checkbox
          label={say("Same for all builds", "모든 빌드에 똑같이")}
          checked={isShared}
          onChange={() => {
            setIsSplit(isShared);
            if (!isShared) share();
          }}
        />
      )}
      <FieldRows
        fields={fields}
        record={record}
        onChange={(changes) => {
          // Passing through equal values while typing must not tie the builds together.
          setIsSplit(!isShared);
          edit((current) => withChanges(current, "builds", isShared ? "all" : inputs.selected, changes));
        }}
      />
    </Fold>
  );
}
