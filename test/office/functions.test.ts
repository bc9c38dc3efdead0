import { readFileSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { DIST, GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { bootOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";

/** The built functions.js, run by the real office.js. */
async function excelIn(locale, platform) {
  const excel = new StandInExcel({ locale, platform });
  excel.window = await bootOffice(excel, [path.join(DIST, "functions.js")]);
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

test("every function answers alike while the cache holds a functions.json without its last optional arguments", async () => {
  const excel = await excelIn("en-US");
  const { functions } = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
  const examples = new Map(GAMES.flatMap((game) => [...readExamples(game, "en").examples]));
  const known = functions
    .map(({ id, parameters }) => [id, parameters.filter(({ optional }) => !optional).length, parameters.length])
    .filter(([, required, all]) => required < all);
  const calls = known.map(([id, required]) => [id, ...examples.get(id).args.slice(0, required)]);
  const fresh = await excel.callAll(calls);
  expect(fresh.filter(({ value }) => value).length).toBeGreaterThan(10);

  excel.cachedParameters = Object.fromEntries(known);
  expect(await excel.callAll(calls)).toEqual(fresh);
});

describe("a result of 5.7 MB", () => {
  const attacks = Array.from({ length: 1000 }, (_, row) => [row / 100]);
  const defenses = [Array.from({ length: 300 }, (_, column) => column / 30)];

  test("is refused on the web, where it would stay #BUSY!, and one of 4.7 MB is not", async () => {
    const excel = await excelIn("en-US", "OfficeOnline");
    expect(await excel.call("MTW.CTK", attacks, defenses)).toEqual({
      code: "#VALUE!",
      message: expect.stringMatching(/5 MB.*smaller ranges/),
    });
    expect((await excel.call("MTW.CTK", attacks.slice(0, 750), defenses)).value).toHaveLength(750);
  });

  test("arrives on the desktop", async () => {
    expect((await (await excelIn("en-US")).call("MTW.CTK", attacks, defenses)).value).toHaveLength(1000);
  });
});

test("on the desktop a batch of slow calls never holds the thread for 5 s, and each gets its own answer", async () => {
  const excel = await excelIn("en-US");
  // The page's clock moves only here: by 3.9 s whenever a call makes its error.
  const clock = { now: 0, lastPause: 0, longest: 0 };
  vm.runInContext("Date", excel.window).now = () => clock.now + Date.now();
  const { CustomFunctions } = excel.window;
  CustomFunctions.Error = new Proxy(CustomFunctions.Error, {
    construct(Original, args) {
      clock.now += 3900;
      clock.longest = Math.max(clock.longest, clock.now - clock.lastPause);
      queueMicrotask(() => (clock.lastPause = clock.now));
      return new Original(...args);
    },
  });

  const attacks = ["axe", 7, "bow", "club", 3, "dirk"];
  expect(await excel.callAll(attacks.map((attack) => ["MTW.CTK", [[attack]], [[2]]]))).toEqual(
    attacks.map((attack) =>
      typeof attack === "number"
        ? { value: [[chanceToKill(attack, 2)]] }
        : { code: "#VALUE!", message: expect.stringContaining(attack) },
    ),
  );
  expect(clock).toMatchObject({ now: 4 * 3900, longest: 3900 });
});
