import type { Wording } from "../../src/cells";
import type { GameModel } from "../contract";
import type { Service } from "../shell/worker/service";
import { addressOf } from "../workbook/areas";
import { ERROR_CAUSES } from "../workbook/error-causes";
import { run, sheetAreaOf, synced } from "./ranges";

export interface SelectedError {
  address: string;
  code: string;
  message: Wording;
}

const STILL_CALCULATING = ["#BUSY!", "#GETTING_DATA"];

const OUT_OF_REACH: Wording = {
  en: "To see the cause here, give the function only values and cell references, with any calculation in a cell of its own.",
  ko: "원인을 여기서 보려면 함수에 값과 셀 참조만 넣고, 계산식은 다른 셀로 옮기세요.",
};

/** The cell whose formula spills into this one, or else the cell itself. */
async function sourceOf(cell: Excel.Range): Promise<Excel.Range> {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.12")) {
    const parent = await synced(cell.getSpillParentOrNullObject().load("formulas,rowIndex,columnIndex"));
    if (!parent.isNullObject) return parent;
  }
  return cell;
}

/** The error's English name. `values` has it in Excel's own language, as in "#분산!". */
async function codeOf(cell: Excel.Range): Promise<string> {
  if (Office.context.requirements.isSetSupported("ExcelApi", "1.16")) {
    return String((await synced(cell.load("valuesAsJson"))).valuesAsJson[0]![0]!.basicValue);
  }
  return String(cell.values[0]![0]);
}

/**
 * Why the active cell shows an error, if a function of ours is in its formula. No API gives a cell's message, so the
 * call is made again with the same arguments. Nothing in the workbook is changed or recalculated.
 */
export function selectedError(
  games: readonly GameModel[],
  findRefusal: Service["refusal"],
): Promise<SelectedError | undefined> {
  return run(async (workbook) => {
    const cell = workbook.getActiveCell().load("values,valueTypes,formulas");
    const area = await sheetAreaOf(cell);
    if (cell.valueTypes[0]![0] !== "Error") return undefined;
    const [address, code, source] = [addressOf(area), await codeOf(cell), await sourceOf(cell)];
    const formula = String(source.formulas[0]![0]);
    if (STILL_CALCULATING.includes(code) || !formula.startsWith("=")) return undefined;

    const { argumentOf, callsIn } = await import("./formula-calls");
    const placeInResult = { row: area.row - source.rowIndex, column: area.column - source.columnIndex };
    let message: Wording | undefined;
    for (const { call, isWhole } of callsIn(formula)) {
      const [prefix, name = ""] = call.callee.name.toUpperCase().split(".");
      const game = games.find((known) => known.prefix === prefix && Object.hasOwn(known.formulas, name));
      if (!game) continue;
      if (ERROR_CAUSES[code]) return { address, code, message: ERROR_CAUSES[code] };
      const args = await Promise.all(call.arguments.map((node) => argumentOf(node, area.sheetId))).catch(() => null);
      const at = isWhole ? placeInResult : undefined;
      const refusal = args && (await findRefusal({ game: game.id, name, args, at }));
      if (refusal) return { address, code, message: refusal };
      if (!args) message = OUT_OF_REACH;
    }
    return message && { address, code, message };
  });
}
