import { type Field, inEachLanguage } from "../../../src/cells";
import { BUILD_FIELDS, BUILDS } from "../../../src/elsword/fields";
import { buildsReader } from "../../../src/elsword/formulas/builds";
import { DEFAULT_SIGMA } from "../../../src/elsword/rules/roll";
import { byKey, describer } from "../../forms/form-field";
import { shown } from "../../number-formats";
import type { GameTable } from "../game";

export const BUILDS_TABLE: GameTable = {
  kind: BUILDS,
  title: { en: "Builds", ko: "빌드" },
  noun: { en: "Build", ko: "빌드" },
  least: 1,
  most: 20,
  labelsRun: "down",
  read: (cells) => buildsReader.read(cells),
};

const describe = describer(BUILD_FIELDS, BUILDS_TABLE);
const POINTS = { unit: { en: "pts", ko: "수치" } };
const TIMES = { unit: { en: "×", ko: "배" } };

export const ATTACK = describe("attack", "As the stat window shows it", "상태창에 나오는 값", POINTS);

/** Each stat is given as a percentage or as points. */
export const STATS = [
  {
    key: "critical",
    percent: describe("critical", "The chance of a critical hit", "크리티컬이 터질 확률"),
    points: describe("criticalPoints", "Before diminishing returns", "점감이 적용되기 전의 수치"),
  },
  {
    key: "maximize",
    percent: describe("maximize", "Lifts the weapon's roll", "무기 데미지 범위를 끌어올림"),
    points: describe("maximizePoints", "Before diminishing returns", "점감이 적용되기 전의 수치"),
  },
  {
    key: "additional",
    percent: describe("additional", "Extra damage that ignores defense", "방어력을 무시하는 추가 피해"),
    points: describe("additionalPoints", "Before diminishing returns", "점감이 적용되기 전의 수치"),
  },
] as const;

export const BASICS = [
  describe(
    "weaponAttack",
    "Only this part rolls; blank overstates Maximize",
    "이 몫만 변동함, 비우면 극대화가 과대평가됨",
    { ...POINTS, blank: { en: "all", ko: "전부" } },
  ),
  describe("name", "Shown in charts and sheets", "차트와 시트에 표시됩니다"),
];

export const BUFFS = [
  describe("level", "Turns points into percentages", "수치를 %로 바꿀 때 쓰임", { unit: { en: "Lv", ko: "Lv" } }),
  describe("buff", "Attack buffs, multiplied", "공격력 버프, 서로 곱함"),
  describe("includedBonus", "Attack bonuses already in the window's figure", "상태창의 공격력에 이미 들어간 공증"),
  describe("addedBonus", "Attack bonuses to try on top", "더 얹어 볼 공증"),
  describe("criticalBuff", "Added after diminishing returns", "점감 뒤에 더해짐"),
  describe("maximizeBuff", "Added after diminishing returns", "점감 뒤에 더해짐"),
  describe("additionalBuff", "Added after diminishing returns", "점감 뒤에 더해짐"),
  describe("criticalDamage", "With the base 100%", "기본 100% 포함"),
  describe("defenseIgnore", "Debuffs on the target, compounded", "방어 무시와 방깎, 서로 곱함"),
  describe("ignoreReduction", "The hit passes the target's reduction", "대상의 데미지 감소를 무시하는 공격"),
];

export const SKILL_AND_TARGET = [
  describe("skill", "The tooltip's percentage", "툴팁에 나오는 퍼뎀"),
  describe("targetDefense", "The share that it blocks", "방어력으로 막는 비율"),
  describe("skillBonus", "Traits and rings: 130% in the game is 30", "특성과 반지, 게임의 130%는 30"),
  describe("targetReduction", "Nothing lowers it", "디버프로 깎을 수 없음"),
];

export const PVP_AND_RULES = [
  describe("pvpScale", "Scales the three stats; unpublished, so yours", "세 능력치에 곱함, 비공개라 직접 입력"),
  describe(
    "modifier",
    "Of the dungeon or arena; see the modifier finder",
    "던전이나 대전의 값, 보정 배수 찾기 참고",
    TIMES,
  ),
  describe("rules", "The patch to calculate by", "계산에 쓸 패치"),
  describe("sigma", "The roll's spread", "데미지 변동의 표준편차", {
    ...TIMES,
    blank: inEachLanguage(() => shown(DEFAULT_SIGMA)),
  }),
];

const SETTING_FIELDS = {
  hp: { kind: "number", label: { en: "target HP", ko: "대상 HP" }, min: 0, blank: "refused" },
  pool: { kind: "number", label: { en: "points to split", ko: "배분할 수치" }, min: 0, blank: "default" },
  observed: { kind: "number", label: { en: "observed damage", ko: "실측 데미지" }, min: 0, blank: "refused" },
} as const satisfies Record<string, Field>;

const setting = describer(SETTING_FIELDS);

export const SETTINGS = byKey([
  setting("hp", "What the hits must add up to", "깎아야 하는 체력", { unit: { en: "HP", ko: "HP" } }),
  setting("pool", "Blank re-splits each build's own", "비우면 각 빌드가 가진 만큼", {
    ...POINTS,
    blank: { en: "own", ko: "현재" },
  }),
  setting("observed", "The average of some hits by the chosen build", "선택한 빌드로 여러 번 때린 평균", {
    unit: { en: "dmg", ko: "뎀" },
  }),
]);
