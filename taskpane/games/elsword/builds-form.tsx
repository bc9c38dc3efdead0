import { MenuItem } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { STATS } from "../../../src/elsword/fields";
import { faultyField } from "../../forms/faults";
import { FieldRow, FieldRows } from "../../forms/field-row";
import { Fold, summaryOf } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { RecordPicker } from "../../forms/record-picker";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { type Changes, recordsIn, textOf, withChanges } from "../../state/inputs";
import type { FormProps } from "../../contract";
import { withoutStats, withStatsCopied } from "./builds";
import { BUFFS, BUILD, BUILDS, LOCKED, PVP_AND_RULES, SKILL, SKILLS, TARGET } from "./fields";
import { hasRotation } from "./modes";
import { RecordGrid } from "./record-grid";
import { SharedRows } from "./shared-rows";
import { StatRow } from "./stat-row";

const FOR_ALL = { en: "Same for all builds", ko: "모든 빌드에 똑같이" };
const ONE_LEVEL = { en: "Same level for all builds", ko: "모든 빌드에 같은 레벨" };
const WHERE_TO_READ = {
  en: "Maximize's worth depends on this. Read it from the weapon's own tooltip in the game.",
  ko: "극대화의 효율이 이 값에 달려 있습니다. 게임의 무기 툴팁에 나오는 공격력을 입력하세요.",
};
const REPLACED_SKILL = {
  ...BUILD.skill,
  field: {
    ...BUILD.skill.field,
    hint: {
      en: "Only for the views of one hit; the rotation decides the rest",
      ko: "1타 기준 보기에만 쓰임, 나머지는 사이클 기준",
    },
  },
};

export function BuildsForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const { selected } = form.inputs;
  const builds = recordsIn(form.inputs, BUILDS.key);
  const record = builds[selected] ?? {};
  const onChange = (changes: Changes): void =>
    form.edit((inputs) => withChanges(inputs, BUILDS.key, selected, changes));
  const names = shortNames(BUILDS, builds, language);
  const asksForWeapon = textOf(record, "attack") && !cellOf(BUILD.weaponAttack.field, textOf(record, "weaponAttack"));
  const skillAndTarget = [hasRotation(form.inputs) ? REPLACED_SKILL : BUILD.skill, ...TARGET];

  function copyTo(target: number): void {
    const [from, to] = [names[selected], names[target]];
    const text = { en: `Copied the stats of ${from} to ${to}.`, ko: `${from}의 능력치를 ${to}에 복사했습니다.` };
    form.replace((inputs) => withStatsCopied(inputs, selected, target), { intent: "success", text });
  }

  return (
    <>
      <RecordPicker {...form} table={BUILDS} fresh={withoutStats(record)}>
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
      <FieldRow
        form={BUILD.weaponAttack}
        record={record}
        onChange={onChange}
        fault={asksForWeapon ? WHERE_TO_READ[language] : undefined}
      />
      {STATS.map((stat) => (
        <StatRow key={`${selected}${stat}`} stat={stat} record={record} onChange={onChange} />
      ))}
      <FieldRow form={BUILD.name} record={record} onChange={onChange} />
      <Fold title={say("Skill and target", "스킬과 대상")} {...summaryOf(skillAndTarget, record)} open>
        <SharedRows {...form} table={BUILDS} fields={skillAndTarget} label={FOR_ALL} />
      </Fold>
      <Rotation {...form} />
      <Fold title={say("Level, buffs and bonuses", "레벨, 버프, 공증")} {...summaryOf([BUILD.level, ...BUFFS], record)}>
        <SharedRows {...form} table={BUILDS} fields={[BUILD.level]} label={ONE_LEVEL} />
        <FieldRows fields={BUFFS} record={record} onChange={onChange} />
      </Fold>
      <Fold title={say("Locked points", "고정 수치")} {...summaryOf(LOCKED, record)}>
        <FieldRows fields={LOCKED} record={record} onChange={onChange} />
      </Fold>
      <Fold title={say("PvP and rules", "대전과 규칙")} {...summaryOf(PVP_AND_RULES, record)}>
        <SharedRows {...form} table={BUILDS} fields={PVP_AND_RULES} label={FOR_ALL} />
      </Fold>
    </>
  );
}

function Rotation(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const skills = recordsIn(form.inputs, SKILLS.key);
  // The rotation starts from the one skill that it takes over from.
  const skill = skills.length === 0 && textOf(recordsIn(form.inputs, BUILDS.key)[form.inputs.selected], "skill");
  return (
    <Fold
      title={SKILLS.title[language]}
      count={skills.length}
      isFaulty={skills.some((each) => faultyField(SKILLS, each))}
      open
    >
      <p className="tc-hint">
        {say(
          "One skill can give the wrong verdict. List all that you use, each with the percentage of one hit.",
          "스킬 하나로는 결론이 틀릴 수 있습니다. 쓰는 스킬을 모두, 1타의 퍼뎀으로 적으세요.",
        )}
      </p>
      <RecordGrid
        {...form}
        table={SKILLS}
        columns={[SKILL.name, SKILL.skill, SKILL.hits, SKILL.uses]}
        widths="minmax(0, 1fr) 76px 42px 42px"
        details={[SKILL.skillBonus, SKILL.defenseIgnore]}
        fresh={skill ? { skill } : {}}
        addLabel={say("Add a skill", "스킬 추가")}
      />
    </Fold>
  );
}
