import type { Game } from "../game";
import { RollerCoasterForm } from "./form";
import { MODEL } from "./model";
import { StaySlider } from "./stay-slider";

export const ROLLERCOASTER: Game = { ...MODEL, Form: RollerCoasterForm, controls: { forecast: StaySlider } };
