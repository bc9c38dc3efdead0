import { Select } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { FormProps } from "../../../contract";
import { cellOf, typedOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { textOf } from "../../../state/inputs";
import { PARK } from "../fields";
import { hasPark } from "../situation";
import { planProps } from "./form";

/** Each ruleset as a player knows it, by its name in a table. */
const GAMES = {
  classic: { en: "the original RCT2 or Classic", ko: "원작 롤코타 2, 클래식" },
  openrct2: { en: "OpenRCT2", ko: "OpenRCT2" },
  guide: { en: "the Korean guide", ko: "공략글" },
};

/** A file's format only suggests which game it is played in. */
export function RulesSwitch(form: FormProps): ReactElement | null {
  const { language, say } = useLanguage();
  if (!hasPark(form.inputs)) return null;
  const { record, onChange } = planProps(form);
  const { key, field } = PARK.rules;
  return (
    <label className="tc-heading tc-hint">
      {say("By the rules of", "적용한 규칙")}
      <Select
        size="small"
        appearance="underline"
        value={String(cellOf(field, textOf(record, key))) || typedOf(field, field.default)}
        onChange={(_, { value }) => onChange({ [key]: value })}
      >
        {Object.entries(GAMES).map(([rules, game]) => (
          <option key={rules} value={rules}>
            {game[language]}
          </option>
        ))}
      </Select>
    </label>
  );
}
