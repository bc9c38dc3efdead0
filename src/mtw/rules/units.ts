import type { Equipment } from "./soldier";

export interface Unit {
  name: { en: string; ko: string };
  /** Those that it leaves out are a plain soldier's. */
  equipment: Partial<Equipment>;
  /** The figures that no source confirms. */
  assumed: readonly (keyof Equipment)[];
}

type Row = [
  en: string,
  ko: string,
  attack: number,
  defense: number,
  charge: number,
  armour: number,
  cost: number,
  men: number,
  rest: Partial<Equipment>,
  assumed: Unit["assumed"],
];

// From the totalwar.org wiki, frogbeastegg's unit guide and StrategyWiki: docs/mtw.md gives each unit's page.
// prettier-ignore
const ROWS: Row[] = [
  ["Spearmen", "창병", -1, -1, 5, 1, 150, 100, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Feudal Sergeants", "봉건 서전트", 0, -1, 5, 1, 200, 100, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Armoured Spearmen", "장갑 창병", -1, 2, 5, 3, 250, 100, { shield: "small", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["shield", "cavalryAttack", "cavalryDefense", "men"]],
  ["Dismounted Nobles", "하마 귀족", 2, 3, 5, 3, 400, 0, { shield: "large", weapon: "spear", cavalryAttack: 1, cavalryDefense: 4 }, ["cavalryAttack", "cavalryDefense"]],
  ["Byzantine Infantry", "비잔틴 보병", 2, 2, 3, 3, 200, 100, { shield: "large" }, []],
  ["Highland Clansmen", "하이랜드 부족병", 5, -3, 6, 1, 100, 60, { shield: "small" }, []],
  ["Arab Infantry", "아랍 보병", 4, -2, 2, 1, 125, 60, { shield: "small" }, ["men"]],
  ["Berserkers", "광전사", 6, 4, 9, 1, 375, 0, { shield: "large" }, []],
  ["Varangian Guard", "바랑기안 근위대", 4, 5, 4, 4, 500, 60, { piercing: true }, ["men"]],
  ["Janissary Heavy Infantry", "예니체리 중보병", 5, 3, 4, 3, 725, 60, { piercing: true, cavalryAttack: 3, cavalryDefense: 1 }, ["cavalryAttack", "cavalryDefense", "men"]],
  ["Peasants", "농민병", -2, -4, 4, 1, 50, 100, {}, []],
  ["Slav Warriors", "슬라브 전사", 0, -2, 5, 1, 100, 100, { shield: "large" }, []],
  ["Almohad Urban Militia", "알모하드 도시 민병", 3, 3, 3, 4, 200, 60, { shield: "small", shieldFactor: 0.5 }, ["shield", "men"]],
  ["Militia Sergeants", "민병 서전트", 2, 3, 4, 3, 150, 60, { piercing: true }, ["men"]],
  ["Trebizond Archers", "트레비존드 궁병", 3, -2, 1, 1, 275, 60, { shield: "small" }, ["men"]],
  ["Crossbowmen", "석궁병", -1, 2, 1, 3, 200, 60, {}, ["men"]],
  ["Bulgarian Brigands", "불가리아 산적", 2, 0, 1, 2, 300, 60, {}, ["men"]],
  ["Feudal Knights", "봉건 기사", 4, 3, 8, 4, 425, 40, { shield: "small", mount: "horse" }, ["horseArmour"]],
  ["Chivalric Knights", "기사도 기사", 5, 5, 8, 7, 675, 40, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour"]],
  ["Teutonic Knights", "튜튼 기사", 5, 5, 8, 7, 675, 40, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour", "men"]],
  ["Royal Knights (Late)", "왕실 기사 (후기)", 5, 7, 8, 9, 650, 20, { mount: "horse" }, ["horseArmour"]],
  ["Teutonic Sergeants", "튜튼 서전트", 3, 5, 4, 6, 375, 40, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour", "men"]],
  ["Kataphraktoi", "카타프락토이", 3, 5, 8, 7, 375, 40, { mount: "horse" }, ["horseArmour", "men"]],
  ["Khwarazmian Cavalry", "호라즘 기병", 3, 5, 6, 7, 375, 40, { mount: "horse" }, ["horseArmour", "men"]],
  ["Horsemen", "기마병", 3, 0, 6, 2, 175, 40, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Druzhina Cavalry", "드루지나 기병", 1, 2, 4, 3, 325, 40, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Pictish Cavalry", "픽트 기병", 2, 0, 4, 2, 150, 40, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Byzantine Cavalry", "비잔틴 기병", 3, 3, 2, 4, 400, 40, { mount: "horse" }, ["horseArmour", "men"]],
  ["Turcoman Horsemen", "투르코만 기마병", 1, 0, 2, 2, 300, 40, { shield: "small", mount: "horse" }, ["horseArmour", "men"]],
  ["Royal Knights (Early)", "왕실 기사 (초기)", 4, 3, 8, 4, 0, 20, { shield: "small", mount: "horse" }, ["horseArmour"]],
  ["Royal Knights (High)", "왕실 기사 (중기)", 5, 5, 8, 7, 0, 20, { shield: "small", shieldFactor: 0.5, mount: "horse" }, ["horseArmour"]],
  ["Lancers", "창기병", 5, 7, 8, 9, 0, 40, { mount: "horse" }, ["horseArmour"]],
];

export const BUILT_IN_UNITS: readonly Unit[] = ROWS.map(
  ([en, ko, attack, defense, charge, armour, cost, men, rest, assumed]) => ({
    name: { en, ko },
    equipment: { attack, defense, charge, armour, cost, men, ...rest },
    assumed,
  }),
);
