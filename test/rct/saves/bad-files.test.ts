import { gzipSync } from "node:zlib";
import { checkFileSize, importSave } from "../../../src/rct/saves";
import { seededRandom } from "../../support/random";
import { buildPark, buildSv6, park, ride } from "./builders";
import { join, u32 } from "./builders-bytes";
import { plainZstd, zstdFrame } from "./builders-park";
import { sv6Chunk, withChecksum } from "./builders-sv6";
import { refusalOf } from "./refusal";
import { ZSTD_SAMPLE } from "./zstd-sample";

const MB = 2 ** 20;
const FILES = {
  sv6: buildSv6(park(), { packedObjects: 2 }),
  sc6: buildSv6(park(), { scenario: true }),
  plain: buildPark(park(), { compression: "none", version: 10 }),
  gzip: buildPark(park()),
  zstd: ZSTD_SAMPLE,
};

const kindOf = (bytes) => refusalOf(bytes)?.kind;
const warningsOf = (bytes) => importSave(bytes, "en").warnings.map(({ en }) => en);

/** The result of `work`, and the most bytes that it asked for at once. */
function withLargestAllocation(work) {
  const original = Uint8Array;
  let largest = 0;
  globalThis.Uint8Array = new Proxy(original, {
    construct(target, args) {
      if (typeof args[0] === "number") largest = Math.max(largest, args[0]);
      return new target(...args);
    },
  });
  try {
    return [work(), largest];
  } finally {
    globalThis.Uint8Array = original;
  }
}

describe("a refusal says which fault it is", () => {
  test.each(Object.keys(FILES))("%s cut anywhere is truncated", (name) => {
    const { length } = FILES[name];
    const random = seededRandom(1);
    const cuts = [...Array(130).keys(), ...Array.from({ length: 30 }, () => Math.floor(random() * length))];
    for (const cut of [...cuts, length - 4, length - 1]) {
      expect([cut, kindOf(FILES[name].subarray(0, cut))]).toEqual([cut, "truncated"]);
    }
  });

  test.each([
    ["text", Buffer.from("name,rating\nMaple Grove,785\n")],
    ["a zip", Buffer.from("PK\x03\x04".padEnd(200, "x"))],
    ["zeros", Buffer.alloc(5_000)],
    ["a first chunk of another size", join(sv6Chunk(0, Buffer.alloc(40)), Buffer.alloc(99))],
    ["a header of another kind", join(sv6Chunk(3, Buffer.alloc(32, 2)), Buffer.alloc(99))],
    ["a first chunk that does not decode", join(Buffer.of(1), u32(2), Buffer.of(90, 1), Buffer.alloc(99))],
  ])("%s is foreign", (_, bytes) => {
    expect(kindOf(bytes)).toBe("foreign");
  });

  test("a file that needs a newer reader is too new, and one that does not only warns", () => {
    const { kind, text, message } = refusalOf(buildPark(park(), { version: 70, oldestReader: 62 }));
    expect(kind).toBe("too new");
    expect(text).toEqual({ en: message, ko: expect.stringMatching(/버전 62.*61/) });
    expect(message).toMatch(/too new.*62.*61/);
    expect(warningsOf(buildPark(park(), { version: 70, oldestReader: 61 }))[0]).toMatch(/version 70.*version 61/);
  });

  test("a wrong checksum only warns", () => {
    for (const [bytes, at] of [
      [FILES.sv6, FILES.sv6.length - 1],
      [FILES.gzip, 43],
    ]) {
      const altered = Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);
      expect(warningsOf(altered)).toEqual([expect.stringContaining("checksum"), ...warningsOf(bytes)]);
      expect(importSave(altered, "en").rides).toEqual(importSave(bytes, "en").rides);
    }
  });

  const changed = (id, change) => buildPark(park(), { alter: (chunks) => chunks.set(id, change(chunks.get(id))) });
  test.each([
    ["park data", buildSv6(park(), { alter: (state) => join(Buffer.of(0), state) })],
    ["park data", buildSv6(park(), { alter: (state) => state.subarray(1) })],
    ["park data", changed(0x06, (chunk) => join(chunk.subarray(0, -40), u32(0), chunk.subarray(-40)))],
    ["ride list", changed(0x32, (chunk) => join(chunk, Buffer.of(0)))],
    ["ride list", buildPark(park(), { alter: (chunks) => chunks.delete(0x32) })],
    ["ride list", changed(0x32, (chunk) => chunk.fill(u32(2 ** 32 - 1), 0, 4))],
    ["ride list", changed(0x32, (chunk) => chunk.fill(u32(1), 4, 8))],
    ["object list", changed(0x02, () => join(u32(1, 0, 2 ** 32 - 1), Buffer.alloc(999)))],
    ["packed data", buildPark(park(), { pack: (bytes) => gzipSync(bytes.subarray(1)) })],
    ["packed data", buildPark(park(), { compression: "zstd", pack: (bytes) => plainZstd(bytes.subarray(1)) })],
    ["packed data", Buffer.from(FILES.gzip).fill(3, 24, 25)],
    ["table of contents", Buffer.from(FILES.gzip).fill(0xff, 12, 16)],
  ])("damage to the %s is named (%#)", (part, bytes) => {
    expect(refusalOf(bytes)).toMatchObject({ kind: "damaged", message: expect.stringContaining(part) });
  });
});

describe("limits", () => {
  test("a file may be 64 MB and no more", () => {
    expect(() => checkFileSize(64 * MB)).not.toThrow();
    expect(() => checkFileSize(64 * MB + 1)).toThrow(/65 MB.*64 MB/);
    expect(kindOf(new Uint8Array(64 * MB + 1))).toBe("too large");
  });

  const zstd = (frame, size) => buildPark(park(), { compression: "zstd", pack: () => frame, size });
  const runs = (megabytes) => zstdFrame(new Array(8 * megabytes).fill([1, MB / 8, [0]]));
  const headed = (header) => buildPark(park(), { compression: "zstd", pack: (payload) => plainZstd(payload, header) });
  const sv6Header = sv6Chunk(3, Buffer.alloc(32));
  const sv6Objects = (encoding, bytes) => withChecksum(join(sv6Header, Buffer.of(encoding), u32(bytes.length), bytes));

  test.each([
    ["a .park that states over 256 MB", "too large", () => buildPark(park(), { size: 256 * MB + 1 })],
    ["zstd that hides 300 MB", "damaged", () => zstd(runs(300))],
    ["zstd that hides 100 MB", "damaged", () => zstd(runs(100))],
    ["zstd that gives less than the 30 MB stated", "damaged", () => zstd(runs(1), 30 * MB)],
    ["zstd with a window of 1 GB", "damaged", () => headed([0x00, 0xa0])],
    ["zstd that states a content of 1.8 GB", "damaged", () => headed([0xa0, 0, 0, 0, 0x70])],
    ["zstd of endless empty blocks", "damaged", () => zstd(zstdFrame(new Array(10_001).fill([0, 0, []])), 0)],
    ["gzip that hides 40 MB", "damaged", () => buildPark(park(), { pack: () => gzipSync(Buffer.alloc(40 * MB)) })],
    ["gzip of many members", "damaged", () => buildPark(park(), { pack: (b) => join(gzipSync(""), gzipSync(b)) })],
    [
      "gzip with an endless file name",
      "damaged",
      () => buildPark(park(), { pack: () => Buffer.alloc(40 * MB, 1).fill(Buffer.of(31, 139, 8, 8), 0, 4) }),
    ],
    // Each pair of bytes gives 129.
    ["runs of 258 MB", "too large", () => sv6Objects(1, Buffer.alloc(4 * MB, Buffer.of(128, 0)))],
    // Those 32 MB are codes that each repeat 8 bytes.
    ["repeats of 258 MB", "too large", () => sv6Objects(2, Buffer.alloc(MB / 2, Buffer.of(128, 7)))],
  ])("%s is %s before the memory is spent", (_, kind, build) => {
    const bytes = build();
    const [found, largest] = withLargestAllocation(() => kindOf(bytes));
    expect(found).toBe(kind);
    expect(largest).toBeLessThan(35 * MB);
  });

  test.each([
    ["does not unpack", () => buildSv6(park(), { map: join(Buffer.of(1), u32(1), Buffer.of(90)) })],
    [
      "unpacks to 258 MB",
      () => buildSv6(park(), { map: join(Buffer.of(1), u32(4 * MB), Buffer.alloc(4 * MB, Buffer.of(128, 0))) }),
    ],
    ["states 4 billion elements", () => buildPark(park(), { alter: (chunks) => chunks.get(0x30).fill(0xff, 8, 12) })],
  ])("a map that %s costs no memory, and only the paths are lost", (_, build) => {
    const bytes = build();
    const [warnings, largest] = withLargestAllocation(() => warningsOf(bytes));
    expect(warnings).toEqual([expect.stringMatching(/^The map could not be read/)]);
    expect(largest).toBeLessThan(35 * MB);
  });

  test("a zstd payload of exactly 256 MB is read", () => {
    const pack = (payload) => {
      const first = Buffer.concat([payload], MB / 8);
      return zstdFrame([[0, MB / 8, first], ...new Array(8 * 256 - 1).fill([1, MB / 8, [0]])]);
    };
    expect(importSave(buildPark(park(), { compression: "zstd", pack, size: 256 * MB }), "en").name).toBe("Maple Grove");
  });

  test("a park of the game's 1,000 rides is read", () => {
    const rides = Array.from({ length: 1_000 }, (_, id) => ride({ id }));
    expect(importSave(buildPark(park({ rides })), "en").rides).toHaveLength(1_001);
  });
});
