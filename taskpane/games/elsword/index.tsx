import { ToggleButton } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { FormProps, Game } from "../../contract";
import { useLanguage } from "../../language";
import { BuildsForm } from "./builds-form";
import { MODEL } from "./model";
import { isToday, MODE, TODAY } from "./modes";
import { switched } from "./starts";
import { CharactersForm } from "./today/form";

function ModeSwitch({ inputs, edit }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const label = say("Game version", "게임 버전");
  return (
    <div className="tc-chips tc-modes" role="group" aria-label={label}>
      <span className="tc-hint" aria-hidden>
        {label}
      </span>
      {MODE.field.choices.terms.map(({ value, name }) => {
        const isChosen = (value === TODAY) === isToday(inputs);
        return (
          <ToggleButton
            key={value}
            size="small"
            appearance={isChosen ? "primary" : "secondary"}
            checked={isChosen}
            onClick={() => edit((current) => switched(current, value === TODAY, language))}
          >
            {name[language]}
          </ToggleButton>
        );
      })}
    </div>
  );
}

const Form: Game["Form"] = (form) => (isToday(form.inputs) ? <CharactersForm {...form} /> : <BuildsForm {...form} />);

export const ELSWORD: Game = { ...MODEL, Top: ModeSwitch, Form };
