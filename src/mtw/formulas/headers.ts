import type { Wording } from "../../cells";

export const SOLDIER_HEADER: Wording = { en: "Soldier", ko: "병사" };
export const CTK_HEADER: Wording = { en: "CTK", ko: "살상 확률" };
export const ENEMY_HEADER: Wording = { en: "Enemy", ko: "적" };
export const WIN_HEADER: Wording = { en: "Win", ko: "승리" };
export const LOSE_HEADER: Wording = { en: "Lose", ko: "패배" };
export const MEAN_CYCLES_HEADER: Wording = { en: "Mean cycles", ko: "평균 주기" };
