import type { Game } from "../../contract";
import { MedievalForm } from "./form";
import { MODEL } from "./model";
import { Top } from "./top";

export const MEDIEVAL: Game = { ...MODEL, Form: MedievalForm, Top, ownFiles: /unit_?prod/i };
