import { filler, join, mapOf, objectEntry, u32, vehiclesOf } from "./builders-bytes";

const STATE_SIZE = 3_048_816;
const SCENARIO_TICKS = 3_000;
const SCENARIO_PIECES = [
  [0x000000, 2_560_076],
  [0x27148c, 4],
  [0x271810, 8],
  [0x2718f8, 2],
  [0x27193a, 1082],
  [0x271f74, 16],
  [0x272184, 4],
  [0x272388, 483_816],
];

/**
 * A .sv6 file, or with `scenario` a .sc6. `encoding` is that of every chunk, in place of the game's mix. `alter` may
 * change or replace the decoded state before it is written, and `map` replaces that chunk.
 */
export function buildSv6(park, options = {}) {
  const { scenario = false, classic = false, packedObjects = 0, encoding, alter = (state) => state } = options;
  const chunk = (usual, bytes) => sv6Chunk(encoding ?? usual, bytes);
  const shift = classic ? 1_280_000 : 0;
  const state = join(Buffer.alloc(shift), alter(stateOf(park, scenario)));
  // The entities start at 4 in an enlarged file too. These take the last slots.
  const entities = join(park.staff.map(staffOf), park.litterAges.map(litterOf), park.people.map(guestOf));
  state.set(entities, 4 + 2_560_000 + shift - entities.length);

  const header = Buffer.alloc(32);
  header.set([Number(scenario), classic ? 15 : 0]);
  header.writeUInt16LE(packedObjects, 2);
  header.writeUInt32LE(120_001, 4);
  const info = Buffer.alloc(408);
  info.set(textOf(park.scenarioName, 64), 0x48);
  const objects = Buffer.alloc(11_536, 0xff);
  objects.set(join(vehiclesOf(park).map(objectEntry)));
  const date = join(Buffer.from(Uint16Array.of(park.months, park.progress).buffer), u32(SCENARIO_TICKS), filler(8));
  // A piece may be longer than its listed size.
  const pieces = SCENARIO_PIECES.map(([offset, size]) =>
    join(state.subarray(offset && offset + shift, offset + shift + size), filler(3)),
  );

  return withChecksum(
    join(
      chunk(3, header),
      scenario ? chunk(3, info) : [],
      Array.from({ length: packedObjects }, (_, index) => [objectEntry(`PACK${index}`), chunk(1, filler(99 + index))]),
      chunk(3, objects),
      chunk(2, date),
      options.map ?? chunk(2, mapOf(park.tiles, 8, 7)),
      (scenario ? pieces : [state]).map((piece) => chunk(1, piece)),
    ),
  );
}

export function sv6Chunk(encoding, bytes) {
  const encoded = [(plain) => plain, packRuns, (plain) => packRuns(packRepeats(plain)), rotate][encoding](bytes);
  return join(Buffer.of(encoding), u32(encoded.length), encoded);
}

export function withChecksum(body) {
  let sum = 0;
  for (let at = 0; at < body.length; at++) sum += body[at];
  return join(body, u32(sum));
}

const staffOf = (type) => filler(256).fill(1, 0, 1).fill(0, 0x2a, 0x2b).fill(Buffer.of(1, type), 0x2e, 0x30);
const litterOf = (age) =>
  filler(256)
    .fill(3, 0, 1)
    .fill(u32(SCENARIO_TICKS - age), 0x24, 0x28);

function guestOf({ outside, energy, happiness, cash, spent, ticks, flags, lost }) {
  const record = filler(256);
  for (const [offset, byte] of [
    [0x00, 1],
    [0x2a, outside],
    [0x2e, 0],
    [0x38, energy],
    [0x3a, happiness],
    [0xc6, lost],
  ])
    record[offset] = byte;
  record.set(u32(cash, spent, SCENARIO_TICKS - ticks), 0xa0);
  record.set(u32(flags), 0xc8);
  return record;
}

function stateOf(park, scenario) {
  const state = Buffer.alloc(STATE_SIZE);
  const put = (offset, size, value) => state.set(u32(value).subarray(0, size), offset);
  let strings = 0;
  const stringId = (name) => {
    if (name.length === 0) return 1;
    state.set(textOf(name, 32), 0x27453c + 32 * strings);
    // The slot is the id modulo 1024.
    return 0x8400 + strings++;
  };

  put(0x27101c, 2, stringId(park.name));
  // A scenario keeps "no money" in bit 17. The bit that does not count is set to the opposite.
  const [ownBit, otherBit] = scenario ? [17, 11] : [11, 17];
  put(0x27102c, 4, (park.flags & ~(1 << 11)) | (1 << (park.flags & (1 << 11) ? ownBit : otherBit)));
  put(0x271030, 2, park.fee);
  // The game scrambles a saved game's cash: rotated right by 13, then XORed.
  put(scenario ? 0x271024 : 0x272440, 4, scenario ? park.cash : ((park.cash >>> 13) | (park.cash << 19)) ^ 0xf4ec9621);
  put(0x271d3c, 2, park.guestCash);
  const { stage, next, invented } = park.research;
  const wordOf = (item) => (item ? item.vehicle + (item.type << 8) + (item.kind << 16) : 0xffffffff);
  put(0x27193b, 1, stage);
  put(0x271d28, 4, wordOf(next));
  // After the marker comes a Ferris Wheel that is still to be invented.
  [...invented, null, { kind: 1, type: 37, vehicle: 1 }].forEach((item, slot) =>
    put(0x27248c + 5 * slot, 4, wordOf(item)),
  );
  put(0x27148c, 2, park.guests);
  put(0x27148e, 2, park.heading);
  put(0x2718f8, 2, park.rating);
  put(0x271d34, 2, park.stored.threshold);
  put(0x271d36, 2, park.stored.feeLimit);
  state.set([park.objective.type, park.objective.year], 0x271d40);
  put(0x271d44, 4, park.objective.amount ?? 0);
  put(0x272476, 2, park.casualties);
  put(0x271d48, 2, park.objective.guests);
  for (const { type, weeksLeft, firstWeek, target } of park.campaigns) {
    put(0x271d4a + type, 1, 128 + 64 * firstWeek + weeksLeft);
    put(0x271d5e + type, 1, target);
  }
  park.awards.forEach(({ type, monthsLeft }, slot) => put(0x2723a8 + 4 * slot, 4, monthsLeft + type * 65_536));
  put(0x272404, 4, 201_028);
  put(0x272484, 2, park.stored.capacity);
  state.set(textOf(scenario ? "A leftover" : park.scenarioName, 64), 0x272e52);
  put(0x27c53c, 4, park.ticks);

  for (let id = 0; id < 255; id++) put(0x27c540 + 608 * id, 1, 255);
  for (const ride of park.rides) {
    const fields = [
      [0x000, 1, ride.type],
      [0x001, 1, vehiclesOf(park).indexOf(ride.vehicle)],
      [0x049, 1, ride.status],
      [0x04a, 2, stringId(ride.name)],
      [0x04e, 2, ride.number],
      [0x0e4, 4, ride.metres * 65_536],
      [0x0e8, 4, (ride.moreMetres ?? 0) * 65_536],
      [0x138, 2, ride.price],
      [0x140, 2, ride.excitement],
      [0x142, 2, ride.intensity],
      [0x144, 2, ride.nausea],
      [0x146, 2, ride.value ?? 65_535],
      [0x180, 2, ride.buildDate],
      [0x199, 1, ride.downtime],
      [0x1d0, 4, ride.flags],
    ];
    for (const [offset, size, value] of fields) put(0x27c540 + 608 * ride.id + offset, size, value);
  }
  return state;
}

function textOf(text, size) {
  const codes = Array.from(text, (letter) => letter.charCodeAt(0));
  return Buffer.from(codes.flatMap((code) => (code < 255 ? code : [255, code >> 8, code & 255]))).subarray(0, size);
}

function rotate(bytes) {
  return bytes.map((byte, at) => ((byte * 257) << [1, 3, 5, 7][at % 4]) >> 8);
}

function packRuns(bytes) {
  const out = [];
  for (let at = 0, end; at < bytes.length; at = end) {
    const isRun = bytes[at] === bytes[at + 1];
    const goesOn = () => (isRun ? bytes[end] === bytes[at] : bytes[end] !== bytes[end + 1]);
    for (end = at + 1; end < bytes.length && end - at < (isRun ? 129 : 128) && goesOn();) end++;
    if (isRun) out.push(257 - (end - at), bytes[at]);
    else out.push(end - at - 1, ...bytes.subarray(at, end));
  }
  return Buffer.from(out);
}

function packRepeats(bytes) {
  const out = [];
  for (let at = 0; at < bytes.length;) {
    let [length, distance] = [0, 0];
    for (let back = Math.min(32, at); back > 0 && length < 8; back--) {
      // Eight bytes from one back would be code 255.
      const most = Math.min(back === 1 ? 7 : 8, bytes.length - at);
      let same = 0;
      while (same < most && bytes[at + same] === bytes[at + same - back]) same++;
      if (same > length) [length, distance] = [same, back];
    }
    if (length === 0) out.push(255, bytes[at]);
    else out.push((32 - distance) * 8 + length - 1);
    at += length || 1;
  }
  return Buffer.from(out);
}
