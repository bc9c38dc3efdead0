import type { Wording } from "../../cells";

export const SOLDIER_HEADER: Wording = { en: "Soldier", ko: "병사" };
export const CTK_HEADER: Wording = { en: "CTK", ko: "살상 확률" };
export const ENEMY_HEADER: Wording = { en: "Enemy", ko: "적" };
export const WIN_HEADER: Wording = { en: "Win", ko: "승리" };
export const LOSE_HEADER: Wording = { en: "Lose", ko: "패배" };
export const MEAN_CYCLES_HEADER: Wording = { en: "Mean cycles", ko: "평균 주기" };
export const LOSSES_HEADER: Wording = { en: "Losses", ko: "손실" };
export const ENEMY_LOSSES_HEADER: Wording = { en: "Enemy losses", ko: "적 손실" };
export const VALOUR_HEADER: Wording = { en: "Valour", ko: "용맹" };
export const COST_HEADER: Wording = { en: "Cost", ko: "비용" };
export const FLORINS_HEADER: Wording = { en: "Florins", ko: "플로린" };
