import { ToggleButton } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { asCaption } from "../../forms/form-field";
import { useLanguage } from "../../language";
import type { FormProps } from "../../contract";
import { isToday, MODE } from "./modes";
import { switched } from "./starts";

export function ModeSwitch({ inputs, edit }: FormProps): ReactElement {
  const { language } = useLanguage();
  const label = asCaption(MODE.field.label[language]);
  return (
    <div className="tc-chips tc-modes" role="group" aria-label={label}>
      <span className="tc-hint" aria-hidden>
        {label}
      </span>
      {MODE.field.choices.terms.map(({ value, name }) => {
        const toToday = value !== MODE.field.default;
        const isChosen = toToday === isToday(inputs);
        return (
          <ToggleButton
            key={value}
            size="small"
            appearance={isChosen ? "primary" : "secondary"}
            checked={isChosen}
            onClick={() => edit((current) => switched(current, toToday, language))}
          >
            {name[language]}
          </ToggleButton>
        );
      })}
    </div>
  );
}
