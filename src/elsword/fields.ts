import { type Field, type TableKind, Vocabulary, type Wording } from "../cells";
import { DEFAULT_SIGMA } from "./rules/roll";
import { DEFAULT_RULESET, type PerStat, RULESETS, type Stat } from "./rules/rulesets";

export const STAT_NAMES = {
  critical: { en: "critical", ko: "크리티컬" },
  maximize: { en: "maximize", ko: "극대화" },
  additional: { en: "additional", ko: "추가 데미지" },
} as const satisfies PerStat<Wording>;

// prettier-ignore
export const STAT_ALIASES: PerStat<readonly string[]> = {
  critical: ["crit", "cri", "critical chance", "crit chance", "critical rate", "crit rate", "critical hit", "크리", "크확", "크리 확률", "크리티컬 확률", "치명타"],
  maximize: ["max", "maxi", "maximization", "극대", "극대화 확률"],
  additional: ["add", "additional damage", "additional dmg", "add damage", "add dmg", "peradd", "추뎀", "추댐", "추가 대미지", "추가 피해"],
};

const BONUS = { kind: "bonus", list: true, above: -1, below: 1 } as const;

function shownField(stat: Stat): { label: Wording; aliases: readonly string[]; min: 0; max: 2 } {
  return { label: STAT_NAMES[stat], aliases: STAT_ALIASES[stat], min: 0, max: 2 };
}

/** The names of a stat with a word after them: "critical points", "크리 수치". The first word makes the label. */
function statAnd(stat: Stat, words: readonly [Wording, ...Wording[]]): { label: Wording; aliases: readonly string[] } {
  const { en, ko } = STAT_NAMES[stat];
  const names = [en, ko, ...STAT_ALIASES[stat]];
  return {
    label: { en: `${en} ${words[0].en}`, ko: `${ko} ${words[0].ko}` },
    aliases: names.flatMap((name) => words.flatMap((word) => [`${name} ${word.en}`, `${name} ${word.ko}`])),
  };
}

const POINTS = [
  { en: "points", ko: "수치" },
  { en: "point", ko: "포인트" },
  { en: "pts", ko: "스탯" },
] as const;
const BUFF = [
  { en: "buff", ko: "버프" },
  { en: "buffs", ko: "패시브" },
] as const;

export const BUILD_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    aliases: ["names", "build", "builds", "build name", "plan", "setup", "빌드", "빌드 이름", "세팅"],
  },
  level: {
    kind: "count",
    label: { en: "level", ko: "레벨" },
    aliases: ["lv", "lvl", "character level", "렙", "캐릭터 레벨"],
    min: 1,
    max: 200,
    default: 90,
    blank: "default",
  },
  attack: {
    kind: "number",
    label: { en: "attack", ko: "공격력" },
    // prettier-ignore
    aliases: ["atk", "modatk", "attack power", "physical attack", "magical attack", "magic attack", "공격", "물공", "마공", "물리 공격력", "마법 공격력"],
    min: 0,
    blank: "refused",
  },
  includedBonus: {
    ...BONUS,
    label: { en: "included bonus", ko: "포함된 공증" },
    aliases: ["included bonuses", "included attack bonus", "포함 공증"],
  },
  addedBonus: {
    ...BONUS,
    label: { en: "added bonus", ko: "추가 공증" },
    aliases: ["added bonuses", "added attack bonus", "추가된 공증", "추가할 공증"],
  },
  weaponAttack: {
    kind: "number",
    label: { en: "weapon attack", ko: "무기 공격력" },
    aliases: ["weapon", "weapon atk", "무기", "무공"],
    argument: "weaponAttack",
    min: 0,
    blank: "default",
  },
  buff: {
    kind: "bonus",
    label: { en: "buff", ko: "버프" },
    aliases: ["buffs", "attack buff", "atk buff", "공격력 버프", "공격 버프"],
    list: true,
    above: -1,
    max: 2,
  },
  skill: {
    kind: "percent",
    label: { en: "skill", ko: "스킬" },
    aliases: ["퍼뎀", "perdam", "skill percent", "skill percentage", "tooltip", "스킬 퍼뎀", "스킬 계수", "퍼댐"],
    min: 0,
    below: 100,
    default: 1,
    blank: "default",
  },
  skillBonus: {
    ...BONUS,
    label: { en: "skill bonus", ko: "스킬 증가" },
    aliases: ["특성", "skill bonuses", "trait", "traits", "ring", "skill ring", "스킬 특성", "반지", "스킬 반지"],
  },
  critical: { kind: "chance", ...shownField("critical") },
  maximize: { kind: "percent", ...shownField("maximize") },
  additional: { kind: "percent", ...shownField("additional") },
  criticalPoints: { kind: "number", ...statAnd("critical", POINTS), min: 0 },
  maximizePoints: { kind: "number", ...statAnd("maximize", POINTS), min: 0 },
  additionalPoints: { kind: "number", ...statAnd("additional", POINTS), min: 0 },
  criticalBuff: { ...BONUS, ...statAnd("critical", BUFF) },
  maximizeBuff: { ...BONUS, ...statAnd("maximize", BUFF) },
  additionalBuff: { ...BONUS, ...statAnd("additional", BUFF) },
  criticalDamage: {
    kind: "percent",
    label: { en: "critical damage", ko: "크리티컬 데미지" },
    // prettier-ignore
    aliases: ["crit damage", "crit dmg", "critical dmg", "cridam", "crit multiplier", "critical multiplier", "크뎀", "크댐", "크리 데미지", "크리티컬 대미지"],
    argument: "critMultiplier",
    min: 1,
    max: 10,
    default: 1.5,
    blank: "default",
    advice: {
      en: "Include the base 100%: a plain critical hit is 150%.",
      ko: "기본 100%를 포함하세요. 보통은 150%입니다.",
    },
  },
  targetDefense: {
    kind: "percent",
    label: { en: "target defense", ko: "대상 방어력" },
    aliases: ["defense", "def", "target def", "enemy defense", "방어력", "방어", "적 방어력"],
    argument: "defense",
    min: -1,
    max: 1,
  },
  defenseIgnore: {
    kind: "percent",
    label: { en: "defense ignore", ko: "방어 무시" },
    aliases: ["ignore defense", "def ignore", "ignore def", "defense debuff", "방무", "방깎", "방어력 무시"],
    list: true,
    min: 0,
    max: 1,
  },
  targetReduction: {
    kind: "percent",
    label: { en: "target reduction", ko: "대상 데미지 감소" },
    aliases: ["reduction", "red", "damage reduction", "target damage reduction", "데미지 감소", "대미지 감소", "뎀감"],
    argument: "reduction",
    min: -1,
    max: 1,
  },
  ignoreReduction: {
    kind: "flag",
    label: { en: "ignore reduction", ko: "데미지 감소 무시" },
    aliases: ["reduction ignore", "ignore damage reduction", "대미지 감소 무시", "뎀감 무시"],
  },
  modifier: {
    kind: "number",
    label: { en: "modifier", ko: "보정 배수" },
    aliases: ["modif", "dungeon modifier", "arena modifier", "보정", "던전 보정"],
    above: 0,
    max: 10,
    default: 1,
    blank: "default",
  },
  pvpScale: {
    kind: "percent",
    label: { en: "pvp scale", ko: "대전 보정" },
    aliases: ["pvp scaling", "pvp factor", "pvp 보정"],
    above: 0,
    max: 2,
    default: 1,
    blank: "default",
  },
  sigma: {
    kind: "number",
    label: { en: "sigma", ko: "시그마" },
    aliases: ["σ", "standard deviation", "표준편차"],
    above: 0,
    max: 1,
    default: DEFAULT_SIGMA,
    blank: "default",
  },
  rules: {
    kind: "choice",
    label: { en: "rules", ko: "규칙" },
    aliases: ["rule", "ruleset", "version", "patch", "버전", "패치"],
    choices: new Vocabulary(
      RULESETS.map((rules) => ({
        value: rules,
        name: { en: rules.name, ko: rules.name },
        // Typed without its v, 2015.10 reaches us as the number 2015.1.
        aliases: [rules.name.slice(1), String(Number(rules.name.slice(1)))],
      })),
    ),
    default: DEFAULT_RULESET,
  },
} as const satisfies Record<string, Field>;

export const BUILDS: TableKind<typeof BUILD_FIELDS> = {
  argument: "builds",
  noun: "Build",
  fields: BUILD_FIELDS,
  needs: [["attack"]],
  ambiguous: [
    {
      names: ["attack bonus", "atk bonus", "bonus", "공증", "공격력 증가"],
      meanings: [BUILD_FIELDS.includedBonus.label, BUILD_FIELDS.addedBonus.label],
    },
  ],
};
