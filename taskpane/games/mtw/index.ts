import type { Game } from "../../contract/game";
import { MedievalForm } from "./form";
import { MODEL } from "./model";
import { OpenUnits } from "./open-units";

export const MEDIEVAL: Game = { ...MODEL, Form: MedievalForm, Top: OpenUnits, ownFiles: /unit_?prod/i };
