import { type ReactElement, useId } from "react";
import { DUNGEONS } from "../../../../src/elsword/fields";
import { sum } from "../../../../src/elsword/formulas/figures";
import { usualStrengthShare } from "../../../../src/elsword/formulas/today/characters";
import type { FormField, FormProps, FormRecord, Inputs } from "../../../contract";
import { DropDown, type Item } from "../../../forms/choosers";
import { FieldRow, FieldRows, recordProps } from "../../../forms/field-row";
import { Fold, summaryOf, summaryOfRecords } from "../../../forms/fold";
import { shortNames } from "../../../forms/names";
import { RecordPicker } from "../../../forms/record-lists";
import { cellOf, typedOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { recordsIn, textOf, textsOf, withChanges, withRecords, withSettings } from "../../../state/inputs";
import { RecordGrid } from "../record-grid";
import { SharedRows } from "../shared-rows";
import { CHARACTER, CHARACTERS, DUNGEON, HIDDEN_BUFFS, shownIndex, STONE, STONES, WINDOW } from "./fields";
import { slotsOnCharacters, slotsOnStones } from "./held-stones";
import { PasteBox } from "./paste-box";

type Change = (inputs: Inputs) => Inputs;

/** The form with its inputs in another shape. `back` gets the changed shape, and the inputs that it was made from. */
function reshaped(form: FormProps, shape: Change, back: (shaped: Inputs, whole: Inputs) => Inputs): FormProps {
  return {
    ...form,
    inputs: shape(form.inputs),
    edit: (change) => form.edit((whole) => back(change(shape(whole)), whole)),
    replace: (change, notice) => form.replace((whole) => back(change(shape(whole)), whole), notice),
  };
}

/** The inputs as if the characters were their only table, which is the one that `selected` counts in. */
function onlyCharacters(whole: Inputs): Inputs {
  return { tables: { characters: recordsIn(whole, CHARACTERS.key) }, settings: {}, selected: shownIndex(whole) };
}

function withCharacters(shaped: Inputs, whole: Inputs): Inputs {
  const shownCharacter = shaped.selected > 0 ? String(shaped.selected) : undefined;
  return withSettings(withRecords(whole, CHARACTERS.key, recordsIn(shaped, CHARACTERS.key)), { shownCharacter });
}

function usualShareOf(record: FormRecord): string {
  const total = ({ key, field }: FormField): number =>
    sum(textsOf(record, key).map((text) => Number(cellOf(field, text)) || 0));
  const share = usualStrengthShare(total(CHARACTER.strengthSkillDamage), total(CHARACTER.braverySkillDamage));
  return typedOf(CHARACTER.strengthShare.field, share);
}

export function CharactersForm(whole: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const form = reshaped(whole, onlyCharacters, withCharacters);
  const stones = reshaped(whole, slotsOnStones, slotsOnCharacters);
  const own = recordProps(form, CHARACTERS);
  const name = shortNames(CHARACTERS, recordsIn(form.inputs, CHARACTERS.key), language)[form.inputs.selected];
  const { isFaulty } = summaryOfRecords(STONES, recordsIn(stones.inputs, STONES.key));
  return (
    <>
      <DungeonRow {...whole} />
      <Fold title={say("Debuff and resistance", "디버프와 저항")} {...summaryOf(DUNGEON, own.record)}>
        <SharedRows {...form} table={CHARACTERS} fields={DUNGEON} />
      </Fold>
      {/* A second character is mostly the first with one piece of gear changed. */}
      <RecordPicker {...form} table={CHARACTERS} fresh={own.record} />
      <PasteBox key={form.inputs.selected} {...form} />
      <FieldRows fields={[CHARACTER.name, ...WINDOW]} {...own} />
      <FieldRow form={CHARACTER.strengthShare} {...own} inherited={usualShareOf(own.record)} />
      <Fold title={say(`Stones of ${name}`, `${name}의 마법석`)} count={0} isFaulty={isFaulty} open>
        <p className="tc-hint">
          {say(
            "Under Now, type this character's slots of each stone. A value is for one armour slot, and a weapon slot counts as two.",
            "현재에 이 캐릭터의 마법석별 칸 수를 입력하세요. 수치는 방어구 한 칸 기준이며, 무기 한 칸은 두 칸으로 셉니다.",
          )}
        </p>
        <RecordGrid
          {...stones}
          table={STONES}
          columns={[STONE.stat, STONE.value, STONE.now]}
          widths="minmax(0, 1fr) 62px 42px"
          details={[STONE.most, STONE.name]}
        />
      </Fold>
      <Fold title={say("Buffs and passives", "버프와 패시브")} {...summaryOf(HIDDEN_BUFFS, own.record)}>
        <p className="tc-hint">
          {say(
            "Only those that the window does not show. For any other stat, press + beside its box above.",
            "상태창에 나오지 않는 것만 입력하세요. 다른 스탯의 버프는 위 칸 옆의 +로 더합니다.",
          )}
        </p>
        <SharedRows {...form} table={CHARACTERS} fields={HIDDEN_BUFFS} />
      </Fold>
    </>
  );
}

/** Fills every character's debuff and critical resistance. It names a dungeon only while they all have its figures. */
function DungeonRow({ inputs, edit }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const id = useId();
  const picked = textOf(inputs.settings, "dungeon");
  const isPicked = recordsIn(inputs, CHARACTERS.key).every((record) =>
    Object.entries(boxesOf(picked)).every(([key, text]) => Number(textOf(record, key)) === Number(text)),
  );
  const pick = (dungeon: string): void =>
    edit((current) => withSettings(withChanges(current, CHARACTERS.key, "all", boxesOf(dungeon)), { dungeon }));
  const items = DUNGEONS.map(([name]): Item => [name.en, name[language]]);
  const none: Item = ["", say("(pick one, or type below)", "(고르거나 아래에 입력)")];
  return (
    <div className="tc-dungeon">
      <label htmlFor={id}>{say("Dungeon", "던전")}</label>
      <DropDown id={id} items={[none, ...items]} value={isPicked ? picked : ""} onChoose={pick} />
    </div>
  );
}

function boxesOf(dungeon: string): Record<string, string> {
  const [, ...figures] = DUNGEONS.find(([name]) => name.en === dungeon) ?? [];
  return Object.fromEntries(DUNGEON.map(({ key, field }, index) => [key, typedOf(field, figures[index])]));
}
