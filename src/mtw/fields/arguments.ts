import type { Field } from "../../cells";
import { LANGUAGES, MEASURES, TERRAINS } from "./choices";
import { EQUIPMENT_FIELDS } from "./equipment";

export const TERRAIN = {
  kind: "choice",
  label: { en: "terrain", ko: "지형" },
  hint: { en: "Forest hinders mounts and ranks", ko: "숲은 기병과 지원 열에 불리" },
  choices: TERRAINS,
  default: "open",
} as const satisfies Field;

export const MEASURE = {
  kind: "choice",
  label: { en: "measure", ko: "기준" },
  hint: { en: "What each figure shows", ko: "각 수치가 나타내는 것" },
  choices: MEASURES,
  default: "win",
} as const satisfies Field;

export const FRONTAGE = {
  kind: "count",
  label: { en: "frontage", ko: "전선 폭" },
  hint: { en: "The most men of a unit who fight at once", ko: "한 부대에서 동시에 싸우는 최대 인원" },
  symbol: EQUIPMENT_FIELDS.men.symbol,
  min: 1,
  default: 20,
  blank: "default",
} as const satisfies Field;

export const BUDGET = {
  kind: "number",
  label: { en: "budget", ko: "예산" },
  hint: { en: "For the whole army", ko: "군대 전체에 쓸 금액" },
  symbol: EQUIPMENT_FIELDS.cost.symbol,
  min: 0,
} as const satisfies Field;

export const LANGUAGE = {
  kind: "choice",
  label: { en: "language", ko: "언어" },
  choices: LANGUAGES,
  default: "en",
} as const satisfies Field;
