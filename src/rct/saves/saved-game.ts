/** What a file holds, in the game's own units: money in $0.10 steps, ratings in hundredths, kinds by their ids. */
export interface SavedGame {
  source: { format: "sv6" | "sc6" } | { format: "park"; fileVersion: number };
  checksumOk: boolean;
  /** Names keep their formatting tokens and spaces. */
  parkName: string;
  scenarioName: string;
  rating: number;
  guestsInPark: number;
  guestsHeading: number;
  casualtyPenalty: number;
  /** As stored, whether or not it applies. */
  entranceFee: number;
  /** Before the loan is taken off. */
  parkCash: number;
  /** The scenario's setting: below 0 if it is unset. */
  guestCash: number;
  flags: ParkFlags;
  monthsElapsed: number;
  /** Out of `MONTH_PROGRESS`. */
  monthProgress: number;
  /** In the order in which the game applies them. */
  awards: { type: number; monthsLeft: number }[];
  campaigns: SavedCampaign[];
  /** Each figure holds a leftover where the type has no use for it. */
  objective: { type: number; guests: number; year: number; amount: number };
  /** The game's own results, up to 512 frames old. */
  stored: { capacity: number; feeLimit: number; threshold: number };
  rides: SavedRide[];
  /** Each of these is undefined if its part of the file cannot be read. */
  entities: Entities | undefined;
  buildableTypes: number[] | undefined;
  pathTiles: number | undefined;
}

export interface Entities {
  /** Those inside the park. */
  guests: SavedGuest[];
  /** Each member's type. */
  staff: number[];
  /** The ticks since each piece fell. */
  litterAges: number[];
}

interface ParkFlags {
  parkOpen: boolean;
  noMarketing: boolean;
  noMoney: boolean;
  difficult: boolean;
  harderRating: boolean;
  freeEntry: boolean;
  unlockAllPrices: boolean;
}

export interface SavedCampaign {
  type: number;
  weeksLeft: number;
  /** It will pass one week's end without losing a week. */
  firstWeek: boolean;
  /** A ride's id or a shop item's, where the type has one. */
  target: number;
}

export interface SavedRide {
  id: number;
  /** "" for none. */
  customName: string;
  defaultNumber: number;
  /** Today's id, where the old formats file a type under another. */
  type: number;
  /** An old object's name ("ARRT2") or a new one's identifier ("rct2.ride.arrt2"). */
  vehicleObject: string | undefined;
  /** Undefined for a code that the game does not use. */
  status: (typeof STATUSES)[number] | undefined;
  tested: boolean;
  brokenDown: boolean;
  crashed: boolean;
  /** From each station to the next. */
  segmentMetres: number[];
  /** In whole percent. */
  downtime: number;
  ratings: { excitement: number; intensity: number; nausea: number } | undefined;
  buildDate: number;
  /** As stored, whether or not it applies. */
  price: number;
  value: number | undefined;
}

export interface SavedGuest {
  /** Normally 32 to 128. */
  energy: number;
  /** 0 to 255. */
  happiness: number;
  cash: number;
  ticksInPark: number;
  isLeaving: boolean;
  /** Falls while he looks for the exit. */
  lostCountdown: number;
}

/** Told how much of the work is done, from 0 to 1. */
export type Progress = (fraction: number) => void;

export const MONTH_PROGRESS = 65_536;

const STATUSES = ["closed", "open", "testing", "simulating"] as const;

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

export function rideStateOf(
  status: number,
  flags: number,
): Pick<SavedRide, "status" | "tested" | "brokenDown" | "crashed"> {
  return {
    status: STATUSES[status],
    tested: hasBit(flags, 1),
    brokenDown: hasBit(flags, 7),
    crashed: hasBit(flags, 10),
  };
}

export function isLeaving(guestFlags: number): boolean {
  return hasBit(guestFlags, 0);
}

export function ratingsOf(excitement: number, intensity: number, nausea: number): SavedRide["ratings"] {
  return excitement === -1 ? undefined : { excitement, intensity, nausea };
}

export function metresOf(storedLength: number): number {
  return storedLength / 65_536;
}

export const OBJECT_ENTRY_SIZE = 16;

/** The name in an object entry, or undefined if the entry is unused. */
export function objectNameOf(entry: Uint8Array): string | undefined {
  return entry.every((byte) => byte === 0xff) ? undefined : String.fromCharCode(...entry.subarray(4, 12)).trimEnd();
}

export function entranceFeeApplies({ noMoney, unlockAllPrices, freeEntry }: ParkFlags): boolean {
  return !noMoney && (unlockAllPrices || !freeEntry);
}

/** Shops and stalls are not bound by this: they charge wherever there is money. */
export function ridePricesApply({ noMoney, unlockAllPrices, freeEntry }: ParkFlags): boolean {
  return !noMoney && (unlockAllPrices || freeEntry);
}
