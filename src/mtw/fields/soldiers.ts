import type { FieldSet, TableKind } from "../../cells";
import { DIRECTIONS, FATIGUES, FORMATIONS, ONE_CYCLE_OR_NONE, UNIT_NAMES, VALOURS } from "./choices";
import { EQUIPMENT_FIELDS, POINTS, RANKS } from "./equipment";

export const SOLDIER_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "Blank uses the unit's", ko: "비워 두면 유닛 이름" },
    aliases: ["soldier", "soldiers", "unit name", "병사", "유닛 이름", "유닛명", "부대명", "명칭"],
  },
  unit: {
    kind: "choice",
    label: { en: "unit", ko: "유닛" },
    hint: { en: "Its figures fill whatever is blank or 0", ko: "비었거나 0인 값은 이 유닛의 수치로 채움" },
    aliases: ["units", "base unit", "built-in unit", "부대", "내장 유닛"],
    choices: UNIT_NAMES,
    namesRecords: true,
  },
  ...EQUIPMENT_FIELDS,
  valour: {
    kind: "count",
    label: { en: "valour", ko: "용맹" },
    hint: { en: "+1 attack and +1 defense each, for 70% more florins", ko: "1마다 공격 +1, 방어 +1, 가격 70% 증가" },
    symbol: POINTS,
    aliases: ["용맹도", "무용"],
    min: 0,
  },
  weaponUpgrade: {
    kind: "number",
    label: { en: "weapon upgrade", ko: "무기 업그레이드" },
    hint: { en: "+1 attack each, for 33% more florins", ko: "1마다 공격 +1, 가격 33% 증가" },
    aliases: ["weapon upgrades", "무기 강화"],
    list: true,
  },
  armourUpgrade: {
    kind: "number",
    label: { en: "armour upgrade", ko: "방어구 업그레이드" },
    hint: { en: "+1 defense and +1 armour each, for 35% more florins", ko: "1마다 방어 +1, 장갑 +1, 가격 35% 증가" },
    aliases: ["armour upgrades", "장갑 업그레이드", "갑옷 업그레이드", "방어구 강화"],
    list: true,
  },
  routAt: {
    kind: "percent",
    label: { en: "rout at", ko: "패주 손실" },
    hint: {
      en: "The share of its men whose loss breaks the unit, whatever its morale",
      ko: "사기와 상관없이 인원을 이만큼 잃으면 무너짐",
    },
    aliases: ["routs at", "break at", "breaks at"],
    blankMeans: { en: "by morale", ko: "사기에 따름" },
    min: 0,
    max: 1,
    blank: "default",
  },
  supportingRanks: {
    kind: "count",
    label: { en: "supporting ranks", ko: "지원 열" },
    hint: { en: "Behind his own; they help spears and pikes", ko: "뒤에 선 열의 수(창과 장창에 효과)" },
    symbol: RANKS,
    aliases: ["supporting rank", "support ranks", "ranks behind", "지원 열 수"],
    min: 0,
  },
  formation: {
    kind: "choice",
    label: { en: "formation", ko: "진형" },
    hint: { en: "Wedge attacks, hold defends", ko: "쐐기는 공격, 진형 유지는 방어" },
    aliases: ["대형"],
    choices: FORMATIONS,
    default: "normal",
  },
  fatigue: {
    kind: "choice",
    label: { en: "fatigue", ko: "피로" },
    hint: { en: "Costs attack first, then defense", ko: "공격부터, 이어서 방어가 깎입니다" },
    aliases: ["tiredness", "피로도"],
    choices: FATIGUES,
    default: "fresh",
  },
  direction: {
    kind: "choice",
    label: { en: "direction", ko: "방향" },
    hint: { en: "Where he strikes his enemy", ko: "적의 어느 쪽을 치는지" },
    aliases: ["attack direction", "공격 방향"],
    choices: DIRECTIONS,
    default: "front",
  },
  chargeCycles: {
    kind: "count",
    label: { en: "charge cycles", ko: "돌격 지속" },
    hint: { en: "A cycle is about a second", ko: "한 주기는 약 1초" },
    symbol: { en: "cycles", ko: "주기" },
    aliases: ["charging", "charge cycle", "charge duration", "돌격 중"],
    min: 0,
    max: 60,
    words: ONE_CYCLE_OR_NONE,
  },
  pushing: {
    kind: "flag",
    label: { en: "pushing", ko: "밀어냄" },
    hint: { en: "He is driving his enemy back", ko: "적을 밀어내는 중" },
    aliases: ["pushing back", "밀어내기"],
  },
  squeezed: {
    kind: "flag",
    label: { en: "squeezed", ko: "끼임" },
    hint: { en: "He has no room to fight", ko: "싸울 공간이 없음" },
    aliases: ["squeezed too tight"],
  },
  routing: {
    kind: "flag",
    label: { en: "routing", ko: "패주" },
    hint: { en: "He is running away", ko: "달아나는 중" },
    aliases: ["routed", "fleeing", "패주 중", "도주"],
  },
  paired: {
    kind: "flag",
    label: { en: "paired", ko: "협공" },
    hint: { en: "Two on one, which doubles his chance", ko: "둘이 하나를 쳐서 확률이 두 배" },
    aliases: ["two on one"],
  },
  uphill: {
    kind: "number",
    label: { en: "uphill", ko: "고지대" },
    hint: { en: "Attack gained by height: your estimate", ko: "높이로 얻는 공격(직접 추정)" },
    symbol: POINTS,
    aliases: ["high ground", "고지"],
    min: 0,
  },
  downhill: {
    kind: "number",
    label: { en: "downhill", ko: "저지대" },
    hint: { en: "Defense lost by height: your estimate", ko: "높이로 잃는 방어(직접 추정)" },
    symbol: POINTS,
    aliases: ["low ground", "저지"],
    min: 0,
    advice: { en: "Type the points that he loses, without a minus.", ko: "잃는 점수를 빼기 부호 없이 입력하세요." },
  },
  attackBonus: {
    kind: "number",
    label: { en: "attack bonus", ko: "공격 보너스" },
    hint: { en: "Any other points, which cost nothing", ko: "값이 들지 않는 그 밖의 점수" },
    symbol: POINTS,
    aliases: ["공격력 보너스"],
    list: true,
  },
  defenseBonus: {
    kind: "number",
    label: { en: "defense bonus", ko: "방어 보너스" },
    hint: { en: "Any other points, which cost nothing", ko: "값이 들지 않는 그 밖의 점수" },
    symbol: POINTS,
    aliases: ["방어력 보너스"],
    list: true,
  },
  moraleBonus: {
    kind: "number",
    label: { en: "morale bonus", ko: "사기 보너스" },
    hint: { en: "From a general, or covered flanks", ko: "장군이나 보호받는 측면에서 얻는 점수" },
    symbol: POINTS,
    list: true,
  },
  facedBy: {
    kind: "choice",
    label: { en: "faced by", ko: "맞설 유닛" },
    hint: { en: "For an army's enemy: the unit that you insist on", ko: "군대의 적에게 쓰며, 직접 정하는 아군 유닛" },
    choices: UNIT_NAMES,
    namesRecords: true,
  },
  facedWith: {
    kind: "choice",
    label: { en: "faced with", ko: "맞설 용맹" },
    hint: {
      en: "For an army's enemy: the valour that you insist on",
      ko: "군대의 적에게 쓰며, 직접 정하는 아군의 용맹",
    },
    choices: VALOURS,
  },
} as const satisfies FieldSet;

const CLASS_LABELS = ["class", "unit class", "분류", "병과", "병종"];

export const SOLDIERS: TableKind<typeof SOLDIER_FIELDS> = {
  argument: "soldiers",
  noun: "Soldier",
  fields: SOLDIER_FIELDS,
  needs: [["unit"], ["attack", "defense"]],
  hasHeadings: true,
  // A list that only names its cavalry's class would have it fight on foot.
  hints: {
    labels: CLASS_LABELS,
    needs: ["mount", "unit"],
    refusal: {
      en: 'The table has "class" but no "mount", so its cavalry would fight on foot. Add the labels mount, weapon, cavalry attack and cavalry defense.',
      ko: '표에 "분류"는 있지만 "탈것"(mount)이 없어 기병이 보병으로 계산됩니다. 탈것, 무기, 대기병 공격, 대기병 방어 항목을 추가하세요.',
    },
  },
  // Columns of pasted unit lists that have no part in one soldier's melee.
  // prettier-ignore
  ignored: [
    ...CLASS_LABELS, "speed", "upkeep", "upkeep cost", "support cost", "faction", "factions", "era",
    "eras", "period", "속도", "이동 속도", "유지비", "세력", "팩션", "시대",
  ],
};
