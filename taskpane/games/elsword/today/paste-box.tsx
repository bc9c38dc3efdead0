import { Button, Textarea } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Wording } from "../../../../src/cells";
import { HELD_FIELDS } from "../../../../src/elsword/fields";
import type { FormProps, FormRecord } from "../../../contract";
import { recordProps } from "../../../forms/field-row";
import { formFields } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { errorNotice } from "../../../messages";
import { textsOf, withChanges } from "../../../state/inputs";
import { CHARACTER, CHARACTERS, WINDOW } from "./fields";
import { readWindow, withWindow } from "./window-text";

/** A window names neither the share nor the stones, which may be left from the example or from another set. */
const OF_ONE_SET = [...WINDOW, CHARACTER.strengthShare, ...Object.values(formFields(HELD_FIELDS))];

const NEEDS_MAX = {
  en: "Now type Max attack: the top of the range in the attack's tooltip.",
  ko: "이제 최대 공격력을 입력하세요. 공격력 툴팁에 나오는 범위의 최댓값입니다.",
};

/** A text with the attack is a whole window, so any figure that it leaves in place may be an old one. */
function remindersOf(record: FormRecord, values: ReadonlyMap<string, number>): Wording[] {
  if (!values.has("attack")) return [];
  const kept = OF_ONE_SET.filter(({ key }) => !values.has(key) && textsOf(record, key).some(Boolean));
  const [en, ko] = (["en", "ko"] as const).map((language) => kept.map(({ field }) => field.label[language]).join(", "));
  const check = {
    en: `These were not filled, and keep their old figures: ${en}.`,
    ko: `채우지 않아 이전 값이 그대로인 칸: ${ko}.`,
  };
  return [...(values.has("maxAttack") ? [] : [NEEDS_MAX]), ...(kept.length > 0 ? [check] : [])];
}

/** Fills the shown character's boxes from text. The text stays while any of it was not read, to be corrected. */
export function PasteBox(form: FormProps): ReactElement {
  const { say } = useLanguage();
  const [text, setText] = useState("");

  function fill(pasted: string): void {
    setText(pasted);
    try {
      const { values, remarks } = readWindow(pasted);
      const { record } = recordProps(form, CHARACTERS);
      form.replace((inputs) => withChanges(inputs, CHARACTERS.key, inputs.selected, withWindow(record, values)), {
        intent: remarks.length > 0 ? "warning" : "success",
        text: { en: `Filled ${values.size} of the boxes.`, ko: `${values.size}칸을 채웠습니다.` },
        details: [...remarks, ...remindersOf(record, values)],
      });
      if (remarks.length === 0) setText("");
    } catch (thrown) {
      form.notify(errorNotice(thrown));
    }
  }

  return (
    <>
      <Textarea
        aria-label={say("Paste the stat window", "상태창 붙여넣기")}
        size="small"
        resize="vertical"
        value={text}
        placeholder={say(
          "Paste the stat window here as text (Critical 86.4% …), or type it below.",
          "상태창을 글자로 붙여 넣거나(크리티컬 확률 86.4% …) 아래에 입력하세요.",
        )}
        onChange={(_, { value }) => setText(value)}
        onPaste={(event) => {
          event.preventDefault();
          fill(event.clipboardData.getData("text"));
        }}
      />
      {text.trim() !== "" && (
        <Button size="small" appearance="primary" onClick={() => fill(text)}>
          {say("Fill the boxes", "칸 채우기")}
        </Button>
      )}
    </>
  );
}
