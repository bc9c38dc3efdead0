import { type ReactElement, useMemo } from "react";
import type { FormProps } from "../../contract";
import { ArmyForm } from "./army-form";
import { FightForm } from "./fight-form";
import { isArmy } from "./modes";
import { UnitsInUse } from "./top";
import { unitListIn } from "./units";

export function MedievalForm(form: FormProps): ReactElement {
  const own = form.inputs.tables.units;
  const units = useMemo(() => unitListIn(own), [own]);
  return (
    <>
      {isArmy(form.inputs) ? <ArmyForm {...form} units={units} /> : <FightForm {...form} units={units} />}
      <UnitsInUse {...form} />
    </>
  );
}
