import { isLeaving, type SavedGuest } from "../saved-game";
import type { ChunkStream } from "./stream";

const FIRST_DESCRIBED_VERSION = 6;
/** The game numbers its entities in 16 bits. */
const MOST_ENTITIES = 65_535;
/** Each group of entities opens with its kind, which shows that nothing was misread on the way there. */
const KINDS = { cars: 0, guests: 1, staff: 2 };

/** The guests inside the park. `now` is the game's tick. */
export function readGuests(chunk: ChunkStream, now: number): SavedGuest[] {
  const { version } = chunk;
  const reach = (kind: number): ChunkStream => {
    if (chunk.u32() !== kind) throw chunk.fault();
    return chunk;
  };
  if (version < FIRST_DESCRIBED_VERSION) throw chunk.fault();
  chunk.skip(reach(KINDS.cars).u32() * (version < 18 ? 533 : version < 27 ? 532 : 536));
  const guests = Array.from({ length: reach(KINDS.guests).count(MOST_ENTITIES) }, () => readGuest(chunk, now));
  reach(KINDS.staff);
  return guests.filter((guest) => guest !== undefined);
}

function readGuest(chunk: ChunkStream, now: number): SavedGuest | undefined {
  const { version } = chunk;
  // His name.
  chunk.skip(36).skipText();
  const energy = chunk.skip(version < 49 ? 52 : 56).u32();
  const [flags, entryTick] = [chunk.skip(72).u32(), chunk.skip(92).i32()];
  const [outside, happiness] = [chunk.skip(version < 19 ? 32 : 52).u8(), chunk.u32()];
  // The rides and the types that he has ridden.
  chunk.skip(40).skipList().skipList();
  const [cash, spent] = [chunk.money(), chunk.money()];
  // His thoughts.
  chunk.skip(28).skipList().skip(76);
  if (outside) return undefined;
  return { energy, happiness, cash, spent, ticksInPark: (now - entryTick) | 0, isLeaving: isLeaving(flags) };
}
