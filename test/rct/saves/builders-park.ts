import { gzipSync } from "node:zlib";
import { filler, join, mapOf, objectEntry, u32, u64, vehiclesOf } from "./builders-bytes";

const COMPRESSIONS = ["none", "gzip", "zstd"];

/**
 * A .park file. `padding` is added to each element of a list that has a stride; -1 gives no list one. `alter` may
 * change the chunks, a Map by id, and `pack` replaces the compressor. `size` is what the header claims.
 */
export function buildPark(park, options = {}) {
  const { version = 61, oldestReader = Math.min(version, 57), compression = "gzip", padding = 0 } = options;
  const { alter = () => {}, pack = { none: (bytes) => bytes, gzip: gzipSync, zstd: plainZstd }[compression] } = options;
  const chunks = chunksOf(park, version, padding);
  alter(chunks);
  const payload = join([...chunks.values()]);
  const packed = pack(payload);
  let offset = 0;
  return join(
    Buffer.from("PARK"),
    u32(version, oldestReader, chunks.size),
    u64(options.size ?? payload.length),
    u32(COMPRESSIONS.indexOf(compression)),
    u64(packed.length),
    u64(hashOf(payload)),
    Buffer.alloc(20),
    Array.from(chunks, ([id, { length }]) => [u32(id), u64((offset += length) - length), u64(length)]),
    packed,
  );
}

/** A zstd frame of `[type, size, content]` blocks (RFC 8878). By default it has a 2 MB window and states no size. */
export function zstdFrame(blocks, header = [0x00, 0x58]) {
  const encoded = blocks.map(([type, size, content], index) => [
    u32(size * 8 + type * 2 + Number(index === blocks.length - 1)).subarray(0, 3),
    Buffer.from(content),
  ]);
  return join(u32(0xfd2fb528), Buffer.from(header), encoded);
}

/** Node 20 cannot compress zstd, so this has only raw and run-length blocks, and by default a 1 kB window. */
export function plainZstd(bytes, header = [0x00, 0x00]) {
  const blocks = [];
  for (let at = 0; at < bytes.length; at += 64) {
    const piece = bytes.subarray(at, at + 64);
    blocks.push(piece.every((byte) => byte === piece[0]) ? [1, piece.length, [piece[0]]] : [0, piece.length, piece]);
  }
  return zstdFrame(blocks, header);
}

function hashOf(payload) {
  const padded = join(payload, Buffer.alloc(7));
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < payload.length; at += 8) {
    hash = BigInt.asUintN(64, (hash ^ padded.readBigUInt64LE(at)) * 0x100000001b3n);
  }
  return hash;
}

function chunksOf(park, version, padding) {
  const text = (string) => Buffer.from(`${string}\0`);
  const money = version <= 18 ? u32 : u64;
  const list = (items) => {
    const elements = items.map((item) => join(item));
    const hasStride = padding >= 0 && new Set(elements.map(({ length }) => length)).size === 1;
    if (!hasStride) return [u32(items.length, 0), elements];
    return [u32(items.length, elements[0].length + padding), elements.map((element) => [element, filler(padding)])];
  };
  const skipped = (count, stride) => [u32(count, stride), filler(count * stride)];
  const translations = (english) =>
    list([
      [text("nl-NL"), text("Iets anders")],
      [text("en-GB"), text(english)],
    ]);
  const slot = (name) => (name.includes(".") ? [u32(2), text(name), text("1.0")] : [u32(1), objectEntry(name)]);
  const vehicles = vehiclesOf(park);

  const rideOf = (ride) => [
    [u32(ride.id, ride.type, 1 + vehicles.indexOf(ride.vehicle)), filler(4), u32(ride.status), filler(4)],
    [u32(ride.flags), text(ride.name), u32(ride.number), list([money(ride.price), money(77)])],
    [filler(8), skipped(4, 12), skipped(2, 12), filler(4)],
    list(
      [ride.metres * 65_536, (ride.moreMetres ?? 0) * 65_536].map((length) => [filler(56), u32(length), filler(16)]),
    ),
    [filler(version <= 4 ? 40 : 44), skipped(3, 4), filler(88)],
    ride.metres > 0 ? [u32(1), filler(8), u32(3), filler(12 + 3 * 16)] : u32(0),
    filler(version <= 5 ? 108 : version <= 54 ? 116 : 124),
    [u32(ride.excitement, ride.intensity, ride.nausea), money(ride.value ?? (version <= 19 ? 65_535 : -(2n ** 63n)))],
    [filler(4), u32(ride.buildDate), money(50), filler(8), skipped(10, 4)],
    [filler(104), u32(ride.downtime), filler(8), skipped(8, 4), filler(40)],
  ];
  const personOf = ({ name, energy, flags }) => [
    [filler(36), text(name), filler(version <= 48 ? 52 : 56), u32(energy), filler(72), u32(flags)],
  ];
  const staffOf = (type) => [
    personOf({ name: "Sam", energy: 96, flags: 0 }),
    filler(84),
    skipped(3, 8),
    u32(type),
    filler(32),
  ];
  const guestOf = (guest) => [
    [personOf(guest), filler(92), u32(park.ticks - guest.ticks), filler(4), u32(guest.lost)],
    [filler(version <= 18 ? 24 : 44), Buffer.of(guest.outside)],
    [u32(guest.happiness), filler(40), skipped(2, 4), skipped(1, 4), money(guest.cash), money(guest.spent)],
    [filler(28), skipped(5, 16), filler(76)],
  ];
  const cars = [u32(0, 2), filler(2 * (version <= 17 ? 533 : version <= 26 ? 532 : 536))];
  const inventionOf = ({ kind, type, vehicle }) => [u32(kind, type, vehicle), filler(8)];
  const { stage, next, invented } = park.research;
  const research = [
    [filler(8), u32(stage), filler(12), Buffer.of(1), filler(20)],
    [next ? [Buffer.of(1), inventionOf(next)] : Buffer.of(0), skipped(2, 20), list(invented.map(inventionOf))],
  ];
  const figures = [
    [text(park.name), u64(park.cash), filler(20), u32(park.flags), filler(4), money(park.fee), filler(20)],
    [u32(3, 2), filler(8 * 3 * 2), filler(8)],
    list(park.campaigns.map(({ type, weeksLeft, firstWeek, target }) => u32(type, weeksLeft, firstWeek, target))),
    list(park.awards.map(({ type, monthsLeft }) => u32(monthsLeft, type))),
    [filler(20), u32(park.guests, park.heading, park.rating, park.casualties), filler(44)],
    [(version <= 16 ? u32 : u64)(park.stored.feeLimit), filler(8)],
    [u32(park.stored.threshold, park.stored.capacity, 16), filler(24)],
  ];
  const { type, year, guests, amount = 0 } = park.objective;
  const scenario = [
    filler(4),
    [park.scenarioName, park.name, "Build it"].map(translations),
    u32(type, year, guests),
    money(amount),
  ];
  const entities = [
    [cars, u32(1, park.people.length), park.people.map(guestOf), u32(2, park.staff.length), park.staff.map(staffOf)],
    [u32(3, park.litterAges.length), park.litterAges.map((age) => [filler(40), u32(park.ticks - age)]), filler(9)],
  ];
  // Scenery comes before the vehicles, whose first slot is empty.
  const objects = [u32(2, 1, 2), slot("TREE"), slot("a.b.c"), u32(0, 1 + vehicles.length, 0), vehicles.map(slot)];
  return new Map([
    [0x32, join(list(park.rides.map(rideOf)))],
    [0x01, join(text("OpenRCT2, test"), filler(8))],
    [0x30, join(u32(3, 2, park.tiles.flat().length), mapOf(park.tiles, 16, 8))],
    [0x02, join(objects)],
    [0x03, join(scenario)],
    [0x04, join(filler(4), u32(park.ticks, park.progress, park.months), filler(12), money(park.guestCash))],
    [0x08, join(research)],
    [0x31, join(entities)],
    [0x06, join(figures)],
  ]);
}
