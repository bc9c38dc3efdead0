// Names from OpenRCT2. The Korean ones are its translators'.

interface Award {
  key: string;
  good: boolean;
  name: { en: string; ko: string };
  americanName?: string;
}

/** An award's position is its id in saved games. */
// prettier-ignore
export const AWARDS: readonly Award[] = [
  { key: "mostUntidy", good: false, name: { en: "Most untidy park award", ko: "가장 지저분한 공원상" } },
  { key: "mostTidy", good: true, name: { en: "Tidiest park award", ko: "가장 깔끔한 공원상" } },
  { key: "bestRollerCoasters", good: true, name: { en: "Award for the park with the best roller coasters", ko: "최고의 롤러코스터가 있는 공원상" } },
  { key: "bestValue", good: true, name: { en: "Best value park award", ko: "최고의 공원 이용료상" } },
  { key: "mostBeautiful", good: true, name: { en: "Most beautiful park award", ko: "가장 아름다운 공원상" } },
  { key: "worstValue", good: false, name: { en: "Worst value park award", ko: "최악의 공원 이용료상" } },
  { key: "safest", good: true, name: { en: "Safest park award", ko: "가장 안전한 공원상" } },
  { key: "bestStaff", good: true, name: { en: "Best staff award", ko: "최고의 직원상" } },
  { key: "bestFood", good: true, name: { en: "Best park food award", ko: "최고의 공원 음식상" } },
  { key: "worstFood", good: false, name: { en: "Worst park food award", ko: "최악의 공원 음식상" } },
  { key: "bestToilets", good: true, name: { en: "Best park toilets award", ko: "최고의 공원 화장실상" }, americanName: "Best park bathrooms award" },
  { key: "mostDisappointing", good: false, name: { en: "Most disappointing park award", ko: "가장 실망스러운 공원상" } },
  { key: "bestWaterRides", good: true, name: { en: "Best water rides award", ko: "최고의 물 놀이기구상" } },
  { key: "bestCustomDesignedRides", good: true, name: { en: "Best custom-designed rides award", ko: "최고의 커스텀 디자인 놀이기구상" } },
  { key: "mostDazzlingRideColours", good: true, name: { en: "Most dazzling ride colour schemes award", ko: "최고의 눈부신 놀이기구 색상 조합상" }, americanName: "Most dazzling ride color schemes award" },
  { key: "mostConfusingLayout", good: false, name: { en: "Most confusing park layout award", ko: "가장 복잡한 공원 구조상" } },
  { key: "bestGentleRides", good: true, name: { en: "Best gentle ride award", ko: "최고의 얌전한 놀이기구상" } },
];

/** A park holds no more at one time. */
export const MOST_AWARDS_HELD = 4;
