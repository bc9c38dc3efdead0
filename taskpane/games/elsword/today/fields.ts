import { badInput } from "../../../../src/cells";
import { ARGUMENTS, CHARACTER_FIELDS, STONE_FIELDS } from "../../../../src/elsword/fields";
import { type Character, charactersReader } from "../../../../src/elsword/formulas/today/characters";
import { type Stone, stonesReader } from "../../../../src/elsword/formulas/today/sockets";
import type { FilledForm, FormField, FormTable, Inputs } from "../../../contract";
import { formFields } from "../../../forms/typed";
import { recordsIn, textOf } from "../../../state/inputs";
import { isToday } from "../modes";

export const CHARACTERS: FormTable<Character> = {
  key: "characters",
  reader: charactersReader,
  title: { en: "Characters", ko: "캐릭터" },
  noun: { en: "Character", ko: "캐릭터" },
  least: 1,
  most: 20,
  labelsRun: "down",
  when: isToday,
};

export const STONES: FormTable<Stone> = {
  key: "stones",
  reader: stonesReader,
  title: { en: "Stones", ko: "마법석" },
  noun: { en: "Stone", ko: "마법석" },
  namedBy: "stat",
  least: 1,
  most: 20,
  labelsRun: "across",
  when: isToday,
};

export const CHARACTER = formFields(CHARACTER_FIELDS, CHARACTERS);
export const STONE = formFields(STONE_FIELDS, STONES);

const pick = (...keys: (keyof typeof CHARACTER)[]): FormField[] => keys.map((key) => CHARACTER[key]);

// prettier-ignore
export const WINDOW = pick(
  "attack", "maxAttack", "weaponAttack", "critical", "criticalDamage", "maximize", "polarize", "bossDamage",
  "continualDamage", "allSkillDamage", "strengthSkillDamage", "braverySkillDamage", "damageAboveHalfHp",
  "damageBelowHalfHp", "damageAtAnyHp", "adaptation", "superAdaptation",
);
export const DUNGEON = pick("debuff", "criticalResistance");
// prettier-ignore
export const HIDDEN_BUFFS = pick(
  "encouragement", "criticalRawBuff", "criticalScale", "criticalBuff", "maximizeRawBuff", "maximizeScale",
  "maximizeBuff", "criticalDamageBuff", "criticalDamageScale", "criticalFinal",
);

export const TODAYS_SETTINGS = formFields({ amount: ARGUMENTS.amount, slots: ARGUMENTS.slots });

/** `Inputs.selected` counts among the builds, and several dungeons have the same figures, so these two picks are kept. */
export const PICKS: Record<string, FormField> = {
  shownCharacter: { key: "shownCharacter", isUnlisted: true, field: { kind: "count", label: CHARACTERS.noun, min: 0 } },
  dungeon: { key: "dungeon", isUnlisted: true, field: { kind: "text", label: { en: "dungeon", ko: "던전" } } },
};

export function shownIndex(inputs: Inputs): number {
  const index = Number(textOf(inputs.settings, "shownCharacter"));
  return recordsIn(inputs, CHARACTERS.key)[index] ? index : 0;
}

export function shownCharacter(form: FilledForm): Character {
  const character = form.records(CHARACTERS)[shownIndex(form.inputs)];
  if (character) return character;
  throw badInput({ en: "Add a character to see the answer.", ko: "캐릭터를 추가하면 답이 나옵니다." });
}
