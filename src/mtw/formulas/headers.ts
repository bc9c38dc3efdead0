import type { Wording } from "../../cells";

export const SOLDIER_HEADER: Wording = { en: "Soldier", ko: "병사" };
export const CTK_HEADER: Wording = { en: "CTK", ko: "살상 확률" };
