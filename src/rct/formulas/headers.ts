import type { Wording } from "../../cells";

export const PARK_HEADER: Wording = { en: "Park", ko: "공원" };
export const THRESHOLD_HEADER: Wording = { en: "Threshold", ko: "생성 기준값" };
