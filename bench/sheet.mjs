// The embedded sheet: one spilling ELS.DAMAGE against the same formula filled down in native functions, with no
// screen, and how long a filled-down column of a slow function holds up the page in Chromium.
import { readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import { Bench } from "tinybench";
import { serve } from "../bin/server.js";
import { launchChromium } from "../test/browser/support/chromium.js";
import headless from "../test/sheet/load-headless.js";
import { DIST } from "../scripts/project.js";

const ROWS = 10_000;

// Columns A to E are attack, skill, critical, additional and defense. With no Maximize the roll averages 1, which
// gives the native side its shortest formula.
const SPILLED = `=ELS.DAMAGE(A1:A${ROWS},B1:B${ROWS},C1:C${ROWS},0,D1:D${ROWS},E1:E${ROWS})`;
const filledDown = (n) => `=A${n}*B${n}*(1-E${n})*(1+0.5*MIN(C${n},1))+0.5625*A${n}*D${n}*POWER(B${n},0.65)`;
const RESULTS = { row: 0, column: 5, rows: ROWS, columns: 1 };

function loadAddIn() {
  const call = headless.installRuntime();
  runInThisContext(readFileSync(path.join(DIST, "functions.js"), "utf8"));
  const { functions } = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
  return { call, declarations: { en: functions } };
}

function freshInputs() {
  const build = () => [
    5000 + 20_000 * Math.random(),
    1 + 40 * Math.random(),
    Math.random(),
    Math.random(),
    Math.random() / 2,
  ];
  return Array.from({ length: ROWS }, build);
}

async function openSheet(addIn, formulas) {
  const cellData = Object.fromEntries(formulas.map((f, row) => [row, { [RESULTS.column]: { f } }]));
  const sheets = { s: { id: "s", name: "Builds", rowCount: ROWS, columnCount: 6, cellData } };
  const { spreadsheet, calculate, close } = headless.headlessSheet(addIn, { workbook: { sheetOrder: ["s"], sheets } });
  await calculate();
  const workbook = new headless.EmbeddedWorkbook(spreadsheet);
  return {
    /** Resolves once the inputs are in their cells, before the calculation starts. */
    enter: (inputs) =>
      workbook.write("s", [{ row: 0, column: 0, cells: inputs.map((row) => row.map((value) => ({ value }))) }]),
    calculate,
    results: async () => (await workbook.read({ sheetId: "s", ...RESULTS })).flat(),
    close,
  };
}

async function checkAgreement(sheets) {
  const inputs = freshInputs();
  for (const sheet of sheets) await sheet.calculate(() => sheet.enter(inputs));
  const [ours, native] = await Promise.all(sheets.map((sheet) => sheet.results()));
  const agreeing = ours.filter((value, row) => Math.abs(value / native[row] - 1) < 1e-9).length;
  if (agreeing !== ROWS) throw new Error(`The two sheets agree on only ${agreeing} of ${ROWS} rows.`);
}

/** The median milliseconds from new inputs in the cells to every result in its own. */
export async function timeSheet() {
  const addIn = loadAddIn();
  const sheets = {
    ours: await openSheet(addIn, [SPILLED]),
    native: await openSheet(
      addIn,
      Array.from({ length: ROWS }, (_, row) => filledDown(row + 1)),
    ),
  };
  const bench = new Bench({ time: 0, iterations: 9, warmupTime: 0, warmupIterations: 2, throws: true });
  for (const [name, sheet] of Object.entries(sheets)) {
    bench.add(name, () => sheet.calculate(), { async: true, beforeEach: () => sheet.enter(freshInputs()) });
  }
  await bench.run();
  await checkAgreement(Object.values(sheets));
  for (const sheet of Object.values(sheets)) sheet.close();
  return Object.fromEntries(bench.tasks.map(({ name, result }) => [name, result.latency.p50]));
}

const GOALS = 2_000;

/** @type {import("./runner/kinds.mjs").Pause[]} */
export const pauses = [
  {
    name: "2,000 filled-down RCT.GOALPROB, recalculated",
    limit: 200,
    measure: () => recalculateGoals("recalculating"),
  },
  // Univer takes in and draws a new sheet's formulas in one go.
  { name: "2,000 filled-down RCT.GOALPROB, entered", limit: 1_000, measure: () => recalculateGoals("entering") },
];

/** A park in A1:B4, and beside it its chance of reaching each of 2,000 targets, by one of 24 deadlines. */
function goalsPlan() {
  const park = Object.entries({ rating: 700, guests: 480, capacity: 900, stay: 6 });
  const goal = (row) => [{ formula: `=RCT.GOALPROB($A$1:$B$4,0,${row},${1 + (row % 24)})` }];
  const blocks = [
    { row: 0, column: 0, cells: park.map((line) => line.map((value) => ({ value }))) },
    { row: 0, column: 3, cells: Array.from({ length: GOALS }, (_, row) => goal(row)) },
  ];
  return { name: "Goals", blocks, columnWidths: [], charts: [] };
}

/** Runs in the page. From entering the formulas, through a change of the park's rating, to the last result. */
async function watchPage([plan, rows]) {
  const { workbook } = globalThis.theorycraft;
  const start = performance.now();
  let [last, longest, showsProgress] = [start, 0, false];
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    showsProgress ||= Boolean(globalThis.document.querySelector("#cell-message [role=progressbar]"));
  }, 10);
  const [sheetId] = await workbook.addSheets([plan]);
  const results = async () => (await workbook.read({ sheetId, row: 0, column: 3, rows, columns: 1 })).flat();
  const before = await results();
  const entering = longest;
  longest = 0;
  await workbook.write(sheetId, [{ row: 0, column: 1, cells: [[{ value: 850 }]] }]);
  const after = await results();
  await new Promise((resolve) => setTimeout(resolve, 50));
  return {
    pauses: { entering, recalculating: longest },
    showsProgress,
    before,
    after,
    total: performance.now() - start,
  };
}

async function recalculateGoals(phase) {
  const [server, browser] = await Promise.all([serve({ root: DIST, port: 0 }), launchChromium()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.waitForFunction(() => {
      const univer = globalThis.theorycraft?.univer;
      return univer && univer.getCurrentLifecycleStage() === univer.Enum.LifecycleStages.Steady;
    });
    const { pauses, total, showsProgress, before, after } = await page.evaluate(watchPage, [goalsPlan(), GOALS]);
    const isAnswered = after.filter((chance) => chance >= 0 && chance <= 1).length === GOALS;
    if (!isAnswered || after.join() === before.join()) throw new Error("The formulas were not calculated.");
    return { longest: pauses[phase], total, fault: showsProgress ? undefined : "no progress was shown" };
  } finally {
    await browser.close();
    server.close();
  }
}
