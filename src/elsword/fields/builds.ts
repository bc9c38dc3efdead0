import { type Field, inEachLanguage, type NumberField, type TableKind, Vocabulary } from "../../cells";
import { DEFAULT_SIGMA } from "../rules/roll";
import { DEFAULT_RULESET, RULESETS, type Stat } from "../rules/rulesets";
import { IN_POINTS, type ListField, namesAfter, orElse, pointForThousands, POINTS_SYMBOL, STAT_NAMES } from "./parts";

const TIMES_SYMBOL = { en: "×", ko: "배" };
const BONUS = { kind: "bonus", list: true, above: -1, below: 1 } as const;
const STAT_HINTS = {
  critical: { en: "The chance of a critical hit", ko: "크리티컬이 터질 확률" },
  maximize: { en: "Lifts the weapon's roll", ko: "무기 데미지 범위를 끌어올림" },
  additional: { en: "Extra damage that ignores defense", ko: "방어력을 무시하는 추가 피해" },
};

function shownField(stat: Stat): NumberField {
  return { kind: "percent", min: 0, max: 2, ...STAT_NAMES[stat], hint: STAT_HINTS[stat] };
}

const pointsField = (stat: Stat): NumberField => ({
  ...IN_POINTS,
  ...namesAfter(STAT_NAMES[stat], { en: "* points", ko: "* 수치" }, "* point", "* 포인트", "* pts", "* 스탯"),
  hint: { en: "Before diminishing returns", ko: "점감이 적용되기 전의 수치" },
});

const buffField = (stat: Stat): ListField => ({
  ...BONUS,
  ...namesAfter(STAT_NAMES[stat], { en: "* buff", ko: "* 버프" }, "* buffs", "* 패시브"),
  hint: { en: "Added after diminishing returns", ko: "점감 뒤에 더해짐" },
});

const lockedField = (stat: Stat): NumberField => ({
  ...IN_POINTS,
  ...namesAfter(STAT_NAMES[stat], { en: "locked *", ko: "고정 *" }, "locked * points", "고정 * 수치"),
  hint: {
    en: "Points from the gear, which the best split leaves in place",
    ko: "장비에 붙어 있어 최적 배분이 옮기지 않는 수치",
  },
  symbol: POINTS_SYMBOL,
});

export const BUILD_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "Shown in charts and sheets", ko: "차트와 시트에 표시됩니다" },
    aliases: ["names", "build", "builds", "build name", "plan", "setup", "빌드", "빌드 이름", "세팅"],
  },
  level: {
    kind: "count",
    label: { en: "level", ko: "레벨" },
    hint: { en: "Turns points into percentages", ko: "수치를 %로 바꿀 때 쓰임" },
    symbol: { en: "Lv", ko: "Lv" },
    aliases: ["lv", "lvl", "character level", "렙", "캐릭터 레벨"],
    min: 1,
    max: 200,
    ...orElse(90),
  },
  attack: {
    kind: "number",
    label: { en: "attack", ko: "공격력" },
    hint: { en: "As the stat window shows it", ko: "상태창에 나오는 값" },
    symbol: POINTS_SYMBOL,
    // prettier-ignore
    aliases: ["atk", "modatk", "attack power", "physical attack", "magical attack", "magic attack", "공격", "물공", "마공", "물리 공격력", "마법 공격력"],
    min: 0,
    blank: "refused",
    check: pointForThousands,
  },
  includedBonus: {
    ...BONUS,
    label: { en: "included bonus", ko: "포함된 공증" },
    hint: { en: "Attack bonuses already in the window's figure", ko: "상태창의 공격력에 이미 들어간 공증" },
    aliases: ["included bonuses", "included attack bonus", "포함 공증"],
  },
  addedBonus: {
    ...BONUS,
    label: { en: "added bonus", ko: "추가 공증" },
    hint: { en: "Attack bonuses to try on top", ko: "더 얹어 볼 공증" },
    aliases: ["added bonuses", "added attack bonus", "추가된 공증", "추가할 공증"],
  },
  weaponAttack: {
    kind: "number",
    label: { en: "weapon attack", ko: "무기 공격력" },
    hint: { en: "From the weapon's tooltip; only this part rolls", ko: "무기 툴팁의 공격력, 이 몫만 변동함" },
    symbol: POINTS_SYMBOL,
    aliases: ["weapon", "weapon atk", "무기", "무공"],
    argument: "weaponAttack",
    min: 0,
    blank: "default",
  },
  buff: {
    kind: "bonus",
    label: { en: "buff", ko: "버프" },
    hint: { en: "Attack buffs, multiplied", ko: "공격력 버프, 서로 곱함" },
    aliases: ["buffs", "attack buff", "atk buff", "공격력 버프", "공격 버프"],
    list: true,
    above: -1,
    max: 2,
  },
  skill: {
    kind: "percent",
    label: { en: "skill", ko: "스킬" },
    hint: { en: "The tooltip's percentage", ko: "툴팁에 나오는 퍼뎀" },
    aliases: ["퍼뎀", "perdam", "skill percent", "skill percentage", "tooltip", "스킬 퍼뎀", "스킬 계수", "퍼댐"],
    min: 0,
    below: 100,
    ...orElse(1),
  },
  skillBonus: {
    ...BONUS,
    label: { en: "skill bonus", ko: "스킬 증가" },
    hint: { en: "Traits and rings: 130% in the game is 30%", ko: "특성과 반지, 게임의 130%는 30%" },
    aliases: ["특성", "skill bonuses", "trait", "traits", "ring", "skill ring", "스킬 특성", "반지", "스킬 반지"],
  },
  critical: { ...shownField("critical"), kind: "chance" },
  maximize: shownField("maximize"),
  additional: shownField("additional"),
  criticalPoints: pointsField("critical"),
  maximizePoints: pointsField("maximize"),
  additionalPoints: pointsField("additional"),
  criticalBuff: buffField("critical"),
  maximizeBuff: buffField("maximize"),
  additionalBuff: buffField("additional"),
  lockedCritical: lockedField("critical"),
  lockedMaximize: lockedField("maximize"),
  lockedAdditional: lockedField("additional"),
  criticalDamage: {
    kind: "percent",
    label: { en: "critical damage", ko: "크리티컬 데미지" },
    hint: { en: "With the base 100%", ko: "기본 100% 포함" },
    // prettier-ignore
    aliases: ["crit damage", "crit dmg", "critical dmg", "cridam", "crit multiplier", "critical multiplier", "크뎀", "크댐", "크리 데미지", "크리티컬 대미지"],
    argument: "critMultiplier",
    min: 1,
    max: 10,
    ...orElse(1.5),
    advice: {
      en: "Include the base 100%: a plain critical hit is 150%.",
      ko: "기본 100%를 포함하세요. 보통은 150%입니다.",
    },
  },
  targetDefense: {
    kind: "percent",
    label: { en: "target defense", ko: "대상 방어력" },
    hint: { en: "The share that it blocks", ko: "방어력으로 막는 비율" },
    aliases: ["defense", "def", "target def", "enemy defense", "방어력", "방어", "적 방어력"],
    argument: "defense",
    min: -1,
    max: 1,
  },
  defenseIgnore: {
    kind: "percent",
    label: { en: "defense ignore", ko: "방어 무시" },
    hint: { en: "Debuffs on the target, compounded", ko: "방어 무시와 방깎, 서로 곱함" },
    aliases: ["ignore defense", "def ignore", "ignore def", "defense debuff", "방무", "방깎", "방어력 무시"],
    list: true,
    min: 0,
    max: 1,
  },
  targetReduction: {
    kind: "percent",
    label: { en: "target reduction", ko: "대상 데미지 감소" },
    hint: { en: "No debuff lowers it", ko: "디버프로 깎을 수 없음" },
    aliases: ["reduction", "red", "damage reduction", "target damage reduction", "데미지 감소", "대미지 감소", "뎀감"],
    argument: "reduction",
    min: -1,
    max: 1,
  },
  ignoreReduction: {
    kind: "flag",
    label: { en: "ignore reduction", ko: "데미지 감소 무시" },
    hint: { en: "The hit passes the target's reduction", ko: "대상의 데미지 감소를 무시하는 공격" },
    aliases: ["reduction ignore", "ignore damage reduction", "대미지 감소 무시", "뎀감 무시"],
  },
  modifier: {
    kind: "number",
    label: { en: "modifier", ko: "보정 배수" },
    hint: { en: "Of the dungeon or arena; see the modifier finder", ko: "던전이나 대전의 값, 보정 배수 찾기 참고" },
    symbol: TIMES_SYMBOL,
    aliases: ["modif", "dungeon modifier", "arena modifier", "보정", "던전 보정"],
    above: 0,
    max: 10,
    ...orElse(1),
  },
  pvpScale: {
    kind: "percent",
    label: { en: "pvp scale", ko: "대전 보정" },
    hint: { en: "Scales the three stats; the game does not publish it", ko: "세 능력치에 곱함, 비공개라 직접 입력" },
    aliases: ["pvp scaling", "pvp factor", "pvp 보정"],
    above: 0,
    max: 2,
    ...orElse(1),
  },
  sigma: {
    kind: "number",
    label: { en: "sigma", ko: "시그마" },
    hint: { en: "The roll's spread", ko: "데미지 변동의 표준편차" },
    symbol: TIMES_SYMBOL,
    blankMeans: inEachLanguage(() => DEFAULT_SIGMA.toFixed(4)),
    aliases: ["σ", "standard deviation", "표준편차"],
    above: 0,
    max: 1,
    ...orElse(DEFAULT_SIGMA),
  },
  rules: {
    kind: "choice",
    label: { en: "rules", ko: "규칙" },
    hint: { en: "The patch to calculate by", ko: "계산에 쓸 패치" },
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
  hasHeadings: true,
  ambiguous: [
    {
      names: ["attack bonus", "atk bonus", "bonus", "공증", "공격력 증가"],
      meanings: [BUILD_FIELDS.includedBonus.label, BUILD_FIELDS.addedBonus.label],
    },
  ],
};
