import type { ByteReader } from "../byte-reader";
import { isLeaving, type SavedGuest } from "../saved-game";

const RECORD_SIZE = 256;
const PERSON_KIND = 1;
const GUEST_KIND = 0;

/** The guests inside the park, among all the entities' records. `now` is the scenario's tick. */
export function readGuests(entities: ByteReader, now: number): SavedGuest[] {
  const guests: SavedGuest[] = [];
  for (let start = 0, end = entities.remaining; start < end; start += RECORD_SIZE) {
    const at = (offset: number): ByteReader => entities.seek(start + offset);
    const isOutside = at(0x2a).u8() !== 0;
    if (at(0x00).u8() !== PERSON_KIND || at(0x2e).u8() !== GUEST_KIND || isOutside) continue;
    guests.push({
      energy: at(0x38).u8(),
      happiness: at(0x3a).u8(),
      cash: at(0xa0).i32(),
      spent: at(0xa4).i32(),
      ticksInPark: (now - at(0xa8).i32()) | 0,
      isLeaving: isLeaving(at(0xc8).u32()),
    });
  }
  return guests;
}
