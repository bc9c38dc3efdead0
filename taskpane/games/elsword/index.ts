import { createElement } from "react";
import type { Game } from "../../contract";
import { BuildsForm } from "./builds-form";
import { ModeSwitch } from "./mode-switch";
import { MODEL } from "./model";
import { isToday } from "./modes";
import { CharactersForm } from "./today/form";

const Form: Game["Form"] = (form) => createElement(isToday(form.inputs) ? CharactersForm : BuildsForm, form);

export const ELSWORD: Game = { ...MODEL, Top: ModeSwitch, Form };
