import { strFromU8, unzipSync } from "fflate";
import { xlsxOf } from "../sheet/files/xlsx-sample";
import { downloaded, eventually, useSite } from "./support/browser";
import { readInLibreOffice } from "./support/libreoffice";
import { button, openTab, settled } from "./support/pane";
import {
  addSheet,
  chooseFromFileMenu,
  expectCell,
  openFile,
  readCells,
  sharedSheet,
  sheetNames,
  shownCells,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const openPage = sharedSheet(site);
const EVERYTHING = "A1:AZ400";

const notice = (page, text) => page.locator("#controls").getByText(text).waitFor();
const download = (page, command) => downloaded(page, () => chooseFromFileMenu(page, command));

/** A value as LibreOffice writes it, or as the sheet holds it, to twelve digits. */
function comparable(value) {
  const text = typeof value === "boolean" ? String(value).toUpperCase() : String(value);
  if (/^(Change a blue input|These are saved results)/.test(text))
    return "the note that the two files word differently";
  const [, number, percent] = /^(-?[\d.]+(?:e[+-]?\d+)?)(%?)$/i.exec(text) ?? [];
  return number ? Number((Number(number) / (percent ? 100 : 1)).toPrecision(12)) : text;
}

test("created sheets travel as .xlsx: to LibreOffice with the same values, and back with live formulas", async () => {
  const page = await openPage();
  await typeInCell(page, "A30", "'=1+1");
  for (const game of ["elsword", "mtw", "rct"]) {
    const before = (await sheetNames(page)).length;
    await openTab(page, game);
    await button(page, "Create sheet").click();
    await eventually(async () => expect((await sheetNames(page)).length).toBeGreaterThan(before));
    await settled(page);
  }
  const { name, buffer } = await download(page, "Download as .xlsx");
  expect(name).toBe("Theorycraft.xlsx");
  await notice(page, "open the Theorycraft add-in");
  const names = await sheetNames(page);
  const values = await Promise.all(names.map((sheet) => readCells(page, EVERYTHING, sheet)));

  const valuesOnly = await download(page, "Download values as .xlsx");
  const [{ sheets, printed }, live] = await Promise.all([
    readInLibreOffice(valuesOnly.buffer, names),
    readInLibreOffice(buffer, names, false),
  ]);
  values.forEach((rows, index) => {
    const theirs = rows.map((row, down) => row.map((_, across) => sheets[index][down]?.[across] ?? ""));
    const near = (value) =>
      typeof value === "number" ? expect.closeTo(value, 9 - Math.log10(Math.abs(value) + 1)) : value;
    expect(theirs.map((row) => row.map(comparable))).toEqual(rows.map((row) => row.map(comparable).map(near)));
  });
  // The guide's 4.73%, in its format; the user's text; and every chart's title.
  const charts = Object.entries(unzipSync(buffer)).filter(([path]) => /^xl\/charts\/chart\d+\.xml$/.test(path));
  const titles = charts.map(([, xml]) => /<a:t>(\w+ \w+)/.exec(strFromU8(xml))?.[1] ?? "");
  expect(titles.length).toBeGreaterThanOrEqual(3);
  for (const text of ["4.73%", "=1+1", ...titles]) expect(printed).toContain(text);
  // Spearmen's own attack, with its sign.
  expect(printed).toMatch(/Attack +4 +-1\b/);
  expect(printed).not.toMatch(/###|#NAME|Err:\d|blue\s+input/);

  // It has no add-in, and recalculates every array formula: a banner then has no answer and no figures.
  // All else in the live file is the same.
  const differing = live.sheets.flatMap((rows, index) =>
    rows.flatMap((row, down) =>
      row.filter((cell, across) => comparable(cell) !== comparable(sheets[index][down]?.[across] ?? "")),
    ),
  );
  expect(
    differing.filter((cell) => !/^#NAME\?$|_xldudf_|^No answer yet. Open the Theorycraft add-in|^–$/.test(cell)),
  ).toEqual([]);

  // A friend opens it in Korean, in a new workbook.
  await chooseFromFileMenu(page, "New workbook");
  await page.getByRole("button", { name: "Replace", exact: true }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  await eventually(async () => expect(await sheetNames(page)).toEqual(["시작"]));
  await openFile(page, "from a friend.xlsx", buffer);
  await notice(page, "시트로 열었습니다. 빠진 항목: 차트.");
  expect(await sheetNames(page)).toEqual(["시작", ...names]);
  expect(await Promise.all(names.map((sheet) => readCells(page, EVERYTHING, sheet)))).toEqual(values);
  const formulas = await page.evaluate(() =>
    theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A1:F40").getFormulas(),
  );
  const row = formulas.findIndex((line) => line.join().includes("=MTW.CTK(")) + 1;
  const [, attack] = /=MTW\.CTK\((\w+),/.exec(formulas[row - 1].join());
  await typeInCell(page, attack, "2");
  // Attack 2 against defense 2 is the guide's even match.
  await eventually(async () => expect((await shownCells(page, `A${row}:F${row}`))[0]).toContain("1.90%"));
  await page.getByRole("button", { name: "English" }).click();
});

test("Korean Excel's plain CSV keeps the syllables that only Windows has", async () => {
  const page = await openPage();
  // From Python's "똠방각하".encode("cp949"). Node's own decoder lacks the first.
  await openFile(page, "soldiers.csv", Buffer.from("name,unit\r\n\x8c\x63\xb9\xe6\xb0\xa2\xc7\xcf,Spearmen", "latin1"));
  await expectCell(page, "A2", "똠방각하");
});

test("one column of decimal commas is asked about, and its sheet keeps the file's name", async () => {
  const page = await openPage();
  await openFile(page, "Bob's builds.csv", "Critical\r\n0,5\r\n0,25\r\n");
  await page.getByRole("button", { name: "Comma (12,5)" }).click();
  await notice(page, `as "Bob's builds"`);
  expect(await readCells(page, "A1:B3")).toEqual([["Critical"], [0.5], [0.25]]);
});

test("another program's workbook opens, and a result that differs is named, unless the clock changed it", async () => {
  const page = await openPage();
  const cells = (row, formula, value) =>
    `<row r="${row}"><c r="A${row}"><v>${row}0</v></c><c r="B${row}"><f>${formula}</f><v>${value}</v></c></row>`;
  const rows = [cells(1, "A1:A2*2", 20), cells(2, "A1:A2*2", 40), cells(3, "A3+1", 7), cells(4, "TODAY()", 7)];
  const file = Buffer.from(xlsxOf({ History: rows.join("") }));
  await openFile(page, "old.xlsx", file);
  await notice(page, "These results differ from the file's: History!B3.");
  expect(await readCells(page, "B1:B3")).toEqual([[20], [40], [31]]);

  const { buffer } = await download(page, "Download as .xlsx");
  expect(strFromU8(unzipSync(buffer)["xl/workbook.xml"])).toMatch(/name="History 2".*calcId="191029"/s);

  // The first part's checksum, in the zip's directory.
  file[file.indexOf("PK\x01\x02") + 16] ^= 1;
  await openFile(page, "old.xlsx", file);
  await notice(page, "It is damaged");
});

test("dates and times are exported as such", async () => {
  const page = await openPage();
  await addSheet(page);
  const typed = { A1: "2026-03-04", B1: "2026-03-04 13:30", C1: "13:30", D1: "46085" };
  for (const [address, text] of Object.entries(typed)) await typeInCell(page, address, text);
  await expectCell(page, "A1", 46085);
  const { buffer } = await download(page, "Export sheet as CSV");
  expect(String(buffer)).toBe("\ufeff2026-03-04,2026-03-04 13:30:00,13:30:00,46085\r\n");
});
