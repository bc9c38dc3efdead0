import { Select } from "@fluentui/react-components";
import { type ReactElement, useId } from "react";
import { DUNGEONS } from "../../../../src/elsword/fields";
import type { FormProps } from "../../../contract";
import { cellOf, typedOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { recordsIn, textOf, withChanges, withSettings } from "../../../state/inputs";
import { CHARACTERS, DUNGEON, PICKED_DUNGEON } from "./fields";

/** Fills every character's debuff and critical resistance. It names a dungeon only while they all have its figures. */
export function DungeonRow({ inputs, edit }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const id = useId();
  const figuresOf = (picked: string): number[] =>
    DUNGEONS.flatMap(([name, ...figures]) => (name.en === picked ? figures : []));
  const picked = textOf(inputs.settings, PICKED_DUNGEON.key);
  const isPicked = recordsIn(inputs, CHARACTERS.key).every((record) =>
    DUNGEON.every(({ key, field }, index) => Number(cellOf(field, textOf(record, key))) === figuresOf(picked)[index]),
  );

  function pick(name: string): void {
    const texts = figuresOf(name).map((figure, index) => [DUNGEON[index]!.key, typedOf(DUNGEON[index]!.field, figure)]);
    edit((current) =>
      withSettings(withChanges(current, CHARACTERS.key, "all", Object.fromEntries(texts)), {
        [PICKED_DUNGEON.key]: name,
      }),
    );
  }

  return (
    <div className="tc-dungeon">
      <label htmlFor={id}>{say("Dungeon", "던전")}</label>
      <Select id={id} size="small" value={isPicked ? picked : ""} onChange={(_, { value }) => pick(value)}>
        <option value="">{say("(pick one, or type below)", "(고르거나 아래에 입력)")}</option>
        {DUNGEONS.map(([name]) => (
          <option key={name.en} value={name.en}>
            {name[language]}
          </option>
        ))}
      </Select>
    </div>
  );
}
