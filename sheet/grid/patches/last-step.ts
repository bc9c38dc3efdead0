import { ICommandService, type IMutationInfo, type Injector, IUndoRedoService, sequenceExecute } from "@univerjs/core";

/** Makes a change that belongs to the one just made. As a step of its own, it would let Undo stop halfway. */
export function addToLastStep(injector: Injector, redos: IMutationInfo[], undos: IMutationInfo[]): void {
  sequenceExecute(redos, injector.get(ICommandService));
  const step = injector.get(IUndoRedoService).pitchTopUndoElement();
  step?.redoMutations.push(...redos);
  step?.undoMutations.unshift(...undos);
}
