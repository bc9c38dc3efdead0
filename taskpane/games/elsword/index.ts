import type { Game } from "../game";
import { ElswordForm } from "./form";
import { MODEL } from "./model";

export const ELSWORD: Game = { ...MODEL, Form: ElswordForm };
