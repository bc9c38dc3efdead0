import { type Equipment, PLAIN_SOLDIER, type Soldier } from "./soldier";

type Row = [
  en: string,
  ko: string,
  /** Its name in the XL mod's unit file. */
  identifier: string,
  attack: number,
  defense: number,
  charge: number,
  armour: number,
  cost: number,
  men: number,
  morale: number,
  rest: Partial<Equipment>,
  assumed: Soldier["assumed"],
];

// From the totalwar.org wiki, frogbeastegg's unit guide and StrategyWiki: docs/mtw.md gives each unit's page.
// prettier-ignore
const ROWS: Row[] = [
  ["Spearmen", "창병", "Spearmen", -1, -1, 5, 1, 150, 100, 0, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Feudal Sergeants", "봉건 서전트", "FeudalSergeants", 0, -1, 5, 1, 200, 100, 2, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Armoured Spearmen", "장갑 창병", "ArmouredSpearmen", -1, 2, 5, 3, 250, 100, 0, { shield: "small", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["shield", "cavalryAttack", "cavalryDefense", "men"]],
  ["Dismounted Nobles", "하마 귀족", "EarlyFootKnights", 2, 3, 5, 3, 400, 40, 8, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Byzantine Infantry", "비잔틴 보병", "ByzantineInfantry", 2, 2, 3, 3, 200, 100, 0, { shield: "large" }, []],
  ["Highland Clansmen", "하이랜드 부족병", "HighlandClansman", 5, -3, 6, 1, 100, 60, 0, { shield: "small" }, []],
  ["Arab Infantry", "아랍 보병", "ArabInfantry", 4, -2, 2, 1, 125, 60, 4, { shield: "small" }, ["men"]],
  ["Berserkers", "광전사", "Berserkers", 6, 4, 9, 1, 375, 12, 12, { shield: "large" }, []],
  ["Varangian Guard", "바랑기안 근위대", "VarangianGuard", 4, 5, 4, 4, 500, 60, 6, { piercing: true }, ["men"]],
  ["Janissary Heavy Infantry", "예니체리 중보병", "JanissaryHeavyInfantry", 5, 3, 4, 3, 725, 60, 8, { piercing: true, cavalryAttack: 3, cavalryDefense: 1 }, ["cavalryAttack", "cavalryDefense", "men"]],
  ["Peasants", "농민병", "Peasants", -2, -4, 4, 1, 50, 100, -2, {}, []],
  ["Slav Warriors", "슬라브 전사", "SlavWarriors", 0, -2, 5, 1, 100, 100, 0, { shield: "large" }, []],
  ["Almohad Urban Militia", "알모하드 도시 민병", "AlmohadUrbanMilitia", 3, 3, 3, 4, 200, 60, 2, { shield: "small", shieldFactor: 0.5 }, ["shield", "men"]],
  ["Militia Sergeants", "민병 서전트", "MilitiaSergeants", 2, 3, 4, 3, 150, 60, 0, { piercing: true }, ["men"]],
  ["Trebizond Archers", "트레비존드 궁병", "TrebizondArchers", 3, -2, 1, 1, 275, 60, 2, { shield: "small" }, ["men"]],
  ["Crossbowmen", "석궁병", "Crossbows", -1, 2, 1, 3, 200, 60, 0, {}, ["men"]],
  ["Bulgarian Brigands", "불가리아 산적", "BulgarianBrigands", 2, 0, 1, 2, 300, 60, 0, {}, ["men", "morale"]],
  ["Feudal Knights", "봉건 기사", "FeudalKnights", 4, 3, 8, 4, 425, 40, 8, { shield: "small", mount: "horse" }, ["horseArmour"]],
  ["Chivalric Knights", "기사도 기사", "ChivalricKnights", 5, 5, 8, 7, 675, 40, 8, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour"]],
  ["Teutonic Knights", "튜튼 기사", "TeutonicKnights", 5, 5, 8, 7, 675, 40, 8, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour", "men"]],
  ["Royal Knights (Late)", "왕실 기사 (후기)", "LateRoyalKnights", 5, 7, 8, 9, 650, 20, 8, { mount: "horse" }, ["horseArmour"]],
  ["Teutonic Sergeants", "튜튼 서전트", "TeutonicSergeants", 3, 5, 4, 6, 375, 40, 4, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour", "men"]],
  ["Kataphraktoi", "카타프락토이", "Kataphraktoi", 3, 5, 8, 7, 375, 40, 4, { mount: "horse" }, ["horseArmour", "men"]],
  ["Khwarazmian Cavalry", "호라즘 기병", "KhwarazmianCavalry", 3, 5, 6, 7, 375, 40, 4, { mount: "horse" }, ["horseArmour", "men"]],
  ["Horsemen", "기마병", "MediumCavalry", 3, 0, 6, 2, 175, 40, 4, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Druzhina Cavalry", "드루지나 기병", "DruzhinaCavalry", 1, 2, 4, 3, 325, 40, 2, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Pictish Cavalry", "픽트 기병", "PictishCavalry", 2, 0, 4, 2, 150, 40, 2, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Byzantine Cavalry", "비잔틴 기병", "ByzantineCavalry", 3, 3, 2, 4, 400, 40, 4, { mount: "horse" }, ["horseArmour", "men"]],
  ["Turcoman Horsemen", "투르코만 기마병", "TurcomanHorse", 1, 0, 2, 2, 300, 40, -1, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Royal Knights (Early)", "왕실 기사 (초기)", "EarlyRoyalKnights", 4, 3, 8, 4, 0, 20, 8, { shield: "small", mount: "horse" }, ["horseArmour"]],
  ["Royal Knights (High)", "왕실 기사 (중기)", "HighRoyalKnights", 5, 5, 8, 7, 0, 20, 8, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour"]],
  ["Lancers", "창기병", "Lancers", 5, 7, 8, 9, 0, 40, 8, { mount: "horse" }, ["horseArmour"]],
];

export const BUILT_IN_UNITS = ROWS.map(
  ([en, ko, identifier, attack, defense, charge, armour, cost, men, morale, rest, assumed]) => ({
    name: { en, ko },
    identifier,
    soldier: { ...PLAIN_SOLDIER, attack, defense, charge, armour, cost, men, morale, ...rest, assumed },
  }),
);
