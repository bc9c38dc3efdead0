import { type ICommandInfo, type IMutationInfo, type IRange, IUniverInstanceService } from "@univerjs/core";
import {
  DefinedNamesService,
  deserializeRangeWithSheet,
  ErrorType,
  type ISetDefinedNameMutationParam,
  LexerTreeBuilder,
  serializeRange,
} from "@univerjs/engine-formula";
import { EffectRefRangId as Id, type SheetInterceptorService } from "@univerjs/sheets";
import { UpdateDefinedNameController } from "@univerjs/sheets-formula";
import type { FWorkbook } from "@univerjs/sheets/facade";
import type { SheetArea } from "../../../taskpane/contract";
import { areaOf, rangeOf } from "../ranges";

/** One of Univer's commands that insert, delete or move cells. It has `range`, or else `fromRange` and `toRange`. */
export interface Move {
  id: string;
  params: { fromSubUnitId: string; toSubUnitId: string; range?: IRange; fromRange?: IRange; toRange?: IRange };
}

type Interceptor = Parameters<SheetInterceptorService["interceptCommand"]>[0];

const OPPOSITES: string[][] = [
  [Id.InsertRowCommandId, Id.RemoveRowCommandId],
  [Id.InsertColCommandId, Id.RemoveColCommandId],
  [Id.InsertRangeMoveDownCommandId, Id.DeleteRangeMoveUpCommandId],
  [Id.InsertRangeMoveRightCommandId, Id.DeleteRangeMoveLeftCommandId],
];
const MOVES = [...OPPOSITES.flat(), Id.MoveRowsCommandId, Id.MoveColsCommandId, Id.MoveRangeCommandId];

/** The command that is about to run, if it moves cells. */
export function moveIn({ id, params }: ICommandInfo, book: FWorkbook): Move | undefined {
  if (!MOVES.includes(id)) return undefined;
  const given = params as Partial<Move["params"]> & { subUnitId?: string };
  const fromSubUnitId = given.fromSubUnitId ?? given.subUnitId ?? book.getActiveSheet().getSheetId();
  return { id, params: { ...given, fromSubUnitId, toSubUnitId: given.toSubUnitId ?? fromSubUnitId } };
}

/** The move that puts the cells back. */
export function reversed({ id, params }: Move): Move {
  const { fromRange: from, toRange: to, fromSubUnitId, toSubUnitId } = params;
  if (!from || !to) return { id: OPPOSITES.find((pair) => pair.includes(id))!.find((other) => other !== id)!, params };
  if (id === Id.MoveRangeCommandId) {
    return { id, params: { fromRange: to, toRange: from, fromSubUnitId: toSubUnitId, toSubUnitId: fromSubUnitId } };
  }
  // Whole rows or columns go in before `to`, and the gap that they leave closes.
  const [start, end] =
    id === Id.MoveRowsCommandId ? (["startRow", "endRow"] as const) : (["startColumn", "endColumn"] as const);
  const count = from[end] - from[start] + 1;
  const linesAt = (first: number): IRange => ({ ...from, [start]: first, [end]: first + count - 1 });
  const [now, back] = to[start] < from[start] ? [to[start], from[start] + count] : [to[start] - count, from[start]];
  return { id, params: { ...params, fromRange: linesAt(now), toRange: linesAt(back) } };
}

/**
 * What a move makes of a formula's reference to `area`: null for #REF!. Univer offers that rule only for defined
 * names, so the area is given to it as the one name of a private list.
 */
export function afterMove(area: SheetArea | null, move: Move, book: FWorkbook): SheetArea | null {
  if (area?.sheetId !== move.params.fromSubUnitId) return area;
  const injector = book.getActiveSheet().getInject();
  const instances = injector.get(IUniverInstanceService);
  const names = new DefinedNamesService(instances);
  names.registerDefinedName(book.getId(), { id: "it", name: "it", formulaOrRefString: serializeRange(rangeOf(area)) });

  let update: IMutationInfo | undefined;
  const command = { id: move.id, params: { ...move.params, unitId: book.getId(), subUnitId: area.sheetId } };
  const askAtOnce = { interceptCommand: (rule: Interceptor) => ([update] = rule.getMutations(command).redos) };
  const lexer = injector.get(LexerTreeBuilder);
  new UpdateDefinedNameController(names, instances, askAtOnce as unknown as SheetInterceptorService, lexer);
  if (!update) return area;

  const reference = (update.params as ISetDefinedNameMutationParam).formulaOrRefString;
  if (reference.endsWith(ErrorType.REF)) return null;
  const { range } = deserializeRangeWithSheet(reference.replace(/.*!/, ""));
  return { sheetId: move.params.toSubUnitId, ...areaOf(range) };
}
