import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { readLink, writeLink } from "../../taskpane/state/link";
import { seededRandom } from "../support/random";
import { ELSWORD, GAMES, ROLLERCOASTER } from "./games";
import { anyShared, headlineOf, refusalOf, withWeaponAttacks } from "./support";

const PAGE = "https://example.org/theorycraft/index.html";
const example = { game: ELSWORD, inputs: ELSWORD.example("en") };

/** A link packed by Node's own gzip, as docs/architecture.md describes the format. */
const linkOf = (json, version = 1) => `${PAGE}#share=${version}.${gzipSync(json).toString("base64url")}`;

test("any state survives a link unchanged", () => {
  fc.assert(
    fc.property(anyShared(GAMES), (shared) => {
      const link = writeLink(PAGE, shared);
      expect(link).toMatch(/^https:\/\/example\.org\/theorycraft\/index\.html#share=3\.[\w-]+$/);
      expect(readLink(new URL(link).hash, GAMES)).toEqual(shared);
    }),
  );
});

test.each([1, 2, 3])("the links of version %d still open", (version) => {
  const samples = JSON.parse(readFileSync(`test/frozen/links-v${version}.json`, "utf8"));
  expect([...new Set(samples.map(({ game }) => game))]).toEqual(["elsword", "mtw", "rct"]);
  for (const { link, game, inputs } of samples) {
    const opened = readLink(link, GAMES);
    expect([opened.game.id, opened.inputs]).toEqual([game, inputs]);
    expect(headlineOf(opened.game, withWeaponAttacks(opened.inputs))).toMatch(/\d/);
  }
});

test("a release's build that has no weapon attack keeps its answer, and is told what that assumes", () => {
  const [{ link }] = JSON.parse(readFileSync("test/frozen/links-v2.json", "utf8"));
  expect(headlineOf(ELSWORD, readLink(link, GAMES).inputs)).toMatch(/^007 .*\d.* With no weapon attack/);
});

test("a link opens though a mail program wrapped it", () => {
  expect(readLink(` ${writeLink(PAGE, example).replace(/.{76}/g, "$&\r\n")} `, GAMES)).toEqual(example);
});

test.each([").", ">", "!", '", he said', " is my build", "\n\nWhat do you think?", "입니다."])(
  "a link opens with %j after it",
  (after) => {
    expect(readLink(`See (${writeLink(PAGE, example)}${after}`, GAMES)).toEqual(example);
  },
);

test("a link with a letter changed, or cut short, is never read as other inputs", () => {
  const link = writeLink(PAGE, example);
  const place = fc.integer({ min: link.indexOf("#share=3.") + 9, max: link.length - 1 });
  fc.assert(
    fc.property(place, fc.constantFrom(..."Aa0-_%가"), (at, letter) => {
      expect(refusalOf(() => readLink(link.slice(0, at), GAMES))).toContain("damaged or cut short");
      let outcome;
      try {
        outcome = readLink(link.slice(0, at) + letter + link.slice(at + 1), GAMES);
      } catch (thrown) {
        return expect(thrown.text.en).toContain("damaged");
      }
      // A letter of gzip's header carries no input.
      expect(outcome).toEqual(example);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["another game", { game: "constructor", inputs: example.inputs }],
  ["no builds", { game: "elsword", inputs: { ...example.inputs, tables: { builds: [] } } }],
  ["too many builds", { game: "elsword", inputs: { ...example.inputs, tables: { builds: new Array(21).fill({}) } } }],
  ["an unknown field", { game: "elsword", inputs: { ...example.inputs, tables: { builds: [{ constructor: "1" }] } } }],
  ["a number for a text", { game: "elsword", inputs: { ...example.inputs, tables: { builds: [{ attack: 1 }] } } }],
  ["a text for a list", { game: "elsword", inputs: { ...example.inputs, tables: { builds: [{ buff: "1" }] } } }],
  ["a selection past the end", { game: "elsword", inputs: { ...example.inputs, selected: 2 } }],
  ["nothing", null],
])("a link with %s is refused", (_, shared) => {
  expect(refusalOf(() => readLink(linkOf(JSON.stringify(shared)), GAMES))).toContain("damaged");
});

test("foreign, newer and oversized links each get their own message", () => {
  expect(refusalOf(() => readLink("https://example.org/", GAMES))).toContain("not a Theorycraft link");
  expect(refusalOf(() => readLink(linkOf("{}", 4), GAMES))).toContain("newer version");
  expect(refusalOf(() => readLink(`#share=1.${"A".repeat(100_001)}`, GAMES))).toContain("100,000");
  expect(refusalOf(() => readLink(linkOf(" ".repeat(30e6)), GAMES))).toContain("nothing was changed");
});

test("inputs too large for a link are refused when it is made", () => {
  const random = seededRandom(1);
  const rides = Array.from({ length: 1000 }, () => ({ name: Array.from({ length: 30 }, random).join("") }));
  const inputs = { tables: { parks: [{}], rides }, settings: {}, selected: 0 };
  expect(refusalOf(() => writeLink(PAGE, { game: ROLLERCOASTER, inputs }))).toContain("Share the workbook");
});
