import type { Wording } from "../../src/cells";
import type { GameModel, SheetArea } from "../contract";
import { addressOf } from "../workbook/addresses";
import { ERROR_CAUSES } from "../workbook/error-causes";
import { areaOf, run } from "./ranges";
import type { CellCall, Service } from "../shell/worker/service";

export interface SelectedError {
  address: string;
  code: string;
  message: Wording;
}

interface ErrorCell {
  area: SheetArea;
  code: string;
  /** Its own, or the one that spills into it. */
  formula: string;
  /** Its place in that formula's result. */
  at: CellCall["at"];
}

const STILL_CALCULATING = ["#BUSY!", "#GETTING_DATA"];

const OUT_OF_REACH: Wording = {
  en: "To see the cause here, give the function only values and cell references, with any calculation in a cell of its own.",
  ko: "원인을 여기서 보려면 함수에 값과 셀 참조만 넣고, 계산식은 다른 셀로 옮기세요.",
};

function spillParentOf(cell: Excel.Range): Excel.Range | undefined {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.12")) {
    return cell.getSpillParentOrNullObject().load("formulas,rowIndex,columnIndex");
  }
  return undefined;
}

/** The error's English name. `values` has it in Excel's own language, as in "#분산!". */
async function codeOf(cell: Excel.Range): Promise<string> {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.16")) {
    cell.load("valuesAsJson");
    await cell.context.sync();
    return String(cell.valuesAsJson[0]![0]!.basicValue);
  }
  return String(cell.values[0]![0]);
}

function activeErrorCell(): Promise<ErrorCell | undefined> {
  return run(async (context) => {
    const cell = context.workbook.getActiveCell();
    const { worksheet } = cell;
    cell.load("values,valueTypes,formulas,rowIndex,columnIndex,rowCount,columnCount");
    worksheet.load("id");
    await context.sync();
    const area = { sheetId: worksheet.id, ...areaOf(cell) };
    if (cell.valueTypes[0]![0] !== "Error") return undefined;
    const code = await codeOf(cell);
    if (STILL_CALCULATING.includes(code)) return undefined;
    const parent = spillParentOf(cell);
    await context.sync();
    const source = parent && !parent.isNullObject ? parent : cell;
    const at = { row: area.row - source.rowIndex, column: area.column - source.columnIndex };
    return { area, code, formula: String(source.formulas[0]![0]), at };
  });
}

/**
 * Why the active cell shows an error, if a function of ours is in its formula. No API gives a cell's message, so the
 * call is made again with the same arguments. Nothing in the workbook is changed or recalculated.
 */
export async function selectedError(
  games: readonly GameModel[],
  findRefusal: Service["refusal"],
): Promise<SelectedError | undefined> {
  const cell = await activeErrorCell();
  if (!cell?.formula.startsWith("=")) return undefined;
  const { area, code, formula, at } = cell;
  const { argumentOf, callsIn } = await import("./formula-calls");
  const ours = callsIn(formula).flatMap(({ call, isWhole }) => {
    const [prefix, name = ""] = call.callee.name.toUpperCase().split(".");
    const game = games.find((known) => known.prefix === prefix && Object.hasOwn(known.formulas, name));
    return game ? { game: game.id, name, nodes: call.arguments, at: isWhole ? at : undefined } : [];
  });
  if (ours.length === 0) return undefined;

  let message = ERROR_CAUSES[code];
  for (const { nodes, ...call } of message ? [] : ours) {
    const args = await Promise.all(nodes.map((node) => argumentOf(node, area.sheetId))).catch(() => undefined);
    const refusal = args && (await findRefusal({ ...call, args }));
    if (refusal) return { address: addressOf(area), code, message: refusal };
    if (!args) message = OUT_OF_REACH;
  }
  return message && { address: addressOf(area), code, message };
}
