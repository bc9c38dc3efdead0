import { badInput, type CellError, type NumberField, quote, showPercent, type Wording } from "../../cells";
import type { PerStat } from "../rules/rulesets";

// What the fields of several tables are made from.

export type Names = Pick<NumberField, "label" | "aliases">;
export type ListField = NumberField & { list: true };

// prettier-ignore
export const STAT_NAMES: PerStat<Required<Names>> = {
  critical: {
    label: { en: "critical", ko: "크리티컬" },
    aliases: ["crit", "cri", "critical chance", "crit chance", "critical rate", "crit rate", "critical hit", "크리", "크확", "크리 확률", "크리티컬 확률", "치명타"],
  },
  maximize: { label: { en: "maximize", ko: "극대화" }, aliases: ["max", "maxi", "maximization", "극대", "극대화 확률"] },
  additional: {
    label: { en: "additional", ko: "추가 데미지" },
    aliases: ["add", "additional damage", "additional dmg", "add damage", "add dmg", "peradd", "추뎀", "추댐", "추가 대미지", "추가 피해"],
  },
};

/** Names such as "critical points" and "고정 크리", where `*` stands for each name of a stat. `main` makes the label. */
export function namesAfter({ label, aliases = [] }: Names, main: Wording, ...others: string[]): Names {
  const patterns = [main.en, main.ko, ...others];
  return {
    label: { en: main.en.replace("*", label.en), ko: main.ko.replace("*", label.ko) },
    aliases: [label.en, label.ko, ...aliases].flatMap((name) => patterns.map((pattern) => pattern.replace("*", name))),
  };
}

/** A default that a blank and a 0 also mean. */
export const orElse = (value: number): { default: number; blank: "default" } => ({ default: value, blank: "default" });

export const POINTS_SYMBOL = { en: "pts", ko: "수치" };
export const IN_POINTS = { kind: "number", min: 0, check: percentageAsPoints } as const;

/** 75% typed where points belong arrives as 0.75, and would show a believable nothing. */
function percentageAsPoints(points: number, subject: Wording): CellError | undefined {
  if (points >= 2 || Number.isInteger(points)) return undefined;
  const [typed, percent] = [quote(points), showPercent(points)];
  return badInput({
    en: `${subject.en} is ${typed}, which looks like the percentage ${percent}. Give stat points, such as 9000; ELS.POINTS(${percent}) finds those that show it.`,
    ko: `${subject.ko} 값 ${typed}은(는) 퍼센트(${percent})로 보입니다. 9000처럼 수치를 입력하세요. 그 퍼센트에 필요한 수치는 ELS.POINTS(${percent})로 구합니다.`,
  });
}

/** An attack of 17.373 is 17,373 as much of Europe writes it. */
export function pointForThousands(attack: number, subject: Wording): CellError | undefined {
  if (!/^[1-9]\d{0,2}\.\d{1,3}$/.test(String(attack))) return undefined;
  const meant = Math.round(attack * 1_000);
  return badInput({
    en: `${subject.en} is ${attack}, whose point may mark thousands. Type ${meant}, or a whole number.`,
    ko: `${subject.ko} 값 ${attack}의 점은 천 단위 구분일 수 있습니다. ${meant}처럼 정수로 입력하세요.`,
  });
}
