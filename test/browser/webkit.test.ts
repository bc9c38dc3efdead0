// The nearest thing here to Excel on a Mac: WebKit without the newer Safari's additions, and the stand-in for Excel.
import { loadFunctions } from "../../scripts/built-functions";
import { DIST, GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { StandInExcel } from "../office/support/stand-in";
import { buildPark, buildSv6, park } from "../rct/saves/builders";
import { eventually } from "./support/browser";
import { useWebKit } from "./support/webkit";

const webkit = useWebKit();

async function openOnMac(locale = "en-US") {
  const excel = new StandInExcel({ platform: "Mac", locale });
  await webkit.open(excel);
  return excel;
}

const count = (selector) => webkit.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);
const settled = () => eventually(async () => expect(await count('.tc-pane [aria-busy="true"]')).toBe(0), 90_000);

test("it is WebKit, as far as can be as Safari 15.4 was", async () => {
  await openOnMac();
  expect(await webkit.evaluate(() => [navigator.vendor, typeof [].toSorted, typeof [].at])).toEqual([
    "Apple Computer, Inc.",
    "undefined",
    "function",
  ]);
});

test("every function gives for its example what it gives in Node", async () => {
  const excel = await openOnMac();
  const { call } = loadFunctions(DIST);
  const close = (cell) => (typeof cell === "number" ? expect.closeTo(cell, 9 - Math.log10(1 + Math.abs(cell))) : cell);
  const examples = GAMES.flatMap((game) => [...readExamples(game, "ko").examples]);
  const answers = await excel.callAll(examples.map(([id, { args }]) => [id, ...args]));
  for (const [index, [id, { args }]] of examples.entries()) {
    const expected = call(id, args).map((row) => row.map((cell) => (cell.code ? expect.any(Object) : close(cell))));
    expect([id, answers[index]]).toEqual([id, { value: expected }]);
  }
  expect(await excel.call("MTW.CTK", "sword", 2)).toEqual({ code: "#VALUE!", message: expect.stringMatching(/sword/) });
});

test.each(GAMES)("the %s tab answers, draws, and creates its sheet", async (game) => {
  const excel = await openOnMac();
  await webkit.click(`.tc-tabs [value="${game}"]`);
  await eventually(async () => expect(await webkit.text(".tc-headline")).toMatch(/\d/));
  await settled();
  await eventually(async () => expect(await count(".tc-card canvas")).toBeGreaterThan(0));
  expect(await count(".tc-problem")).toBe(0);

  await webkit.click('//button[normalize-space()="Create sheet"]');
  await eventually(() => expect(excel.workbook.Worksheets.active.Name).not.toBe("Sheet1"));
  expect(excel.workbook.Worksheets.active.Charts.items.length).toBeGreaterThan(0);
});

test("in a Korean Office the finder inserts an example", async () => {
  const excel = await openOnMac("ko-KR");
  await webkit.click('.tc-tabs [value="functions"]');
  await webkit.type(".tc-search input", "mtw.ctk");
  await webkit.click('//button[contains(., "MTW.CTK")]');
  await webkit.click('//button[normalize-space()="예제 넣기"]');
  await eventually(() => expect(excel.workbook.Worksheets.active.cell(0, 0).formula).toBe("=MTW.CTK(7,2)"));
});

test.each([
  ["a.sv6", buildSv6],
  ["a.park", buildPark],
])("the saved game %s opens", async (name, build) => {
  await openOnMac();
  await webkit.click('.tc-tabs [value="rct"]');
  await eventually(async () => expect(await count(".tc-drop input")).toBe(1));
  await webkit.evaluate(
    (name, base64) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      const picker = Object.assign(document.querySelector(".tc-drop input"), { files: chosen.files });
      picker.dispatchEvent(new Event("change", { bubbles: true }));
    },
    name,
    Buffer.from(build(park())).toString("base64"),
  );
  await eventually(async () => expect(await webkit.text(".tc-pane")).toContain("Maple Grove"));
});

test("the selected cell's error is explained", async () => {
  const excel = new StandInExcel({ platform: "Mac" });
  excel.workbook.Worksheets.active.change(0, 0, { formula: '=MTW.CTK("sword",2)', value: "#VALUE!", error: true });
  await webkit.open(excel);
  expect(await webkit.text(".tc-message")).toContain('attack is "sword"');
});
