import type { Game } from "../../contract/game";
import { ElswordForm } from "./form";
import { ModeSwitch } from "./mode-switch";
import { MODEL } from "./model";

export const ELSWORD: Game = { ...MODEL, Top: ModeSwitch, Form: ElswordForm };
