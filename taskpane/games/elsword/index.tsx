import type { ReactElement } from "react";
import type { FormProps, Game } from "../../contract";
import { ModeButtons } from "../../forms/choosers";
import { useLanguage } from "../../language";
import { BuildsForm } from "./builds-form";
import { MODEL } from "./model";
import { isToday, MODES } from "./modes";
import { switched } from "./starts";
import { CharactersForm } from "./today/form";

function ModeSwitch(form: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const label = say("Game version", "게임 버전");
  return (
    <div className="tc-chips tc-modes" role="group" aria-label={label}>
      <span className="tc-hint" aria-hidden>
        {label}
      </span>
      <ModeButtons {...form} modes={MODES} switched={(inputs, toToday) => switched(inputs, toToday, language)} />
    </div>
  );
}

const Form: Game["Form"] = (form) => (isToday(form.inputs) ? <CharactersForm {...form} /> : <BuildsForm {...form} />);

export const ELSWORD: Game = { ...MODEL, Top: ModeSwitch, Form };
