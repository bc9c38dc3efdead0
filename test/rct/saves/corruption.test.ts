import { Failure } from "../../../src/cells";
import { PARK } from "../../../src/rct/formulas";
import { importSave } from "../../../src/rct/saves";
import { run } from "../../support/formulas";
import { seededRandom } from "../../support/random";
import { buildPark, buildSv6, park } from "./builders";
import { ZSTD_SAMPLE } from "./zstd-sample";

const EXTREME_WORDS = [0, 1, 9_999, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff];

/** A copy with a few bits, bytes or words changed, or bytes taken out or put in. */
function corrupted(bytes, random) {
  const below = (limit) => Math.floor(random() * limit);
  let copy = Buffer.from(bytes);
  for (let changes = 1 + below(3); changes > 0 && copy.length > 4; changes--) {
    const at = below(copy.length - 3);
    const spliced = (added, from) => (copy = Buffer.concat([copy.subarray(0, at), added, copy.subarray(from)]));
    const ways = [
      () => (copy[at] ^= 1 << below(8)),
      () => (copy[at] = below(256)),
      () => copy.writeUInt32LE(EXTREME_WORDS[below(EXTREME_WORDS.length)], at),
      () => spliced(Buffer.alloc(below(5), below(256)), at + below(5)),
      () => spliced(Buffer.of(), copy.length),
    ];
    ways[below(random() < 0.8 ? 3 : ways.length)]();
  }
  return copy;
}

const whole = (bytes) => (random) => corrupted(bytes, random);

const withinChunk = (options) => (random) => {
  const id = [0x01, 0x02, 0x03, 0x04, 0x06, 0x06, 0x08, 0x30, 0x31, 0x32, 0x32][Math.floor(random() * 11)];
  return buildPark(park(), { ...options, alter: (chunks) => chunks.set(id, corrupted(chunks.get(id), random)) });
};

/** Noise over the end of the state, where all that is read lies. Now and then a chunk's size changes too. */
const withinState = (scenario) => (random) => {
  const alter = (state) => {
    for (let at = 0x271000; at < 0x285000; at += 1 + Math.floor(random() * 6)) state[at] = random() * 256;
    return random() < 0.3 ? state.subarray(0, -100) : state;
  };
  return buildSv6(park(), { scenario, encoding: 0, alter });
};

test.each([
  ["a .sv6", 50, whole(buildSv6(park(), { packedObjects: 2 }))],
  ["a .sc6", 30, whole(buildSv6(park(), { scenario: true, encoding: 2 }))],
  ["a .sv6's state", 12, withinState(false)],
  ["a .sc6's state", 12, withinState(true)],
  ["an uncompressed .park", 250, whole(buildPark(park(), { compression: "none", version: 4 }))],
  ["a gzip .park", 200, whole(buildPark(park()))],
  ["a zstd .park", 120, whole(ZSTD_SAMPLE)],
  ["a gzip payload", 120, withinChunk({ version: 18, padding: 4 })],
  ["a zstd payload", 120, withinChunk({ compression: "zstd", padding: -1 })],
])("corrupting %s gives our own error, or tables that RCT.PARK accepts", (_, usual, corrupt) => {
  const trials = Number(process.env.FUZZ_RUNS ?? usual);
  const random = seededRandom(trials);
  const outcomes = new Set();
  for (let trial = 0; trial < trials; trial++) {
    const bytes = corrupt(random);
    let tables;
    try {
      tables = importSave(bytes, trial % 2 ? "en" : "ko");
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      expect(thrown.text).toEqual({ en: expect.stringMatching(/^This/), ko: expect.stringMatching(/세요/) });
    }
    if (tables)
      expect(
        run(PARK, [tables.parks, tables.rides])
          .flat()
          .filter((cell) => cell.error),
      ).toEqual([]);
    outcomes.add(tables ? "read" : "refused");
  }
  // Otherwise the trials would not have reached both.
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});
