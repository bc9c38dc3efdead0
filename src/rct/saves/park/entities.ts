import { type Entities, isLeaving, type SavedGuest } from "../saved-game";
import type { ChunkStream } from "./stream";

const FIRST_DESCRIBED_VERSION = 6;
/** The game numbers its entities in 16 bits. */
const MOST_ENTITIES = 65_535;
/** Each group of entities opens with its kind, which shows that nothing was misread on the way there. */
const KINDS = { cars: 0, guests: 1, staff: 2, litter: 3 };

/** `now` is the game's tick. */
export function readEntities(chunk: ChunkStream, now: number): Entities {
  const { version } = chunk;
  function group<T>(kind: number, read: () => T): T[] {
    if (chunk.u32() !== kind) throw chunk.fault();
    return Array.from({ length: chunk.count(MOST_ENTITIES) }, read);
  }
  if (version < FIRST_DESCRIBED_VERSION) throw chunk.fault();
  group(KINDS.cars, () => chunk.skip(version < 18 ? 533 : version < 27 ? 532 : 536));
  return {
    guests: group(KINDS.guests, () => readGuest(chunk, now)).filter((guest) => guest !== undefined),
    staff: group(KINDS.staff, () => readStaffType(chunk)),
    litterAges: group(KINDS.litter, () => (now - chunk.skip(40).u32()) >>> 0),
  };
}

/** What guests and staff both start with. The text is a name. */
function readPerson(chunk: ChunkStream): { energy: number; flags: number } {
  chunk.skip(36).skipText();
  return { energy: chunk.skip(chunk.version < 49 ? 52 : 56).u32(), flags: chunk.skip(72).u32() };
}

/** Undefined for one outside the park. */
function readGuest(chunk: ChunkStream, now: number): SavedGuest | undefined {
  const { energy, flags } = readPerson(chunk);
  const [ticksInPark, lostCountdown] = [(now - chunk.skip(92).i32()) | 0, chunk.skip(4).i32()];
  const [outside, happiness] = [chunk.skip(chunk.version < 19 ? 24 : 44).u8(), chunk.u32()];
  // The rides and the types that he has ridden.
  chunk.skip(40).skipList().skipList();
  const cash = chunk.money();
  // What he has spent, and his thoughts.
  chunk.money();
  chunk.skip(28).skipList().skip(76);
  if (outside) return undefined;
  return { energy, happiness, cash, ticksInPark, isLeaving: isLeaving(flags), lostCountdown };
}

function readStaffType(chunk: ChunkStream): number {
  readPerson(chunk);
  // The list is his patrol area.
  const type = chunk.skip(84).skipList().i32();
  chunk.skip(32);
  return type;
}
