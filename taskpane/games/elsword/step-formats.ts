import type { NumberFormat } from "../../number-formats";

/** The steps of ELS.EXPLAIN that the game shows as percentages, in each language. Their names never change. */
const PERCENTAGES = [
  /^(Included bonuses|Added bonuses|Tooltip skill|Target defense|PvP scale|Critical damage|Max roll chance|Weapon share)$/,
  /^(?!Attack).* (raw|shown|buffs|in effect)$/,
  /^(툴팁 퍼뎀|대상 방어력|대전 보정|크리티컬 데미지|최댓값 확률|무기 비중|적용 (?!공격력).*)$/,
  / (합|점감 전|표시값|적용값)$/,
];

export function formatOfStep(step: unknown): NumberFormat {
  return PERCENTAGES.some((names) => names.test(String(step))) ? "percent" : "auto";
}
