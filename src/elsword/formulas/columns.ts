import type { Column, NumberFormat, ReportCell } from "../../cells";
import { type PerStat, STATS } from "../rules/rulesets";

// A report's headers never change.

export const STAT_HEADERS = {
  critical: { en: "Critical", ko: "크리티컬" },
  maximize: { en: "Maximize", ko: "극대화" },
  additional: { en: "Additional", ko: "추가 데미지" },
} as const;

export const BUILD = { key: "name", header: { en: "Build", ko: "빌드" } } as const;
export const CHARACTER = { key: "name", header: { en: "Character", ko: "캐릭터" } } as const;
export const EXPECTED = { key: "expected", header: { en: "Expected", ko: "기대 데미지" }, format: "whole" } as const;
export const TOTAL = { key: "total", header: { en: "Total", ko: "합계" }, format: "whole" } as const;
export const GAIN = { key: "gain", header: { en: "Gain", ko: "증가율" }, format: "gain" } as const;

export function statColumns<Row extends PerStat<ReportCell>>(format: NumberFormat): Column<Row>[] {
  return STATS.map((stat) => ({ key: stat, header: STAT_HEADERS[stat], format, of: (row) => row[stat] }));
}

/** A column under each record's name, for rows whose `figures` follow the records. */
export function namedColumns<Row extends { figures: readonly ReportCell[] }>(
  records: readonly { name: string }[],
  format: Column<Row>["format"],
): Column<Row>[] {
  return records.map(({ name }, index) => ({ key: "figures", header: name, format, of: (row) => row.figures[index]! }));
}
