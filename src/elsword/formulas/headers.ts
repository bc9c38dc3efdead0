import type { Wording } from "../../cells";

/** The headers of the reports. They never change. */
export const HEADERS = {
  build: { en: "Build", ko: "빌드" },
  expected: { en: "Expected", ko: "기대 데미지" },
  gain: { en: "Gain", ko: "증가율" },
  minimum: { en: "Minimum", ko: "최소" },
  maximum: { en: "Maximum", ko: "최대" },
  maxRollChance: { en: "Max roll chance", ko: "최댓값 확률" },
  critical: { en: "Critical", ko: "크리티컬" },
  maximize: { en: "Maximize", ko: "극대화" },
  additional: { en: "Additional", ko: "추가 데미지" },
  additionalShare: { en: "Additional share", ko: "추가 데미지 비중" },
  criticalPoints: { en: "Critical points", ko: "크리티컬 수치" },
  maximizePoints: { en: "Maximize points", ko: "극대화 수치" },
  additionalPoints: { en: "Additional points", ko: "추가 데미지 수치" },
  attack: { en: "Attack", ko: "공격력" },
  best: { en: "Best", ko: "최고 효율" },
  step: { en: "Step", ko: "단계" },
  skill: { en: "Skill", ko: "스킬" },
  from: { en: "From", ko: "구간 시작" },
  to: { en: "To", ko: "구간 끝" },
  quantity: { en: "Quantity", ko: "항목" },
  observed: { en: "Observed", ko: "관측값" },
  standardError: { en: "Standard error", ko: "표준 오차" },
  model: { en: "Model", ko: "모델값" },
} as const satisfies Record<string, Wording>;
