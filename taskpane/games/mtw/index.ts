import type { Game } from "../game";
import { MedievalForm } from "./form";
import { MODEL } from "./model";

export const MEDIEVAL: Game = { ...MODEL, Form: MedievalForm };
