import { strFromU8, unzipSync } from "fflate";
import { downloaded, eventually, useSite } from "./support/browser";
import { readInLibreOffice } from "./support/libreoffice";
import { button, openTab, settled } from "./support/pane";
import {
  addSheet,
  chooseFromFileMenu,
  expectCell,
  openFile,
  openSheet,
  readCells,
  sheetNames,
  shownCells,
  typeInCell,
} from "./support/sheet";

const site = useSite();
const EVERYTHING = "A1:AZ400";

const notice = (page, text) => page.locator("#controls").getByText(text).waitFor();
const download = (page, command) => downloaded(page, () => chooseFromFileMenu(page, command));

/** A value as LibreOffice writes it, or as the sheet holds it, to twelve digits. */
function comparable(value) {
  const text = typeof value === "boolean" ? String(value).toUpperCase() : String(value);
  const [, number, percent] = /^(-?[\d.]+(?:e[+-]?\d+)?)(%?)$/i.exec(text) ?? [];
  return number ? Number((Number(number) / (percent ? 100 : 1)).toPrecision(12)) : text;
}

test("created sheets travel as .xlsx: to LibreOffice with the same values, and back with live formulas", async () => {
  const page = await openSheet(site);
  await typeInCell(page, "A30", "'=1+1");
  for (const [index, game] of ["elsword", "mtw", "rct"].entries()) {
    await openTab(page, game);
    await button(page, "Create sheet").click();
    await eventually(async () => expect(await sheetNames(page)).toHaveLength(index + 2));
    await settled(page);
  }
  const { name, buffer } = await download(page, "Download as .xlsx");
  expect(name).toBe("Theorycraft.xlsx");
  await notice(page, "open the Theorycraft add-in");
  const names = await sheetNames(page);
  const values = await Promise.all(names.map((sheet) => readCells(page, EVERYTHING, sheet)));

  const valuesOnly = await download(page, "Download values as .xlsx");
  const { sheets, printed } = await readInLibreOffice(valuesOnly.buffer, names);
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
  expect(printed).not.toMatch(/###|#NAME|Err:\d/);

  // It has no add-in, and recalculates every array formula: all else in the live file is the same.
  const live = await readInLibreOffice(buffer, names);
  const differing = live.sheets.flatMap((rows, index) =>
    rows.flatMap((row, down) => row.filter((cell, across) => cell !== (sheets[index][down]?.[across] ?? ""))),
  );
  expect(differing.filter((cell) => !/^#NAME\?$|_xldudf_/.test(cell))).toEqual([]);

  const friend = await openSheet(site, { language: "ko" });
  await openFile(friend, "from a friend.xlsx", buffer);
  await notice(friend, "시트로 열었습니다. 빠진 항목: 차트.");
  expect(await sheetNames(friend)).toEqual(["시작", ...names]);
  expect(await Promise.all(names.map((sheet) => readCells(friend, EVERYTHING, sheet)))).toEqual(values);
  const formulas = await friend.evaluate(() =>
    theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange("A1:F40").getFormulas(),
  );
  const row = formulas.findIndex((line) => line.join().includes("=MTW.CTK(")) + 1;
  const [, attack] = /=MTW\.CTK\((\w+),/.exec(formulas[row - 1].join());
  await typeInCell(friend, attack, "2");
  // Attack 2 against defense 2 is the guide's even match.
  await eventually(async () => expect((await shownCells(friend, `A${row}:F${row}`))[0]).toContain("1.90%"));
});

test("Korean Excel's plain CSV keeps the syllables that only Windows has", async () => {
  const page = await openSheet(site);
  // From Python's "똠방각하".encode("cp949"). Node's own decoder lacks the first.
  await openFile(page, "soldiers.csv", Buffer.from("name,unit\r\n\x8c\x63\xb9\xe6\xb0\xa2\xc7\xcf,Spearmen", "latin1"));
  await expectCell(page, "A2", "똠방각하");
});

test("dates and times are exported as such", async () => {
  const page = await openSheet(site);
  await addSheet(page);
  const typed = { A1: "2026-03-04", B1: "2026-03-04 13:30", C1: "13:30", D1: "46085" };
  for (const [address, text] of Object.entries(typed)) await typeInCell(page, address, text);
  await expectCell(page, "A1", 46085);
  const { buffer } = await download(page, "Export sheet as CSV");
  expect(String(buffer)).toBe("\ufeff2026-03-04,2026-03-04 13:30:00,13:30:00,46085\r\n");
});
