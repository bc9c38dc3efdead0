import { HELD_FIELDS, STONE_FIELDS } from "../../../../src/elsword/fields";
import { placeAmongLike } from "../../../../src/elsword/formulas/today/sockets";
import type { FormRecord, Inputs } from "../../../contract";
import { cellOf } from "../../../forms/typed";
import { changed, fieldsOf, recordsIn, textOf, textsOf, withRecords } from "../../../state/inputs";
import { CHARACTERS, shownIndex, STONES } from "./fields";

// A character keeps his slots by stat, in fields of his own. The form shows them beside the stones.

/** The key of the field in which a character keeps his slots of this stone, or "" until it has a stat. */
export function heldKeyOf(stone: FormRecord): string {
  const stat = STONE_FIELDS.stat.choices.find(textOf(stone, "stat"))?.value;
  return stat ? `${stat}Stones` : "";
}

/** The character's slots of each stone, as typed. */
function heldBy(character: FormRecord, stones: readonly FormRecord[]): string[] {
  const kinds = stones.map((stone) => ({ stat: heldKeyOf(stone) }));
  const own = kinds.map(({ stat }, index) => textsOf(character, stat)[placeAmongLike(kinds, index)] ?? "");
  const hasOwn = own.some((text) => cellOf(STONE_FIELDS.now, text));
  return hasOwn ? own : stones.map((stone, index) => textOf(stone, "now") || own[index]!);
}

export function withHeld(character: FormRecord, stones: readonly FormRecord[], slots: readonly string[]): FormRecord {
  const lists = Object.keys(HELD_FIELDS).map((key) => {
    const list = slots.filter((_, index) => heldKeyOf(stones[index]!) === key);
    return [key, list.some(Boolean) ? list : undefined];
  });
  return changed(character, Object.fromEntries(lists));
}

/** The inputs with the shown character's slots as each stone's `now`, and every character's as its `slots`. */
export function slotsOnStones(inputs: Inputs): Inputs {
  const stones = recordsIn(inputs, STONES.key);
  const held = recordsIn(inputs, CHARACTERS.key).map((character) => heldBy(character, stones));
  const laden = stones.map((stone, index) => {
    const slots = held.map((own) => own[index]!);
    return { ...stone, slots, now: slots[shownIndex(inputs)] ?? "" };
  });
  return withRecords(inputs, STONES.key, laden);
}

/** Undoes `slotsOnStones`, after stones may have been changed, added or removed. */
export function slotsOnCharacters(inputs: Inputs): Inputs {
  const stones = recordsIn(inputs, STONES.key);
  const characters = recordsIn(inputs, CHARACTERS.key).map((character, index) => {
    const slotsOf = (stone: FormRecord): string =>
      index === shownIndex(inputs) ? textOf(stone, "now") : (textsOf(stone, "slots")[index] ?? "");
    return withHeld(character, stones, stones.map(slotsOf));
  });
  const bare = stones.map((stone) => changed(stone, fieldsOf({}, ["now", "slots"])));
  return withRecords(withRecords(inputs, CHARACTERS.key, characters), STONES.key, bare);
}

/** A table of stones may say what all the characters hold. This gives those slots to each as his own. */
export function withOwnStones(inputs: Inputs): Inputs {
  return slotsOnCharacters(slotsOnStones(inputs));
}
