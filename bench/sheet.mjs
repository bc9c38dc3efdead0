// One spilling ELS.DAMAGE against the same formula filled down in native functions, in the headless embedded sheet.
import { readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import { Bench } from "tinybench";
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
