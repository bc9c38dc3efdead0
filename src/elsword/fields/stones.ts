import { type Field, type TableKind, Vocabulary } from "../../cells";
import { STONE_STATS, type StoneStat } from "../rules/today/power";
import { BUILD_FIELDS } from "./builds";
import { CHARACTER_FIELDS } from "./characters";
import { STAT_TITLES } from "./held-stones";

function otherNamesOf(stat: StoneStat): string[] {
  if (stat === "bothTiers") return ["strength and bravery", "강초", "강렬한 초월한 스킬 데미지"];
  const { label, aliases = [] } = CHARACTER_FIELDS[stat];
  return [label.ko, ...aliases];
}

const STAT_TERMS = STONE_STATS.map((stat) => ({ value: stat, name: STAT_TITLES[stat], aliases: otherNamesOf(stat) }));

export const STONE_FIELDS = {
  name: { ...BUILD_FIELDS.name, aliases: ["names", "stone", "stones", "마법석"] },
  stat: {
    kind: "choice",
    label: { en: "stat", ko: "스탯" },
    aliases: ["effect", "능력치", "옵션"],
    hint: { en: "Both tiers is Strength and Bravery skill damage", ko: "강렬·초월은 두 스킬 데미지를 함께 올림" },
    choices: new Vocabulary(STAT_TERMS),
    blank: "refused",
  },
  value: {
    kind: "percent",
    label: { en: "value", ko: "수치" },
    aliases: ["amount", "값"],
    hint: { en: "In one armour slot; a weapon slot counts as two", ko: "방어구 한 칸의 값, 무기 한 칸은 두 칸으로 셈" },
    above: 0,
    max: 1,
    blank: "refused",
  },
  now: {
    kind: "count",
    label: { en: "now", ko: "현재" },
    aliases: ["current", "socketed", "현재 칸"],
    hint: { en: "The slots that hold it now", ko: "지금 이 마법석이 박힌 칸 수" },
    min: 0,
  },
  most: {
    kind: "count",
    label: { en: "most", ko: "최대" },
    aliases: ["limit", "at most", "max slots", "최대 칸", "한도"],
    hint: { en: "The most slots that it can have", ko: "이 마법석을 박을 수 있는 최대 칸 수" },
    blankMeans: { en: "any", ko: "무제한" },
    min: 1,
    blank: "default",
  },
} as const satisfies Record<string, Field>;

export const STONES: TableKind<typeof STONE_FIELDS> = {
  argument: "stones",
  noun: "Stone",
  fields: STONE_FIELDS,
  needs: [["stat", "value"]],
};
