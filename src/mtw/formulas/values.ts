import {
  badInput,
  type Field,
  noAnswer,
  orThrow,
  parseNumber,
  type Plain,
  quote,
  readValue,
  valueFormula,
  type Wording,
} from "../../cells";
import { SOLDIER_FIELDS } from "../fields";
import { chanceWithin, cyclesToKill, damageTaken, oddsOf } from "../rules/duel";
import { PLAIN_SOLDIER, type Soldier } from "../rules/soldier";
import { chanceToKill, exponentOf } from "../rules/strike";
import { partsOf, type Setting, settingsOf, STATE_WORDS } from "./words";

/** States whose worth depends on more than the striker's words. */
const NOT_FOR_CTK: readonly string[] = ["chargeCycles", "squeezed", "routing"] satisfies (keyof Soldier)[];

const POINTS = { kind: "number", label: { en: "modifier", ko: "보정" } } as const satisfies Field;
const POINTS_OR_WORDS = { ...POINTS, kind: "custom", read: readModifier } as const satisfies Field;
const ATTACKERS = {
  kind: "count",
  label: { en: "attackers", ko: "공격자 수" },
  min: 1,
  max: 2,
  default: 1,
  blank: "default",
} as const satisfies Field;
const STRIKER = { kind: "custom", label: { en: "striker", ko: "공격자" }, read: readState } as const satisfies Field;
const TARGET = { ...STRIKER, label: { en: "target", ko: "대상" } } as const satisfies Field;
const CHANCE = { kind: "chance", label: { en: "ctk", ko: "살상 확률" }, min: 0, max: 1 } as const satisfies Field;
const ENEMY_CHANCE = { ...CHANCE, label: { en: "enemyCtk", ko: "적 살상 확률" } } as const satisfies Field;
const CYCLE_COUNT = { kind: "count", label: { en: "cycles", ko: "주기 수" }, min: 0 } as const satisfies Field;

const NEVER_KILLS = noAnswer({
  en: "ctk is 0, so he never kills his enemy. Give a chance above 0%.",
  ko: "살상 확률(ctk)이 0이어서 적을 끝내 쓰러뜨리지 못합니다. 0%보다 큰 확률을 입력하세요.",
});
const NEVER_ENDS = noAnswer({
  en: "ctk and enemyCtk are both 0, so the fight never ends. Give one of them a chance above 0%.",
  ko: "살상 확률(ctk)과 적 살상 확률(enemyCtk)이 모두 0이어서 싸움이 끝나지 않습니다. 한쪽에는 0%보다 큰 확률을 입력하세요.",
});

export const CTK = valueFormula(
  [SOLDIER_FIELDS.attack, SOLDIER_FIELDS.defense, POINTS_OR_WORDS, ATTACKERS],
  (attack, defense, modifier, attackers) => chanceToKill(attack - defense + modifier, attackers === 2),
  "chance",
);

export const MODIFIER = valueFormula([STRIKER, TARGET], (striker, target) => exponentOf(striker, target, "open"));

export const CYCLES = valueFormula([CHANCE], (chance) => (chance === 0 ? NEVER_KILLS : cyclesToKill(chance)));

export const DAMAGETAKEN = valueFormula(
  [CHANCE, ENEMY_CHANCE],
  (chance, enemyChance) => (chance === 0 ? NEVER_KILLS : damageTaken(chance, enemyChance)),
  "percent",
);

export const KILLPROB = valueFormula([CHANCE, CYCLE_COUNT], chanceWithin, "chance");

export const WINPROB = valueFormula(
  [CHANCE, ENEMY_CHANCE],
  (chance, enemyChance) =>
    chance + enemyChance === 0 ? NEVER_ENDS : oddsOf([{ chance, enemyChance, cycles: Infinity }]).win,
  "chance",
);

function readModifier(cell: Plain, subject: Wording): number {
  if (typeof cell !== "string" || parseNumber(cell) !== undefined) return orThrow(readValue(POINTS, cell, subject));
  return exponentOf(readState(cell, subject, strikersWord), PLAIN_SOLDIER, "open");
}

/** A soldier without equipment, in the state that a list of words gives. */
function readState(cell: Plain, subject: Wording, readWord = stateWord): Soldier {
  const words = cell === 0 ? [] : partsOf(String(cell));
  return { ...PLAIN_SOLDIER, ...settingsOf(words, (word) => readWord(word, subject), subject) } as Soldier;
}

function stateWord(word: string, subject: Wording): Setting {
  const term = STATE_WORDS.find(word);
  if (term) return term.value;
  throw STATE_WORDS.refuse(word, {
    en: `${subject.en} has ${quote(word)}, which is not a known state. Separate words with commas: "wedge, flank".`,
    ko: `${subject.ko}의 ${quote(word)}은(는) 알 수 없는 상태입니다. "쐐기, 측면"처럼 쉼표로 구분해 입력하세요.`,
  });
}

function strikersWord(word: string, subject: Wording): Setting {
  const setting = stateWord(word, subject);
  if (!NOT_FOR_CTK.includes(setting.key)) return setting;
  throw badInput({
    en: `${subject.en} has ${quote(word)}, whose worth depends on the target or the unit. Use MTW.MODIFIER for both soldiers' words, or MTW.DUEL.`,
    ko: `${subject.ko}의 ${quote(word)}은(는) 대상이나 유닛에 따라 값이 달라집니다. 양쪽 상태를 받는 MTW.MODIFIER나 MTW.DUEL을 쓰세요.`,
  });
}
