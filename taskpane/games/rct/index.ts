import type { Game } from "../../contract/game";
import { RollerCoasterForm } from "./form";
import { MODEL } from "./model";
import { OpenSave } from "./open-save";

export const ROLLERCOASTER: Game = {
  ...MODEL,
  Top: OpenSave,
  ownFiles: /\.(park|sv6|sc6)$/i,
  Form: RollerCoasterForm,
};
