// What means the same in both formats.

import type { ParkFlags, SavedRide } from "./saved-game";

type RideState = Pick<SavedRide, "status" | "tested" | "brokenDown" | "crashed">;
/** The names of the ride vehicles, by slot. */
export type Vehicles = readonly (string | undefined)[];

export interface Invention {
  kind: number;
  type: number;
  vehicleIndex: number;
}

/** A stored length is in metres times this. */
export const METRE = 65_536;
export const OBJECT_ENTRY_SIZE = 16;
export const LEAVING_BIT = 0;

const STATUSES = ["closed", "open", "testing", "simulating"] as const;
const RIDE_INVENTION = 1;
/** In these stages of research the original game already lists the next item as invented. */
const DESIGN_STAGES = [1, 2];
const ELEMENT_KINDS = { ground: 0, path: 1 };
/** Of a map's element. The park owns land if it has the land itself, or the right to build over it. */
const MASKS = { queue: 0x01, lastOfTile: 0x80, owned: 0x30 };

export function hasBit(flags: number, bit: number): boolean {
  return ((flags >>> bit) & 1) === 1;
}

export function parkFlagsOf(flags: number, noMoneyBit = 11): ParkFlags {
  return {
    parkOpen: hasBit(flags, 0),
    noMarketing: hasBit(flags, 7),
    noMoney: hasBit(flags, noMoneyBit),
    difficult: hasBit(flags, 12),
    freeEntry: hasBit(flags, 13),
    harderRating: hasBit(flags, 14),
    unlockAllPrices: hasBit(flags, 31),
  };
}

export function rideStateOf(code: number, flags: number): RideState {
  return { status: STATUSES[code], tested: hasBit(flags, 1), brokenDown: hasBit(flags, 7), crashed: hasBit(flags, 10) };
}

export function ratingsOf(excitement: number, intensity: number, nausea: number): SavedRide["ratings"] {
  return excitement === -1 ? undefined : { excitement, intensity, nausea };
}

/** The name in an object entry, or undefined if the entry is unused. */
export function objectNameOf(entry: Uint8Array): string | undefined {
  return entry.every((byte) => byte === 0xff) ? undefined : String.fromCharCode(...entry.subarray(4, 12)).trimEnd();
}

/** The ids of the ride types that the player can build, in order. `next` is what is being researched. */
export function typesOf(invented: Invention[], next: Invention | undefined, stage: number, slots: Vehicles): number[] {
  const unfinished = DESIGN_STAGES.includes(stage) && next?.kind === RIDE_INVENTION ? next : undefined;
  const types = invented
    .filter(({ kind, vehicleIndex }) => kind === RIDE_INVENTION && slots[vehicleIndex] !== undefined)
    .filter(({ type, vehicleIndex }) => type !== unfinished?.type || vehicleIndex !== unfinished.vehicleIndex)
    .map(({ type }) => type);
  return [...new Set(types)].sort((a, b) => a - b);
}

/** The paths on the park's land, without queues. A map lists each tile's elements, from the lowest up. */
export function countPathTiles(map: Uint8Array, elementSize: number, ownershipByte: number, tiles = Infinity): number {
  let [total, onTile, isOwned] = [0, 0, false];
  for (let at = 0; at + elementSize <= map.length && tiles > 0; at += elementSize) {
    const kind = (map[at]! >> 2) & 0xf;
    if (kind === ELEMENT_KINDS.ground) isOwned = (map[at + ownershipByte]! & MASKS.owned) !== 0;
    if (kind === ELEMENT_KINDS.path && !(map[at]! & MASKS.queue)) onTile++;
    if (!(map[at + 1]! & MASKS.lastOfTile)) continue;
    if (isOwned) total += onTile;
    onTile = 0;
    isOwned = false;
    tiles--;
  }
  return total;
}
