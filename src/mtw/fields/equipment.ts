import type { Field } from "../../cells";
import { MOUNTS, SHIELDS, WEAPONS } from "./choices";

export const POINTS = { en: "pts", ko: "점" };
export const RANKS = { en: "ranks", ko: "열" };

/** The fields of a soldier that a unit list gives. */
export const EQUIPMENT_FIELDS = {
  attack: {
    kind: "number",
    label: { en: "attack", ko: "공격" },
    hint: { en: "As unit lists give it", ko: "유닛 목록에 나온 값" },
    symbol: POINTS,
    aliases: ["att", "atk", "melee", "melee attack", "공격력", "근접 공격", "근접 공격력"],
  },
  defense: {
    kind: "number",
    label: { en: "defense", ko: "방어" },
    hint: { en: "Without the shield", ko: "방패를 뺀 값" },
    symbol: POINTS,
    aliases: ["def", "melee defense", "방어력", "근접 방어"],
  },
  charge: {
    kind: "number",
    label: { en: "charge", ko: "돌격력" },
    hint: { en: "Added to attack while charging", ko: "돌격 중 공격에 더해짐" },
    symbol: POINTS,
    aliases: ["charge bonus", "chg", "돌격", "돌격 보너스"],
  },
  armour: {
    kind: "number",
    label: { en: "armour", ko: "장갑" },
    hint: { en: "Without the shield; matters against piercing", ko: "방패 제외, 장갑 관통 계산에 쓰임" },
    symbol: POINTS,
    aliases: ["arm", "갑옷", "장갑 수치"],
    min: 0,
  },
  horseArmour: {
    kind: "number",
    label: { en: "horse armour", ko: "말 장갑" },
    hint: { en: "The horse's part of the armour", ko: "장갑 중 말의 몫" },
    symbol: POINTS,
    aliases: ["mount armour", "barding", "마갑", "말 갑옷"],
    min: 0,
  },
  shield: {
    kind: "choice",
    label: { en: "shield", ko: "방패" },
    hint: { en: "Large on foot is +2, any other +1", ko: "보병의 대형은 +2, 그 밖은 +1" },
    aliases: ["shield size", "shield type", "방패 크기"],
    choices: SHIELDS,
    default: "none",
  },
  shieldFactor: {
    kind: "number",
    label: { en: "shield factor", ko: "방패 계수" },
    hint: { en: "Multiplies the shield's worth", ko: "방패 효과에 곱하는 값" },
    symbol: { en: "×", ko: "배" },
    aliases: ["shield modifier", "shield multiplier", "방패 배율"],
    min: 0,
    // Far above any unit's, and below a 50 typed for 50%.
    max: 10,
    default: 1,
    blank: "default",
    advice: { en: "For half a shield's worth, type 0.5.", ko: "방패 효과의 절반은 0.5로 입력하세요." },
  },
  mount: {
    kind: "choice",
    label: { en: "mount", ko: "탈것" },
    hint: { en: "Camels frighten horses", ko: "낙타는 말에 강합니다" },
    aliases: ["mount type", "탑승", "기승"],
    choices: MOUNTS,
    default: "none",
  },
  weapon: {
    kind: "choice",
    label: { en: "weapon", ko: "무기" },
    hint: { en: "Spears and pikes gain from ranks", ko: "창과 장창은 지원 열의 덕을 봅니다" },
    aliases: ["weapon type", "melee weapon", "무기 종류"],
    choices: WEAPONS,
    default: "other",
  },
  maxRanks: {
    kind: "count",
    label: { en: "max ranks", ko: "최대 지원 열" },
    hint: {
      en: "How many supporting ranks count, whatever the weapon",
      ko: "무기와 상관없이 효과가 있는 지원 열의 수",
    },
    symbol: RANKS,
    blankMeans: { en: "by weapon", ko: "무기에 따름" },
    aliases: ["maximum ranks", "max supporting ranks"],
    min: 0,
    blank: "default",
  },
  piercing: {
    kind: "flag",
    label: { en: "piercing", ko: "장갑 관통" },
    hint: { en: "+1 attack for every 2 of the enemy's armour above 1", ko: "적 장갑 중 1을 넘는 2마다 공격 +1" },
    aliases: ["armour piercing", "ap", "관통", "갑옷 관통"],
  },
  cavalryAttack: {
    kind: "number",
    label: { en: "cavalry attack", ko: "대기병 공격" },
    hint: { en: "Against any mount", ko: "기병을 상대할 때" },
    symbol: POINTS,
    aliases: ["cav attack", "cavalry attack bonus", "attack vs cavalry", "anti-cavalry attack", "대기병 공격력"],
  },
  cavalryDefense: {
    kind: "number",
    label: { en: "cavalry defense", ko: "대기병 방어" },
    hint: { en: "Against any mount", ko: "기병을 상대할 때" },
    symbol: POINTS,
    aliases: ["cav defense", "cavalry defense bonus", "defense vs cavalry", "anti-cavalry defense", "대기병 방어력"],
  },
  cost: {
    kind: "number",
    label: { en: "cost", ko: "비용" },
    hint: { en: "Of the whole unit, without upgrades", ko: "업그레이드를 뺀 부대 전체의 값" },
    symbol: { en: "florins", ko: "플로린" },
    aliases: ["price", "unit cost", "florins", "가격", "고용비", "고용 비용"],
    min: 0,
  },
  men: {
    kind: "count",
    label: { en: "men", ko: "인원" },
    hint: { en: "In the whole unit", ko: "부대 전체의 인원" },
    symbol: { en: "men", ko: "명" },
    aliases: ["size", "unit size", "number of men", "인원수", "병력", "부대 규모"],
    min: 0,
  },
} as const satisfies Record<string, Field>;
