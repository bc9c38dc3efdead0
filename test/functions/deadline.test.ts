import { answer } from "../../functions/excel";
import { CellError } from "../../scripts/built-functions";
import { valueFormula } from "../../src/cells";

// Each cell takes a second by a made-up clock. Desktop Excel allows an add-in five.
const SLOW = valueFormula([{ kind: "number", label: { en: "x", ko: "x" } }], (x) => {
  jest.setSystemTime(Date.now() + 1_000);
  return x;
});

async function callOn(platform, cells) {
  Object.assign(globalThis, { Office: { context: { platform } }, CustomFunctions: { Error: CellError } });
  await jest.runAllTimersAsync();
  return answer(SLOW, [cells]);
}

beforeAll(() => jest.useFakeTimers());

test.each(["PC", "Mac"])(
  "on a %s a slow call ends whole, with a message, and the next has its own time",
  async (on) => {
    const cells = [1, 2, 3, 4, 5, 6, 7, 8];
    await expect(callOn(on, cells)).rejects.toMatchObject({
      code: "#VALUE!",
      message: expect.stringContaining("5 seconds"),
    });
    expect(await callOn(on, [1, 2, 3])).toEqual([[1, 2, 3]]);
  },
);

test.each(["OfficeOnline", undefined])("on %s it runs to its end", async (on) => {
  const cells = new Array(60).fill(1);
  expect(await callOn(on, cells)).toEqual([cells]);
});
