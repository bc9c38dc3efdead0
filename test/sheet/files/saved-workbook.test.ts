import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { Failure } from "../../../src/cells";
import { packWorkbook, readWorkbookFile, unpackWorkbook } from "../../../sheet/files/saved-workbook";
import { writeXlsx } from "../load-headless";
import { realSheet } from "../real-sheet";
import { testSheet } from "../test-sheet";

const FROZEN = readFileSync("test/frozen/workbook-v1.json", "utf8");

test("a version 1 workbook opens with its values, formulas, formats, sheet in view and pane state", async () => {
  const { workbook, sheet, get } = await testSheet(unpackWorkbook(FROZEN));
  expect(await workbook.sheetNames()).toEqual(["One", "빌드"]);
  expect(get("A1:C3")).toEqual([
    ["=1+1", "3-4", true],
    [0.5, 1, 1],
    ["", "", 2],
  ]);
  expect(sheet().getRange("A2").getCellStyleData().n.pattern).toBe("0%");
  expect(sheet().getColumnWidth(0)).toBe(140);
  expect(unpackWorkbook(FROZEN).paneState).toBe("the pane's own text");
});

/** A frozen workbook that is opened, saved and opened again, with what its download's charts refer to and say. */
async function reopened(name) {
  const text = readFileSync(`test/frozen/${name}.json`, "utf8");
  const first = await realSheet(unpackWorkbook(text));
  const book = await realSheet(unpackWorkbook(packWorkbook(first.spreadsheet.save())));
  const charts = Object.entries(unzipSync((await writeXlsx(book.spreadsheet)).bytes))
    .filter(([path]) => /charts\/chart\d+\.xml$/.test(path))
    .map(([, xml]) => strFromU8(xml).match(/(?<=<c:f>|<a:t>)[^<]+|(?<=formatCode=")[^"]+/g));
  const contents = ({ sheets }) =>
    Object.values(sheets).map(({ name, cellData }) => [
      name,
      Object.values(cellData).flatMap((row) => Object.values(row).flatMap(({ f, v }) => f ?? v ?? [])),
    ]);
  expect(contents(book.spreadsheet.save().workbook)).toEqual(contents(JSON.parse(text).workbook));
  expect(await book.errors()).toEqual([]);
  return charts.map((parts) => parts.join(" ").replaceAll("$", "").replaceAll("&apos;", "'"));
}

// Release 1.1 created and saved it. The expected charts are those of that release's own download.
test("a version 1 workbook with charts opens whole", async () => {
  const ranges = (text) => text.replace(/\b[A-D]\d+(:\w+)?/g, "Elsword!$&");
  expect(await reopened("workbook-v1-charts")).toEqual([
    ranges("Damage against skill B44 A45:A54 B45:B54 C44 A45:A54 C45:C54 Skill #,##0"),
    ranges("Hits for each chance to kill B62 A63:A69 B63:B69 C62 A63:A69 C63:C69 Chance [&gt;=1000]#,##0;General"),
    ranges("Distribution of one hit C72 B73:B92 C73:C92 D72 B73:B92 D73:D92 To 0.00%"),
  ]);
});

test("a version 2 workbook opens whole, with a chart of another sheet's cells", async () => {
  const [first] = await reopened("workbook-v2");
  expect(first).toMatch(/^Damage of one hit ('Elsword builds - Details')!B3 .* \1!A4:A9 \1!B4:B9/);
});

test("what is saved today reopens unchanged, merges and defined names included", async () => {
  const { spreadsheet, sheet, put } = await testSheet(unpackWorkbook(FROZEN));
  sheet().getRange("E1:F2").merge();
  spreadsheet.book.insertDefinedName("half", "빌드!$A$2");
  await put("A5", [["=half*4"]]);
  const reopened = await testSheet(unpackWorkbook(packWorkbook(spreadsheet.save())));
  expect(reopened.get("A5")).toEqual([[2]]);
  expect(reopened.spreadsheet.save().workbook.sheets).toEqual(spreadsheet.save().workbook.sheets);
});

test.each([
  ["not a Theorycraft workbook", '{"sheets":[]}'],
  ["not a Theorycraft workbook", "null"],
  ["newer version", FROZEN.replace(/"version": ?1/, '"version":3')],
  ["damaged", FROZEN.slice(0, -20)],
  ["damaged", FROZEN.replace(/"rowCount": ?\d+/, '"rowCount":1e12')],
  ["damaged", FROZEN.replace(/"sheetOrder": ?\[/, '"sheetOrder":["missing",')],
  ["damaged", FROZEN.replace('"=1+1"', "{}")],
])("refused as %s", (cause, text) => expect(() => unpackWorkbook(text)).toThrow(cause));

test("a file opens with a byte order mark, indents and its keys in another order", async () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(FROZEN)).reverse());
  const file = new Blob(["\ufeff", JSON.stringify(reordered, null, 2).replaceAll("\n", "\r\n")]);
  expect(await readWorkbookFile(file)).toEqual(unpackWorkbook(FROZEN));
});

test.each([
  ["not a Theorycraft workbook", '{"other":', 100e6],
  ["more than 512 MB", FROZEN, 600e6],
])("a large file is refused as %s without being read", (cause, head, size) => {
  return expect(readWorkbookFile({ size, slice: () => new Blob([head]) })).rejects.toThrow(cause);
});

test("with any one part replaced by junk, a workbook is refused in our words or opens", () => {
  const pathsOf = (value, path = []) =>
    Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, item]) => [
      [...path, key],
      ...pathsOf(item, [...path, key]),
    ]);
  const junk = fc.constantFrom(null, undefined, -1, 1e99, "constructor", true, [], [null], {}, { 0: 5 });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsOf(JSON.parse(FROZEN))), junk, async (path, value) => {
      const spoiled = JSON.parse(FROZEN);
      path.slice(0, -1).reduce((part, key) => part[key], spoiled)[path.at(-1)] = value;
      let saved;
      try {
        saved = unpackWorkbook(JSON.stringify(spoiled));
      } catch (thrown) {
        return expect(thrown).toBeInstanceOf(Failure);
      }
      expect(await (await testSheet(saved)).workbook.sheetNames()).toHaveLength(2);
    }),
    { numRuns: 60 },
  );
});
