import type { ByteReader } from "../byte-reader";
import { type Entities, isLeaving } from "../saved-game";

const RECORD_SIZE = 256;
const KINDS = { person: 1, litter: 3 };
const PERSON_KINDS = { guest: 0, staff: 1 };

/** `now` is the scenario's tick. */
export function readEntities(records: ByteReader, now: number): Entities {
  const entities: Entities = { guests: [], staff: [], litterAges: [] };
  for (let start = 0, end = records.remaining; start < end; start += RECORD_SIZE) {
    const at = (offset: number): ByteReader => records.seek(start + offset);
    const kind = at(0x00).u8();
    const personKind = kind === KINDS.person ? at(0x2e).u8() : undefined;
    if (kind === KINDS.litter) entities.litterAges.push((now - at(0x24).u32()) >>> 0);
    if (personKind === PERSON_KINDS.staff) entities.staff.push(at(0x2f).u8());
    const isOutside = at(0x2a).u8() !== 0;
    if (personKind !== PERSON_KINDS.guest || isOutside) continue;
    entities.guests.push({
      energy: at(0x38).u8(),
      happiness: at(0x3a).u8(),
      cash: at(0xa0).i32(),
      ticksInPark: (now - at(0xa8).i32()) | 0,
      isLeaving: isLeaving(at(0xc8).u32()),
      lostCountdown: at(0xc6).u8(),
    });
  }
  return entities;
}
