// The nearest thing here to Excel on a Mac: WebKit without the newer Safari's additions, and the stand-in for Excel.
import { loadFunctions } from "../../scripts/built-functions";
import { DIST, GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { StandInExcel } from "../office/support/stand-in";
import { buildPark, buildSv6, park } from "../rct/saves/builders";
import { eventually } from "./support/browser";
import { useWebKit } from "./support/webkit";

const webkit = useWebKit();

const excel = new StandInExcel({ platform: "Mac" });

beforeAll(async () => {
  excel.workbook.Worksheets.active.change(0, 0, { formula: '=MTW.CTK("sword",2)', value: "#VALUE!", error: true });
  await webkit.open(excel);
});

const count = (selector) => webkit.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);
const settled = () => eventually(async () => expect(await count('.tc-pane [aria-busy="true"]')).toBe(0), 90_000);

test("it is WebKit, as far as can be as Safari 15.4 was", async () => {
  expect(await webkit.evaluate(() => [navigator.vendor, typeof [].toSorted, typeof [].at])).toEqual([
    "Apple Computer, Inc.",
    "undefined",
    "function",
  ]);
});

test("the selected cell's error is explained", async () => {
  expect(await webkit.text(".tc-message")).toContain('attack is "sword"');
});

test("every function gives for its example what it gives in Node", async () => {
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
  await webkit.click(`.tc-tabs [value="${game}"]`);
  await eventually(async () => expect(await webkit.text(".tc-headline")).toMatch(/\d/));
  await settled();
  await eventually(async () => expect(await count(".tc-card canvas")).toBeGreaterThan(0));
  expect(await count(".tc-problem")).toBe(0);

  const before = excel.workbook.Worksheets.active;
  await webkit.click('//button[normalize-space()="Create sheet"]');
  await eventually(async () => expect(await count(".tc-following")).toBe(1));
  expect(excel.workbook.Worksheets.active).not.toBe(before);
  expect(excel.workbook.Worksheets.active.Charts.items.length).toBeGreaterThan(0);
});

test.each([
  ["a.sv6", buildSv6],
  ["a.park", buildPark],
])("the saved game %s opens", async (name, build) => {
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
    Buffer.from(build(park({ name: `Park ${name}` }))).toString("base64"),
  );
  await eventually(async () => expect(await webkit.text(".tc-pane")).toContain(`Park ${name}`));
});

test("in a Korean Office the finder inserts an example", async () => {
  const korean = new StandInExcel({ platform: "Mac", locale: "ko-KR" });
  await webkit.open(korean);
  await webkit.click('.tc-tabs [value="functions"]');
  await webkit.type(".tc-search input", "mtw.ctk");
  await webkit.click('//button[contains(., "MTW.CTK")]');
  await webkit.click('//button[normalize-space()="예제 넣기"]');
  await eventually(() => expect(korean.workbook.Worksheets.active.cell(0, 0).formula).toBe("=MTW.CTK(7,2)"));
});
