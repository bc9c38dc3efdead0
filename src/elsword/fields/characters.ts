import type { Field, TableKind, Wording } from "../../cells";
import { BUILD_FIELDS } from "./builds";
import { HELD_FIELDS } from "./held-stones";
import { OTHER_LINES } from "./other-lines";
import { type ListField, type Names, namesAfter, POINTS_SYMBOL, STAT_NAMES } from "./parts";

const SHARE = { kind: "percent", min: 0, max: 1 } as const;
const SUMMED = { kind: "percent", list: true, min: 0, max: 10 } as const;

const CRITICAL = {
  label: { en: "critical", ko: "크리티컬 확률" },
  aliases: ["크리티컬", ...STAT_NAMES.critical.aliases],
};
const MAXIMIZE = STAT_NAMES.maximize;

/** A buff that the window leaves out of a stat. */
function buffOf(stat: Names, { name, hint }: Record<"name" | "hint", Wording>): ListField {
  return { ...SUMMED, min: -1, ...namesAfter(stat, name), hint };
}

const RAW_BUFF = {
  name: { en: "* raw buff", ko: "* 스탯 합연산" },
  hint: { en: "Added before the curve: town buffs, most passives", ko: "점감 전에 더함: 마을 버프, 대부분의 패시브" },
};
const SCALE = {
  name: { en: "* scale", ko: "* 곱연산" },
  hint: { en: "Multiplied after the curve: ×1.13 is 13%", ko: "점감 뒤에 곱함: 1.13배는 13%" },
};
const FINAL_BUFF = { name: { en: "* buff", ko: "* 최종 합연산" }, hint: { en: "Added last", ko: "맨 마지막에 더함" } };

/** A stat that the window shows, and to which further lines may add buffs. The window ends most names in "increase". */
function summed(en: string, ko: string, hint: Wording, others: readonly string[]): ListField {
  const stems = [en, ko, ...others].map((name) => name.replace(/ 증가$/, ""));
  const aliases = stems.flatMap((stem) => [stem, `${stem} ${/[가-힣]/.test(stem) ? "증가" : "increase"}`]);
  return { ...SUMMED, label: { en, ko }, aliases, hint };
}

const tier = (en: string, ko: string, short: string): ListField =>
  summed(
    `${en.toLowerCase()} skill damage`,
    `${ko}한 스킬 데미지 증가`,
    { en: `For ${en} skills only`, ko: `${ko}한 스킬에만 적용` },
    [en, `${en} damage`, `${en} skill dmg`, ko, `${ko}한 스킬`, `${ko} 스킬 데미지`, short],
  );

const HALF_THE_FIGHT = { en: "Counts for half of the fight", ko: "전투의 절반에만 적용" };
const ALL_THE_FIGHT = { en: "To enemies at or below 100% HP", ko: "전투 내내 적용" };

/** Damage to an enemy whose HP is within a bound, such as "above 50%", under all the names that it goes by. */
function byHp(en: string, koBound: string, bounds: string[], hint: Wording): ListField {
  const starts = ["damage", "damage to enemies", "damage increase to enemies"];
  const endings = ["", " 적 피해", " 적 데미지", "인 적 공격 시 데미지"];
  const english = bounds.flatMap((bound) => starts.map((start) => `${start} ${bound} HP`));
  const korean = ["HP", "체력"].flatMap((hp) => endings.map((ending) => `${hp} ${koBound}${ending}`));
  return summed(en, `체력 ${koBound}인 적 공격 시 데미지 증가`, hint, [...english, ...korean]);
}

export const CHARACTER_FIELDS = {
  name: { ...BUILD_FIELDS.name, aliases: ["names", "character", "characters", "build", "setup", "캐릭터", "세팅"] },
  attack: {
    ...BUILD_FIELDS.attack,
    aliases: [...BUILD_FIELDS.attack.aliases, "physical attack power", "magical attack power"],
    hint: { en: "Physical or magical: the one your class uses", ko: "물리와 마법 중 직업이 쓰는 쪽" },
  },
  maxAttack: {
    kind: "number",
    label: { en: "max attack", ko: "최대 공격력" },
    aliases: ["maximum attack", "max atk", "attack max", "공격력 최댓값", "공격력 최대"],
    hint: { en: "The top of the range in the attack's tooltip", ko: "공격력 툴팁에 나오는 범위의 최댓값" },
    symbol: POINTS_SYMBOL,
    min: 0,
    blank: "refused",
  },
  weaponAttack: {
    ...BUILD_FIELDS.weaponAttack,
    hint: { en: "Only for the worth of attack%", ko: "공격력%의 효율을 구할 때만 쓰임" },
  },
  critical: { ...SHARE, ...CRITICAL, kind: "chance", hint: BUILD_FIELDS.attack.hint },
  criticalRawBuff: buffOf(CRITICAL, RAW_BUFF),
  criticalScale: buffOf(CRITICAL, SCALE),
  criticalBuff: buffOf(CRITICAL, FINAL_BUFF),
  encouragement: {
    ...SHARE,
    label: { en: "encouragement", ko: "격려 가동률" },
    aliases: ["encouragement uptime", "격려"],
    hint: { en: "The share of the time that the pet's buff is on", ko: "펫의 격려가 켜져 있는 시간의 비율" },
  },
  criticalDamage: BUILD_FIELDS.criticalDamage,
  criticalDamageBuff: buffOf(BUILD_FIELDS.criticalDamage, {
    name: { en: "* buff", ko: "* 합연산" },
    hint: { en: "Added to the window's figure", ko: "상태창의 값에 더함" },
  }),
  criticalDamageScale: buffOf(BUILD_FIELDS.criticalDamage, {
    name: SCALE.name,
    hint: { en: "Multiplies the base 150%: ×1.1 is 10%", ko: "기본 150%에 곱함: 1.1배는 10%" },
  }),
  criticalFinal: {
    ...SUMMED,
    min: -1,
    label: { en: "critical final", ko: "크리티컬 시 최종 데미지" },
    aliases: ["crit final", "final critical damage", "크리티컬 시 최종 데미지 증가"],
    hint: { en: "Final damage on a critical hit", ko: "크리티컬 타격 전체에 곱함" },
  },
  maximize: { ...SHARE, ...MAXIMIZE, hint: BUILD_FIELDS.attack.hint },
  maximizeRawBuff: buffOf(MAXIMIZE, RAW_BUFF),
  maximizeScale: buffOf(MAXIMIZE, SCALE),
  maximizeBuff: buffOf(MAXIMIZE, FINAL_BUFF),
  bossDamage: summed(
    "boss damage",
    "보스에게 주는 피해 증가",
    { en: "The target is taken to be a boss", ko: "대상을 보스로 보고 계산" },
    // prettier-ignore
    ["boss", "boss dmg", "damage to boss", "damage to bosses", "damage to boss monsters", "보뎀", "보스", "보스 데미지", "보스 피해", "보스 몬스터에게 주는 피해"],
  ),
  allSkillDamage: summed(
    "all skill damage",
    "모든 스킬 데미지 증가",
    { en: "For every skill", ko: "모든 스킬에 적용" },
    ["all skill", "all skill dmg", "모스뎀", "모든 스킬"],
  ),
  strengthSkillDamage: tier("Strength", "강렬", "강스뎀"),
  braverySkillDamage: tier("Bravery", "초월", "초스뎀"),
  strengthShare: {
    ...SHARE,
    label: { en: "strength share", ko: "강렬 비중" },
    aliases: ["강렬 딜 비중"],
    hint: {
      en: "Of your damage before these two bonuses; the rest is Bravery",
      ko: "두 보너스를 빼고 본 딜 비중, 나머지는 초월",
    },
    // It depends on the character's other figures, so the reader works it out.
    default: NaN,
    blankMeans: { en: "65% or 15%", ko: "65% 또는 15%" },
  },
  polarize: summed("polarize", "양극화", { en: "Counts up to 60%", ko: "60%까지만 적용" }, [
    "polarization",
    "polarize attack attacked damage",
    "양극화 타격 피격 데미지",
  ]),
  continualDamage: summed(
    "continual damage",
    "공격 시 추가 지속 피해",
    { en: "Extra damage over time", ko: "시간에 걸쳐 들어가는 추가 피해" },
    ["continual", "continuous damage", "continual damage on attack", "bleed", "지속 피해", "추가 지속 피해", "지피"],
  ),
  damageAboveHalfHp: byHp("damage above half HP", "50% 초과", ["above 50%", "over 50%"], HALF_THE_FIGHT),
  damageBelowHalfHp: byHp("damage below half HP", "50% 이하", ["below 50%", "under 50%"], HALF_THE_FIGHT),
  damageAtAnyHp: byHp("damage at any HP", "100% 이하", ["below 100%", "under 100%"], ALL_THE_FIGHT),
  adaptation: summed("adaptation", "적응력", { en: "Meets the debuff, up to 60%", ko: "디버프를 상쇄, 60%까지" }, [
    "adapt",
  ]),
  superAdaptation: summed(
    "super adaptation",
    "초적응력",
    { en: "Meets the debuff, with no cap", ko: "디버프를 상쇄, 상한 없음" },
    ["super adapt"],
  ),
  debuff: {
    ...SHARE,
    max: 2,
    label: { en: "debuff", ko: "마계 디버프" },
    aliases: ["dungeon debuff", "demon realm debuff", "디버프", "던전 디버프"],
    hint: { en: "The dungeon's, which adaptation meets", ko: "던전의 값, 적응력으로 상쇄" },
  },
  criticalResistance: {
    kind: "percent",
    label: { en: "critical resistance", ko: "크리티컬 저항" },
    aliases: ["crit resistance", "crit resist", "critical resist", "크리 저항"],
    hint: { en: "The dungeon's, taken off the chance", ko: "던전의 값, 확률에서 뺌" },
    min: 0,
    max: 10,
  },
  ...HELD_FIELDS,
} as const satisfies Record<string, Field>;

export const CHARACTERS: TableKind<typeof CHARACTER_FIELDS> = {
  argument: "characters",
  noun: "Character",
  fields: CHARACTER_FIELDS,
  needs: [["attack", "maxAttack"]],
  ignored: OTHER_LINES,
};
