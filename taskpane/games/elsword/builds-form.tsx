import { MenuItem } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { STATS } from "../../../src/elsword/fields";
import { NO_WEAPON_ATTACK } from "../../../src/elsword/formulas/builds";
import type { FormProps } from "../../contract";
import { FieldRow, FieldRows, recordProps } from "../../forms/field-row";
import { FieldsFold, Fold, summaryOf, summaryOfRecords } from "../../forms/fold";
import { shortNames } from "../../forms/names";
import { RecordPicker } from "../../forms/record-lists";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { fieldsOf, recordsIn, textOf, withChanges } from "../../state/inputs";
import { BUFFS, BUILD, BUILDS, LOCKED, PVP_AND_RULES, SKILL, SKILLS, STAT_BOXES, TARGET, withoutStats } from "./fields";
import { RecordGrid } from "./record-grid";
import { SharedRows } from "./shared-rows";
import { StatRow } from "./stat-row";

/** The character, as against the skill, the target and the rules that he is measured under. */
const CHARACTER = ["attack", "weaponAttack", "level", ...[...STAT_BOXES, ...LOCKED, ...BUFFS].map(({ key }) => key)];

const ONE_LEVEL = { en: "Same level for all builds", ko: "모든 빌드에 같은 레벨" };

export function BuildsForm(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const { selected } = form.inputs;
  const own = recordProps(form, BUILDS);
  const { record } = own;
  const names = shortNames(BUILDS, recordsIn(form.inputs, BUILDS.key), language);
  const skills = recordsIn(form.inputs, SKILLS.key);
  const lacksWeapon = textOf(record, "attack") && !cellOf(BUILD.weaponAttack.field, textOf(record, "weaponAttack"));
  // The rotation starts from the one skill that it takes over from.
  const skill = skills.length === 0 && textOf(record, "skill");

  function copyTo(target: number): void {
    const [from, to, stats] = [names[selected], names[target], fieldsOf(record, CHARACTER)];
    form.replace((inputs) => ({ ...withChanges(inputs, BUILDS.key, target, stats), selected: target }), {
      intent: "success",
      text: { en: `Copied the stats of ${from} to ${to}.`, ko: `${from}의 능력치를 ${to}에 복사했습니다.` },
    });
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
      <FieldRow form={BUILD.attack} {...own} />
      <FieldRow form={BUILD.weaponAttack} {...own} fault={lacksWeapon ? NO_WEAPON_ATTACK.text[language] : undefined} />
      {STATS.map((stat) => (
        <StatRow key={`${selected}${stat}`} stat={stat} {...own} />
      ))}
      <FieldRow form={BUILD.name} {...own} />
      <Fold title={say("Skill and target", "스킬과 대상")} {...summaryOf(TARGET, record)} open>
        <SharedRows {...form} table={BUILDS} fields={TARGET} />
      </Fold>
      <Fold title={SKILLS.title[language]} {...summaryOfRecords(SKILLS, skills)} open>
        <p className="tc-hint">
          {say(
            "One skill can give the wrong verdict. List all that you use, each with the percentage of one hit. They take the place of the skill above.",
            "스킬 하나로는 결론이 틀릴 수 있습니다. 쓰는 스킬을 모두, 1타의 퍼뎀으로 적으세요. 위의 스킬 대신 적용됩니다.",
          )}
        </p>
        <RecordGrid
          {...form}
          table={SKILLS}
          columns={[SKILL.name, SKILL.skill, SKILL.hits, SKILL.uses]}
          widths="minmax(0, 1fr) 76px 42px 42px"
          details={[SKILL.skillBonus, SKILL.defenseIgnore]}
          fresh={skill ? { skill } : {}}
        />
      </Fold>
      <Fold title={say("Level, buffs and bonuses", "레벨, 버프, 공증")} {...summaryOf([BUILD.level, ...BUFFS], record)}>
        <SharedRows {...form} table={BUILDS} fields={[BUILD.level]} label={ONE_LEVEL[language]} />
        <FieldRows fields={BUFFS} {...own} />
      </Fold>
      <FieldsFold title={say("Locked points", "고정 수치")} fields={LOCKED} {...own} />
      <Fold title={say("PvP and rules", "대전과 규칙")} {...summaryOf(PVP_AND_RULES, record)}>
        <SharedRows {...form} table={BUILDS} fields={PVP_AND_RULES} />
      </Fold>
    </>
  );
}
