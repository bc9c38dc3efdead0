import type { ReactElement } from "react";
import { sum } from "../../../../src/elsword/formulas/figures";
import { usualStrengthShare } from "../../../../src/elsword/formulas/today/characters";
import type { FormField, FormProps, FormRecord, Inputs } from "../../../contract";
import { FieldRow, FieldRows } from "../../../forms/field-row";
import { Fold, summaryOf } from "../../../forms/fold";
import { RecordPicker } from "../../../forms/record-picker";
import { cellOf, typedOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { type Changes, recordsIn, textsOf, withChanges, withRecords, withSettings } from "../../../state/inputs";
import { SharedRows } from "../shared-rows";
import { DungeonRow } from "./dungeon-row";
import { CHARACTER, CHARACTERS, DUNGEON, HIDDEN_BUFFS, SHOWN_CHARACTER, shownIndex, WINDOW } from "./fields";
import { PasteBox } from "./paste-box";
import { StonesFold } from "./stones-fold";

const ONE_DUNGEON = { en: "Same dungeon for all characters", ko: "모든 캐릭터에 같은 던전" };
const FOR_ALL = { en: "Same for all characters", ko: "모든 캐릭터에 똑같이" };

/** The form as if the characters were its only table, which is the one that `selected` counts in. */
function ofCharacters(form: FormProps): FormProps {
  const { key } = CHARACTERS;
  const narrowed = (inputs: Inputs): Inputs => ({
    tables: { [key]: recordsIn(inputs, key) },
    settings: {},
    selected: shownIndex(inputs),
  });
  const widened =
    (change: (inputs: Inputs) => Inputs) =>
    (inputs: Inputs): Inputs => {
      const result = change(narrowed(inputs));
      const shown = { [SHOWN_CHARACTER.key]: result.selected > 0 ? String(result.selected) : undefined };
      return withSettings(withRecords(inputs, key, recordsIn(result, key)), shown);
    };
  return {
    inputs: narrowed(form.inputs),
    edit: (change) => form.edit(widened(change)),
    replace: (change, notice) => form.replace(widened(change), notice),
    notify: form.notify,
  };
}

function usualShareOf(record: FormRecord): string {
  const total = ({ key, field }: FormField): number =>
    sum(textsOf(record, key).map((text) => Number(cellOf(field, text)) || 0));
  const share = usualStrengthShare(total(CHARACTER.strengthSkillDamage), total(CHARACTER.braverySkillDamage));
  return typedOf(CHARACTER.strengthShare.field, share);
}

export function CharactersForm(whole: FormProps): ReactElement {
  const { say } = useLanguage();
  const form = ofCharacters(whole);
  const { selected } = form.inputs;
  const record = recordsIn(form.inputs, CHARACTERS.key)[selected] ?? {};
  const onChange = (changes: Changes): void =>
    form.edit((inputs) => withChanges(inputs, CHARACTERS.key, selected, changes));
  return (
    <>
      <DungeonRow {...whole} />
      <Fold title={say("Debuff and resistance", "디버프와 저항")} {...summaryOf(DUNGEON, record)}>
        <SharedRows {...form} table={CHARACTERS} fields={DUNGEON} label={ONE_DUNGEON} />
      </Fold>
      {/* A second character is mostly the first with one piece of gear changed. */}
      <RecordPicker {...form} table={CHARACTERS} fresh={record} />
      <PasteBox {...form} />
      <FieldRows fields={[CHARACTER.name, ...WINDOW]} record={record} onChange={onChange} />
      <FieldRow form={CHARACTER.strengthShare} record={record} onChange={onChange} inherited={usualShareOf(record)} />
      <StonesFold {...whole} />
      <Fold title={say("Buffs and passives", "버프와 패시브")} {...summaryOf(HIDDEN_BUFFS, record)}>
        <p className="tc-hint">
          {say(
            "Only those that the window does not show. For any other stat, press + beside its box above.",
            "상태창에 나오지 않는 것만 입력하세요. 다른 스탯의 버프는 위 칸 옆의 +로 더합니다.",
          )}
        </p>
        <SharedRows {...form} table={CHARACTERS} fields={HIDDEN_BUFFS} label={FOR_ALL} />
      </Fold>
    </>
  );
}
