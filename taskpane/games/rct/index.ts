import type { Game } from "../../contract/game";
import { RollerCoasterForm } from "./form";
import { MODEL } from "./model";
import { OpenSave } from "./open-save";
import { StaySlider } from "./stay-slider";

export const ROLLERCOASTER: Game = {
  ...MODEL,
  Top: OpenSave,
  Form: RollerCoasterForm,
  controls: { forecast: StaySlider },
};
