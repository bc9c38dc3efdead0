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

export type ParkFlags = Record<
  "parkOpen" | "noMarketing" | "noMoney" | "difficult" | "harderRating" | "freeEntry" | "unlockAllPrices",
  boolean
>;

export interface SavedCampaign {
  type: number;
  weeksLeft: number;
  /** It will pass one week's end without losing a week. */
  firstWeek: boolean;
  /** The id of the ride, where the type promotes one. */
  target: number;
}

export interface SavedRide {
  id: number;
  /** Undefined for a code that the game does not use. */
  status: "closed" | "open" | "testing" | "simulating" | undefined;
  tested: boolean;
  brokenDown: boolean;
  crashed: boolean;
  /** "" for none. */
  customName: string;
  defaultNumber: number;
  /** Today's id, where the old formats file a type under another. */
  type: number;
  /** An old object's name ("ARRT2") or a new one's identifier ("rct2.ride.arrt2"). */
  vehicleObject: string | undefined;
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
