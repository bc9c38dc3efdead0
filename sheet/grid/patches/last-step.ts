import { ICommandService, type IMutationInfo, type Injector, IUndoRedoService, sequenceExecute } from "@univerjs/core";
import {
  type ISetRangeValuesMutationParams,
  SetRangeValuesMutation,
  SetRangeValuesUndoMutationFactory,
} from "@univerjs/sheets";
import type { FWorksheet } from "@univerjs/sheets/facade";

/** Makes a change that belongs to the one just made. As a step of its own, it would let Undo stop halfway. */
export function addToLastStep(injector: Injector, redos: IMutationInfo[], undos: IMutationInfo[]): void {
  sequenceExecute(redos, injector.get(ICommandService));
  const step = injector.get(IUndoRedoService).pitchTopUndoElement();
  step?.redoMutations.push(...redos);
  step?.undoMutations.unshift(...undos);
}

export function setInLastStep(sheet: FWorksheet, cellValue: ISetRangeValuesMutationParams["cellValue"]): void {
  const [injector, { id }] = [sheet.getInject(), SetRangeValuesMutation];
  const params = { unitId: sheet.getWorkbook().getUnitId(), subUnitId: sheet.getSheetId(), cellValue };
  addToLastStep(injector, [{ id, params }], [{ id, params: SetRangeValuesUndoMutationFactory(injector, params) }]);
}
