import type { Game } from "../../contract";
import { RollerCoasterForm, RulesSwitch } from "./form/form";
import { MODEL } from "./model";
import { OpenSave } from "./save/open-save";

export const ROLLERCOASTER: Game = {
  ...MODEL,
  Top: OpenSave,
  ownFiles: /\.(park|sv6|sc6)$/i,
  UnderHeadline: RulesSwitch,
  Form: RollerCoasterForm,
};
