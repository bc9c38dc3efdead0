export const PARK_COLUMN = { key: "park", header: { en: "Park", ko: "공원" } } as const;

export const THRESHOLD_COLUMN = {
  key: "threshold",
  header: { en: "Threshold", ko: "생성 기준값" },
  format: "whole",
} as const;
