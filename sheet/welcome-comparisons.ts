import type { Wording } from "../src/cells";

export interface Comparison {
  game: Wording;
  sides: [Wording, Wording];
  inputs: { label: Wording; format: string; values: [number, number] }[];
  /** A formula is given the addresses of its own side's inputs, and of the other side's. */
  results: { label: Wording; format: string; formula(own: string[], other: string[]): string }[];
  /** It follows the name of the side whose first result is larger. Its lead takes the place of the "…". */
  verdict: Wording;
}

const [WHOLE, SHARE, CHANCE] = ["#,##0", "0%", "0.00%"];

/** Labels are short, to fit a phone. */
export const COMPARISONS: Comparison[] = [
  {
    game: { en: "Elsword", ko: "엘소드" },
    sides: [
      { en: "Crit set", ko: "크리 세팅" },
      { en: "Add set", ko: "추뎀 세팅" },
    ],
    inputs: [
      { label: { en: "Attack", ko: "공격력" }, format: WHOLE, values: [17373, 17373] },
      { label: { en: "Skill", ko: "스킬 퍼뎀" }, format: SHARE, values: [14.52, 14.52] },
      { label: { en: "Critical", ko: "크리티컬" }, format: SHARE, values: [0.8, 0.2] },
      { label: { en: "Maximize", ko: "극대화" }, format: SHARE, values: [0.5, 0.5] },
      { label: { en: "Additional", ko: "추가 데미지" }, format: SHARE, values: [0.1, 0.7] },
    ],
    results: [
      { label: { en: "Mean hit", ko: "평균 데미지" }, format: WHOLE, formula: (own) => `ELS.DAMAGE(${own.join()})` },
      { label: { en: "Top roll", ko: "최대 확률" }, format: CHANCE, formula: (own) => `ELS.MAXPROB(${own[3]})` },
    ],
    verdict: { en: " hits … harder.", ko: " 쪽이 … 더 셉니다." },
  },
  {
    game: { en: "Medieval: Total War", ko: "미디블: 토탈 워" },
    sides: [
      { en: "Knight", ko: "기사" },
      { en: "Guard", ko: "근위병" },
    ],
    inputs: [
      { label: { en: "Attack", ko: "공격" }, format: WHOLE, values: [7, 3] },
      { label: { en: "Defense", ko: "방어" }, format: WHOLE, values: [0, 2] },
      { label: { en: "Modifier", ko: "보정" }, format: WHOLE, values: [0, 0] },
    ],
    results: [
      {
        label: { en: "To kill", ko: "살상 확률" },
        format: CHANCE,
        formula: ([attack, , modifier], [, defense]) => `MTW.CTK(${attack},${defense},${modifier})`,
      },
    ],
    verdict: {
      en: " is … likelier to kill in each second of the duel.",
      ko: " 쪽이 매초 상대를 죽일 확률이 … 더 높습니다.",
    },
  },
  {
    game: { en: "RollerCoaster Tycoon 2", ko: "롤러코스터 타이쿤 2" },
    sides: [
      { en: "Park A", ko: "공원 A" },
      { en: "Park B", ko: "공원 B" },
    ],
    inputs: [
      { label: { en: "Rating", ko: "공원 등급" }, format: WHOLE, values: [850, 600] },
      { label: { en: "Guests", ko: "손님 수" }, format: WHOLE, values: [171, 171] },
      { label: { en: "Capacity", ko: "수용량" }, format: WHOLE, values: [170, 300] },
    ],
    results: [
      {
        label: { en: "Threshold", ko: "생성 기준값" },
        format: WHOLE,
        formula: (own) => `RCT.SPAWNTHRESH(${own.join()})`,
      },
    ],
    verdict: { en: " draws … more new guests.", ko: "에 새 손님이 … 더 많이 옵니다." },
  },
];
