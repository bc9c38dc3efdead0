/** Those that several reports share, or by which a created sheet finds a column. */
export const HEADERS = {
  soldier: { en: "Soldier", ko: "병사" },
  ctk: { en: "CTK", ko: "살상 확률" },
  enemy: { en: "Enemy", ko: "적" },
  win: { en: "Win", ko: "승리" },
  lose: { en: "Lose", ko: "패배" },
  meanCycles: { en: "Mean cycles", ko: "평균 주기" },
  losses: { en: "Losses", ko: "손실" },
  enemyLosses: { en: "Enemy losses", ko: "적 손실" },
  valour: { en: "Valour", ko: "용맹" },
  cost: { en: "Cost", ko: "비용" },
  florins: { en: "Florins", ko: "플로린" },
};
