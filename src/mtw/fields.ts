import type { Field, FieldSet, TableKind } from "../cells";
import {
  DIRECTIONS,
  FATIGUES,
  FORMATIONS,
  MEASURES,
  MOUNTS,
  ONE_CYCLE_OR_NONE,
  SHIELDS,
  TERRAINS,
  UNIT_NAMES,
  WEAPONS,
} from "./choices";

export const SOLDIER_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    aliases: ["soldier", "soldiers", "unit name", "병사", "유닛 이름", "유닛명", "부대명", "명칭"],
  },
  unit: {
    kind: "choice",
    label: { en: "unit", ko: "유닛" },
    aliases: ["units", "base unit", "built-in unit", "부대", "내장 유닛"],
    choices: UNIT_NAMES,
  },
  attack: {
    kind: "number",
    label: { en: "attack", ko: "공격" },
    aliases: ["att", "atk", "melee", "melee attack", "공격력", "근접 공격", "근접 공격력"],
  },
  defense: {
    kind: "number",
    label: { en: "defense", ko: "방어" },
    aliases: ["def", "melee defense", "방어력", "근접 방어"],
  },
  charge: {
    kind: "number",
    label: { en: "charge", ko: "돌격력" },
    aliases: ["charge bonus", "chg", "돌격", "돌격 보너스"],
  },
  armour: { kind: "number", label: { en: "armour", ko: "장갑" }, aliases: ["arm", "갑옷", "장갑 수치"], min: 0 },
  horseArmour: {
    kind: "number",
    label: { en: "horse armour", ko: "말 장갑" },
    aliases: ["mount armour", "barding", "마갑", "말 갑옷"],
    min: 0,
  },
  shield: {
    kind: "choice",
    label: { en: "shield", ko: "방패" },
    aliases: ["shield size", "shield type", "방패 크기"],
    choices: SHIELDS,
    default: "none",
  },
  shieldFactor: {
    kind: "number",
    label: { en: "shield factor", ko: "방패 계수" },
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
    aliases: ["mount type", "탑승", "기승"],
    choices: MOUNTS,
    default: "none",
  },
  weapon: {
    kind: "choice",
    label: { en: "weapon", ko: "무기" },
    aliases: ["weapon type", "melee weapon", "무기 종류"],
    choices: WEAPONS,
    default: "other",
  },
  piercing: {
    kind: "flag",
    label: { en: "piercing", ko: "장갑 관통" },
    aliases: ["armour piercing", "ap", "관통", "갑옷 관통"],
  },
  cavalryAttack: {
    kind: "number",
    label: { en: "cavalry attack", ko: "대기병 공격" },
    aliases: ["cav attack", "cavalry attack bonus", "attack vs cavalry", "anti-cavalry attack", "대기병 공격력"],
  },
  cavalryDefense: {
    kind: "number",
    label: { en: "cavalry defense", ko: "대기병 방어" },
    aliases: ["cav defense", "cavalry defense bonus", "defense vs cavalry", "anti-cavalry defense", "대기병 방어력"],
  },
  cost: {
    kind: "number",
    label: { en: "cost", ko: "비용" },
    aliases: ["price", "unit cost", "florins", "가격", "고용비", "고용 비용"],
    min: 0,
  },
  men: {
    kind: "count",
    label: { en: "men", ko: "인원" },
    aliases: ["size", "unit size", "number of men", "인원수", "병력", "부대 규모"],
    min: 0,
  },
  valour: { kind: "count", label: { en: "valour", ko: "용맹" }, aliases: ["용맹도", "무용"], min: 0 },
  supportingRanks: {
    kind: "count",
    label: { en: "supporting ranks", ko: "지원 열" },
    aliases: ["supporting rank", "support ranks", "ranks behind", "지원 열 수"],
    min: 0,
  },
  formation: {
    kind: "choice",
    label: { en: "formation", ko: "진형" },
    aliases: ["대형"],
    choices: FORMATIONS,
    default: "normal",
  },
  fatigue: {
    kind: "choice",
    label: { en: "fatigue", ko: "피로" },
    aliases: ["tiredness", "피로도"],
    choices: FATIGUES,
    default: "fresh",
  },
  direction: {
    kind: "choice",
    label: { en: "direction", ko: "방향" },
    aliases: ["attack direction", "공격 방향"],
    choices: DIRECTIONS,
    default: "front",
  },
  chargeCycles: {
    kind: "count",
    label: { en: "charge cycles", ko: "돌격 지속" },
    aliases: ["charging", "charge cycle", "charge duration", "돌격 중"],
    min: 0,
    max: 60,
    words: ONE_CYCLE_OR_NONE,
  },
  pushing: { kind: "flag", label: { en: "pushing", ko: "밀어냄" }, aliases: ["pushing back", "밀어내기"] },
  squeezed: { kind: "flag", label: { en: "squeezed", ko: "끼임" }, aliases: ["squeezed too tight"] },
  routing: { kind: "flag", label: { en: "routing", ko: "패주" }, aliases: ["routed", "fleeing", "패주 중", "도주"] },
  paired: { kind: "flag", label: { en: "paired", ko: "협공" }, aliases: ["two on one"] },
  uphill: { kind: "number", label: { en: "uphill", ko: "고지대" }, aliases: ["high ground", "고지"], min: 0 },
  downhill: {
    kind: "number",
    label: { en: "downhill", ko: "저지대" },
    aliases: ["low ground", "저지"],
    min: 0,
    advice: { en: "Type the points that he loses, without a minus.", ko: "잃는 점수를 빼기 부호 없이 입력하세요." },
  },
  attackBonus: {
    kind: "number",
    label: { en: "attack bonus", ko: "공격 보너스" },
    aliases: ["weapon upgrade", "무기 업그레이드", "공격력 보너스"],
    list: true,
  },
  defenseBonus: {
    kind: "number",
    label: { en: "defense bonus", ko: "방어 보너스" },
    aliases: ["방어력 보너스"],
    list: true,
  },
} as const satisfies FieldSet;

export const SOLDIERS: TableKind<typeof SOLDIER_FIELDS> = {
  argument: "soldiers",
  noun: "Soldier",
  fields: SOLDIER_FIELDS,
  needs: [["unit"], ["attack", "defense"]],
  // Columns of pasted unit lists that have no part in one soldier's melee.
  // prettier-ignore
  ignored: [
    "class", "unit class", "morale", "speed", "upkeep", "upkeep cost", "support cost", "faction", "factions", "era",
    "eras", "period", "분류", "병과", "병종", "사기", "속도", "이동 속도", "유지비", "세력", "팩션", "시대",
  ],
};

export const TERRAIN = {
  kind: "choice",
  label: { en: "terrain", ko: "지형" },
  choices: TERRAINS,
  default: "open",
} as const satisfies Field;

export const MEASURE = {
  kind: "choice",
  label: { en: "measure", ko: "기준" },
  choices: MEASURES,
  default: "win",
} as const satisfies Field;
