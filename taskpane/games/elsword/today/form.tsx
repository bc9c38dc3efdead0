import type { ReactElement } from "react";
import type { Inputs } from "../../../contract/inputs";
import { faultyField } from "../../../forms/faults";
import { FieldRows } from "../../../forms/field-row";
import { Fold, summaryOf } from "../../../forms/fold";
import { RecordPicker } from "../../../forms/record-picker";
import { useLanguage } from "../../../language";
import { type Changes, recordsIn, withChanges, withRecords, withSettings } from "../../../state/inputs";
import type { FormProps } from "../../../contract/game";
import { RecordGrid } from "../record-grid";
import { SharedRows } from "../shared-rows";
import {
  CHARACTER,
  CHARACTERS,
  DUNGEON,
  HIDDEN_BUFFS,
  SHOWN_CHARACTER,
  shownIndex,
  STONE,
  STONES,
  WINDOW,
} from "./fields";
import { PasteBox } from "./paste-box";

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

export function CharactersForm(whole: FormProps): ReactElement {
  const { say } = useLanguage();
  const form = ofCharacters(whole);
  const { selected } = form.inputs;
  const record = recordsIn(form.inputs, CHARACTERS.key)[selected] ?? {};
  const onChange = (changes: Changes): void =>
    form.edit((inputs) => withChanges(inputs, CHARACTERS.key, selected, changes));
  return (
    <>
      {/* A second character is mostly the first with one piece of gear changed. */}
      <RecordPicker {...form} table={CHARACTERS} fresh={record} />
      <SharedRows {...form} table={CHARACTERS} fields={DUNGEON} label={ONE_DUNGEON} />
      <PasteBox {...form} />
      <FieldRows fields={[...WINDOW, CHARACTER.strengthShare, CHARACTER.name]} record={record} onChange={onChange} />
      <Fold title={say("Buffs and passives", "버프와 패시브")} {...summaryOf(HIDDEN_BUFFS, record)}>
        <p className="tc-hint">
          {say(
            "Only those that the window does not show. For any other stat, press + beside its box above.",
            "상태창에 나오지 않는 것만 입력하세요. 다른 스탯의 버프는 위 칸 옆의 +로 더합니다.",
          )}
        </p>
        <SharedRows {...form} table={CHARACTERS} fields={HIDDEN_BUFFS} label={FOR_ALL} />
      </Fold>
      <Stones {...whole} />
    </>
  );
}

function Stones(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const stones = recordsIn(form.inputs, STONES.key);
  return (
    <Fold
      title={STONES.title[language]}
      count={stones.length}
      isFaulty={stones.some((stone) => faultyField(STONES, stone))}
      open
    >
      <p className="tc-hint">
        {say(
          "To change stones that you already have, give under Now the slots that hold each. A value is for one armour slot, and a weapon slot counts as two.",
          "이미 박은 마법석을 바꾸려면 현재에 각각의 칸 수를 입력하세요. 수치는 방어구 한 칸 기준이며, 무기 한 칸은 두 칸으로 셉니다.",
        )}
      </p>
      <RecordGrid
        {...form}
        table={STONES}
        columns={[STONE.stat, STONE.value, STONE.now]}
        widths="minmax(0, 1fr) 62px 42px"
        details={[STONE.most, STONE.name]}
        fresh={{}}
        addLabel={say("Add a stone", "마법석 추가")}
      />
    </Fold>
  );
}
