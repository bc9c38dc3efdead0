import path from "node:path";
import { DIST } from "../../scripts/project";
import { bootOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";

/** The built functions.js, run by the real office.js. */
async function excelIn(locale) {
  const excel = new StandInExcel({ locale });
  await bootOffice(excel, [path.join(DIST, "functions.js")]);
  return excel;
}

/** The guide's rule: 1.9% between equals, and a fifth more for each point of attack over defence. */
const chanceToKill = (attack, defense) => expect.closeTo(0.019 * 1.2 ** (attack - defense), 12);
const HANGUL = /[가-힣]/;

describe("in English", () => {
  let excel;
  beforeAll(async () => {
    excel = await excelIn("en-US");
  });

  test("a call gets the right answer", async () => {
    expect(await excel.call("MTW.CTK", [[7]], [[2]])).toEqual({ value: [[chanceToKill(7, 2)]] });
  });

  test("the other two games answer under their own prefixes", async () => {
    // The guides' own figures: 2% of hits are maximal with no Maximize, and a rating of 850 gives a threshold of 700.
    expect(await excel.call("ELS.MAXPROB", [[0]])).toEqual({ value: [[expect.closeTo(0.02, 9)]] });
    expect(await excel.call("RCT.SPAWNTHRESH", [[850]])).toEqual({ value: [[700]] });
  });

  test("a question with no answer is #N/A, with its reason", async () => {
    expect(await excel.call("RCT.INTERVAL", [[0]])).toEqual({ code: "#N/A", message: expect.stringMatching(/\w \w/) });
  });

  test("a column against a row spills a grid", async () => {
    const { value } = await excel.call("MTW.CTK", [[7], ["3"]], [[2, 4, 5]]);
    expect(value).toEqual([7, 3].map((attack) => [2, 4, 5].map((defense) => chanceToKill(attack, defense))));
  });

  test("bad input is #VALUE!, with a message that names the argument and the value", async () => {
    const { code, message } = await excel.call("MTW.CTK", [["sword"]], [[2]]);
    expect(code).toBe("#VALUE!");
    expect(message).toMatch(/attack.*sword/i);
    expect(message).not.toMatch(HANGUL);
  });

  test("one bad element spoils its own cell only", async () => {
    const { value } = await excel.call("MTW.CTK", [[7], ["sword"]], [[2]]);
    expect(value).toEqual([[chanceToKill(7, 2)], [expect.objectContaining({ code: "#VALUE!" })]]);
  });
});

test("in a Korean Office the message is Korean", async () => {
  const excel = await excelIn("ko-KR");
  const { code, message } = await excel.call("MTW.CTK", [["sword"]], [[2]]);
  expect(code).toBe("#VALUE!");
  expect(message).toContain("sword");
  expect(message).toMatch(HANGUL);
});
