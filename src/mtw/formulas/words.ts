import { badInput, narrowed, quote, type Term, Vocabulary, type Wording } from "../../cells";
import { SOLDIER_FIELDS } from "../fields";
import type { FieldKey, Said } from "./soldier";

/** One part of a list, such as "wedge" or "valour 2": a value for one of a soldier's fields. */
export interface Setting {
  key: FieldKey;
  value: unknown;
}

export const CHARGING: Setting = { key: "chargeCycles", value: 1 };

function choiceWords(key: "formation" | "fatigue" | "direction"): Term<Setting>[] {
  return SOLDIER_FIELDS[key].choices.terms.map((term) => ({ ...term, value: { key, value: term.value } }));
}

export function flagWord(key: "pushing" | "squeezed" | "routing" | "paired" | "piercing"): Term<Setting> {
  const { label, aliases } = SOLDIER_FIELDS[key];
  return { value: { key, value: true }, name: label, aliases };
}

/** The words for a soldier's state. */
export const STATE_WORDS = new Vocabulary<Setting>([
  ...choiceWords("formation"),
  ...choiceWords("fatigue"),
  ...choiceWords("direction"),
  { value: CHARGING, name: { en: "charging", ko: "돌격" }, aliases: ["돌격 중"] },
  flagWord("pushing"),
  flagWord("squeezed"),
  flagWord("routing"),
]);

/** A comma between two digits belongs to a number. */
const PART = /(?! )(?:\d,(?=\d)|[^,;、 ]| (?=[^,;、]))+/g;

export function partsOf(text: string): string[] {
  return narrowed(text).match(PART) ?? [];
}

/** The fields that some parts set. Only a list field may be set twice, and then its values add up. */
export function settingsOf(parts: readonly string[], read: (part: string) => Setting, subject: Wording): Said {
  const values: Said = {};
  for (const part of parts) {
    const { key, value } = read(part);
    if (!(key in values)) values[key] = value;
    else if ("list" in SOLDIER_FIELDS[key]) values[key] = Number(values[key]) + Number(value);
    else {
      const { label } = SOLDIER_FIELDS[key];
      const first = parts.find((earlier) => read(earlier).key === key)!;
      throw badInput({
        en: `${subject.en} gives ${label.en} twice, as ${quote(first)} and ${quote(part)}. Keep one.`,
        ko: `${subject.ko}에 ${label.ko} 항목이 두 번 나옵니다(${quote(first)}, ${quote(part)}). 하나만 남기세요.`,
      });
    }
  }
  return values;
}
