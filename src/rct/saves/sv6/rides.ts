import type { ByteReader } from "../byte-reader";
import { metresOf, ratingsOf, rideStateOf, type SavedRide } from "../saved-game";
import { customText } from "./text";

const SLOTS = 255;
const RECORD_SIZE = 608;
const STATIONS = 4;
const EMPTY_SLOT = 255;
const NO_VALUE = 65_535;

/** Types that these formats store under another's id, told apart by their stock vehicles. */
const SPLIT_TYPES = [
  { stored: 19, vehicles: ["ARRT2", "ANACONDA"], today: 91 },
  { stored: 51, vehicles: ["BMRB", "GOLTR", "CERBERUS"], today: 92 },
  { stored: 11, vehicles: ["4X4"], today: 93 },
  { stored: 54, vehicles: ["WMSPIN"], today: 94 },
];

/** The rides whose records start where the reader stands. */
export function readRides(state: ByteReader, strings: Uint8Array, vehicles: (string | undefined)[]): SavedRide[] {
  const start = state.position;
  const rides: SavedRide[] = [];
  for (let id = 0; id < SLOTS; id++) {
    const at = (offset: number): ByteReader => state.seek(start + id * RECORD_SIZE + offset);
    const storedType = at(0x000).u8();
    if (storedType === EMPTY_SLOT) continue;
    const vehicleObject = vehicles[at(0x001).u8()];
    const value = at(0x146).u16();
    rides.push({
      id,
      customName: customText(strings, at(0x04a).u16()),
      defaultNumber: at(0x04e).u16(),
      type: todaysType(storedType, vehicleObject),
      vehicleObject,
      ...rideStateOf(at(0x049).u8(), at(0x1d0).u32()),
      segmentMetres: Array.from({ length: STATIONS }, (_, station) => metresOf(at(0x0e4 + 4 * station).i32())),
      downtime: at(0x199).u8(),
      ratings: ratingsOf(at(0x140).i16(), at(0x142).i16(), at(0x144).i16()),
      buildDate: at(0x180).i16(),
      price: at(0x138).i16(),
      value: value === NO_VALUE ? undefined : value,
    });
  }
  return rides;
}

export function todaysType(type: number, vehicle = ""): number {
  return SPLIT_TYPES.find(({ stored, vehicles }) => stored === type && vehicles.includes(vehicle))?.today ?? type;
}
