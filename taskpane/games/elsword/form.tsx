import type { ReactElement } from "react";
import type { FormProps } from "../../contract/game";
import { BuildsForm } from "./builds-form";
import { isToday } from "./modes";
import { CharactersForm } from "./today/form";

export function ElswordForm(form: FormProps): ReactElement {
  return isToday(form.inputs) ? <CharactersForm {...form} /> : <BuildsForm {...form} />;
}
