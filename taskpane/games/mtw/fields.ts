import { MEASURE, SOLDIER_FIELDS, SOLDIERS, TERRAIN } from "../../../src/mtw/fields";
import { byKey, describer } from "../../forms/form-field";
import type { GameTable } from "../game";

/** The first fights the second. The others are in the heat map only. */
export const SOLDIERS_TABLE: GameTable = {
  kind: SOLDIERS,
  title: { en: "Soldiers", ko: "병사" },
  noun: { en: "Soldier", ko: "병사" },
  namedBy: "unit",
  least: 2,
  most: 40,
  labelsRun: "down",
};

const describe = describer(SOLDIER_FIELDS);
const POINTS = { unit: { en: "pts", ko: "점" } };

export const BASICS = [
  describe("attack", "As unit lists give it", "유닛 목록에 나온 값", POINTS),
  describe("defense", "Without the shield", "방패를 뺀 값", POINTS),
];

export const STATES = [
  describe("valour", "+1 attack and +1 defense each", "1마다 공격 +1, 방어 +1", POINTS),
  describe("formation", "Wedge attacks, hold defends", "쐐기는 공격, 진형 유지는 방어"),
  describe("fatigue", "Costs attack first, then defense", "공격부터, 이어서 방어가 깎입니다"),
  describe("direction", "Where he strikes his enemy", "적의 어느 쪽을 치는지"),
  describe("supportingRanks", "Behind his own; spears and pikes only", "뒤에 선 열의 수(창, 장창만)", {
    unit: { en: "ranks", ko: "열" },
  }),
  describe("chargeCycles", "A cycle is about a second", "한 주기는 약 1초", { unit: { en: "cycles", ko: "주기" } }),
  describe("uphill", "Attack gained by height: your estimate", "높이로 얻는 공격(직접 추정)", POINTS),
  describe("downhill", "Defense lost by height: your estimate", "높이로 잃는 방어(직접 추정)", POINTS),
  describe("attackBonus", "Upgrades and anything else, summed", "업그레이드 등, 모두 더함", POINTS),
  describe("defenseBonus", "Upgrades and anything else, summed", "업그레이드 등, 모두 더함", POINTS),
];

export const NAME = describe("name", "Blank uses the unit's", "비워 두면 유닛 이름");

export const EQUIPMENT = [
  describe("charge", "Added to attack while charging", "돌격 중 공격에 더해짐", POINTS),
  describe("armour", "Without the shield; matters against piercing", "방패 제외, 장갑 관통 계산에 쓰임", POINTS),
  describe("horseArmour", "The horse's part of the armour", "장갑 중 말의 몫", POINTS),
  describe("shield", "Large on foot is +2, any other +1", "보병의 대형은 +2, 그 밖은 +1"),
  describe("shieldFactor", "Multiplies the shield's worth", "방패 효과에 곱하는 값", { unit: { en: "×", ko: "배" } }),
  describe("mount", "Camels frighten horses", "낙타는 말에 강합니다"),
  describe("weapon", "Spears and pikes gain from ranks", "창과 장창은 지원 열의 덕을 봅니다"),
  describe("piercing", "Gains half the enemy's armour above 1", "적 장갑 중 1을 넘는 몫의 절반을 얻음"),
  describe("cavalryAttack", "Against any mount", "기병을 상대할 때", POINTS),
  describe("cavalryDefense", "Against any mount", "기병을 상대할 때", POINTS),
  describe("cost", "Of the whole unit", "부대 전체의 값", { unit: { en: "florins", ko: "플로린" } }),
  describe("men", "In the whole unit", "부대 전체의 인원", { unit: { en: "men", ko: "명" } }),
];

const setting = describer({ terrain: TERRAIN, measure: MEASURE });

export const TERRAIN_SETTING = setting("terrain", "Forest hinders mounts and ranks", "숲은 기병과 지원 열에 불리");

export const SETTINGS = byKey([
  TERRAIN_SETTING,
  setting(
    "measure",
    "Chance to win, chance to kill, or cost destroyed over cost lost",
    "승률, 살상 확률, 또는 잃는 비용 대비 없애는 비용",
  ),
]);
