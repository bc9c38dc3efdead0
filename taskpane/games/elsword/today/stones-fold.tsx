import type { ReactElement } from "react";
import type { FormProps, Inputs } from "../../../contract";
import { faultyField } from "../../../forms/faults";
import { Fold } from "../../../forms/fold";
import { shortNames } from "../../../forms/names";
import { useLanguage } from "../../../language";
import { recordsIn } from "../../../state/inputs";
import { RecordGrid } from "../record-grid";
import { CHARACTERS, shownIndex, STONE, STONES } from "./fields";
import { slotsOnCharacters, slotsOnStones } from "./held-stones";

type Change = (inputs: Inputs) => Inputs;

/** The stones that all the characters choose from, each beside the slots that the shown character holds. */
export function StonesFold({ inputs, edit, replace, notify }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const onStones =
    (change: Change): Change =>
    (current) =>
      slotsOnCharacters(change(slotsOnStones(current)));
  const form: FormProps = {
    inputs: slotsOnStones(inputs),
    edit: (change) => edit(onStones(change)),
    replace: (change, notice) => replace(onStones(change), notice),
    notify,
  };
  const name = shortNames(CHARACTERS, recordsIn(inputs, CHARACTERS.key), language)[shownIndex(inputs)];
  const isFaulty = recordsIn(form.inputs, STONES.key).some((stone) => faultyField(STONES, stone));
  return (
    <Fold title={say(`Stones of ${name}`, `${name}의 마법석`)} count={0} isFaulty={isFaulty} open>
      <p className="tc-hint">
        {say(
          "Under Now, type this character's slots of each stone. A value is for one armour slot, and a weapon slot counts as two.",
          "현재에 이 캐릭터의 마법석별 칸 수를 입력하세요. 수치는 방어구 한 칸 기준이며, 무기 한 칸은 두 칸으로 셉니다.",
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
