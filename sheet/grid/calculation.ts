import { type ICellData, ICommandService, IConfigService, type Injector, ObjectMatrix } from "@univerjs/core";
import {
  ENGINE_FORMULA_PLUGIN_CONFIG_KEY,
  FormulaExecutedStateType,
  IActiveDirtyManagerService,
  type ISetFormulaCalculationNotificationMutation,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationNotificationMutation,
  SetFormulaCalculationResultMutation,
  SetFormulaCalculationStartMutation,
  SetFormulaCalculationStopMutation,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/engine-formula";
import { Signal } from "../../taskpane/signal";

/** How often Univer reports its progress, and looks whether it should stop. */
const FORMULAS_PER_REPORT = 20;

/** Counted in formulas. */
export interface Progress {
  done: number;
  total: number;
}

/** Univer's calculation, which runs while the user works on, and shows its results when it has them all. */
export class Calculation {
  /** Undefined unless a calculation is running or about to start. */
  progress?: Progress;
  readonly progressed = new Signal();
  private isRunning = false;
  private isDue = false;
  private readonly commands: ICommandService;

  constructor(private readonly injector: Injector) {
    this.commands = injector.get(ICommandService);
    this.commands.beforeCommandExecuted(({ id, params }) => {
      if (id !== SetFormulaCalculationResultMutation.id) return;
      this.isRunning = false;
      dropOldMessages(params as ISetFormulaCalculationResultMutation);
    });
    this.commands.onCommandExecuted(({ id, params }) => {
      if (id === SetFormulaCalculationStartMutation.id) this.started();
      if (id === SetFormulaCalculationNotificationMutation.id) this.hear(params!);
    });
  }

  /** Calculates every formula again. */
  recalculate(): void {
    this.restart({ forceCalculation: true });
  }

  /** Univer would let a running calculation write its results over cells that were edited or moved meanwhile. */
  noteEdit(mutationId: string): void {
    if (this.injector.get(IActiveDirtyManagerService).has(mutationId)) this.restart({});
  }

  /** Resolves when every result is in its cell. */
  finished(): Promise<void> {
    return new Promise((resolve) => {
      if (!this.progress) return resolve();
      const stop = this.progressed.listen(() => {
        if (this.progress) return;
        stop();
        resolve();
      });
    });
  }

  private restart(what: { forceCalculation?: boolean }): void {
    const locally = { onlyLocal: true };
    if (this.isRunning) this.commands.syncExecuteCommand(SetFormulaCalculationStopMutation.id, {}, locally);
    this.commands.syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, what, locally);
    this.isDue = true;
    this.report(this.progress ?? { done: 0, total: 0 });
  }

  private started(): void {
    const intervalCount = FORMULAS_PER_REPORT;
    this.injector.get(IConfigService).setConfig(ENGINE_FORMULA_PLUGIN_CONFIG_KEY, { intervalCount }, { merge: true });
    [this.isRunning, this.isDue] = [true, false];
    this.report({ done: 0, total: 0 });
  }

  private hear({ stageInfo, functionsExecutedState }: Partial<ISetFormulaCalculationNotificationMutation>): void {
    if (stageInfo) {
      return this.report({ done: stageInfo.completedFormulasCount, total: stageInfo.totalFormulasToCalculate });
    }
    this.isRunning = false;
    if (!this.isDue && functionsExecutedState !== FormulaExecutedStateType.STOP_EXECUTION) this.report(undefined);
  }

  private report(progress: Progress | undefined): void {
    this.progress = progress;
    this.progressed.raise();
  }
}

/** Univer keeps a cell's custom data, where its error message is, unless a new result says null. */
function dropOldMessages({ unitData }: ISetFormulaCalculationResultMutation): void {
  for (const sheet of Object.values(unitData).flatMap((sheets) => Object.values(sheets ?? {}))) {
    new ObjectMatrix(sheet).forValue((_row, _column, cell) => {
      if (cell) (cell as ICellData).custom ??= null;
    });
  }
}
