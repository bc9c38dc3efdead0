import { type Field, Vocabulary } from "../../cells";
import { DEFAULT_MAX_SHARE } from "../rules/roll";
import { type Stat, STATS } from "../rules/rulesets";
import { BUILD_FIELDS } from "./builds";
import { IN_POINTS, orElse, POINTS_SYMBOL, STAT_NAMES } from "./parts";

export const MOST_HITS = 1_000;

const NO_DEFAULT = { blank: undefined, default: undefined };

/** The arguments that are not lines of the builds table, or that differ from one in what a blank means. */
export const ARGUMENTS = {
  attack: { ...BUILD_FIELDS.attack, ...NO_DEFAULT, check: undefined },
  skill: { ...BUILD_FIELDS.skill, ...NO_DEFAULT },
  skills: { ...BUILD_FIELDS.skill, ...NO_DEFAULT, argument: "skills" },
  baseAttack: { kind: "number", label: { en: "base attack", ko: "기본 공격력" }, argument: "baseAttack", min: 0 },
  observed: {
    kind: "number",
    label: { en: "observed damage", ko: "관측 데미지" },
    aliases: ["observed", "실측 데미지"],
    argument: "observed",
    hint: { en: "The average of some hits by the chosen build", ko: "선택한 빌드로 여러 번 때린 평균" },
    symbol: { en: "dmg", ko: "뎀" },
    min: 0,
  },
  roll: { kind: "number", label: { en: "roll", ko: "무기 난수" } },
  maxShare: {
    kind: "chance",
    label: { en: "max share", ko: "최댓값 비율" },
    argument: "maxShare",
    above: 0,
    below: 0.5,
    ...orElse(DEFAULT_MAX_SHARE),
  },
  points: { ...IN_POINTS, label: { en: "points", ko: "수치" } },
  pool: {
    kind: "number",
    label: { en: "points to split", ko: "배분할 수치" },
    argument: "points",
    hint: { en: "Blank re-splits each build's own", ko: "비우면 각 빌드가 가진 만큼" },
    symbol: POINTS_SYMBOL,
    blankMeans: { en: "own", ko: "현재" },
    min: 0,
    blank: "default",
  },
  morePoints: { kind: "number", label: { en: "points", ko: "수치" }, min: 0, ...orElse(100) },
  percent: { kind: "percent", label: { en: "percent", ko: "퍼센트" }, min: 0, max: 10 },
  stat: {
    kind: "choice",
    label: { en: "stat", ko: "능력치" },
    choices: new Vocabulary<Stat | "raw">([
      ...STATS.map((stat) => ({ value: stat, name: STAT_NAMES[stat].label, aliases: STAT_NAMES[stat].aliases })),
      { value: "raw", name: { en: "raw", ko: "점감 전" }, aliases: ["원시", "원래 값"] },
    ]),
    default: "critical",
  },
  hp: {
    kind: "number",
    label: { en: "target HP", ko: "대상 체력" },
    aliases: ["hp", "체력", "대상 HP"],
    argument: "hp",
    hint: { en: "What the hits must add up to", ko: "깎아야 하는 체력" },
    symbol: { en: "HP", ko: "HP" },
    min: 0,
  },
  hits: {
    kind: "count",
    label: { en: "hits", ko: "타수" },
    hint: { en: "For the chance to kill in so many", ko: "이 타수 안에 처치할 확률을 구함" },
    min: 0,
    max: MOST_HITS,
  },
  rounds: {
    kind: "count",
    label: { en: "rounds", ko: "사이클 수" },
    hint: { en: "How many times you go through the rotation", ko: "사이클을 돌리는 횟수" },
    min: 1,
    ...orElse(1),
  },
  amount: {
    kind: "percent",
    label: { en: "amount", ko: "더할 양" },
    hint: { en: "Added to each stat in turn", ko: "스탯마다 이만큼 더해 봄" },
    above: 0,
    max: 10,
    ...orElse(0.01),
  },
  slots: {
    kind: "count",
    label: { en: "slots", ko: "칸 수" },
    hint: { en: "All that you would fill; a weapon slot counts as two", ko: "채울 칸 전체, 무기 한 칸은 두 칸으로 셈" },
    blankMeans: { en: "as now", ko: "현재만큼" },
    min: 1,
    max: 60,
    blank: "default",
  },
  totalledHits: { kind: "count", label: { en: "hits", ko: "타수" }, min: 1, max: MOST_HITS, ...orElse(1) },
  confidence: { kind: "chance", label: { en: "confidence", ko: "목표 확률" }, above: 0, max: 1, ...orElse(0.5) },
  bins: { kind: "count", label: { en: "bins", ko: "구간 수" }, min: 1, max: 1_000, ...orElse(40) },
  damages: { kind: "number", label: { en: "damages", ko: "데미지 기록" }, min: 0 },
} as const satisfies Record<string, Field>;
