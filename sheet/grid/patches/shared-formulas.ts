import {
  type ICellData,
  ICommandService,
  type Injector,
  type IObjectMatrixPrimitiveType,
  ObjectMatrix,
} from "@univerjs/core";
import { type ISetRangeValuesMutationParams, SetRangeValuesMutation } from "@univerjs/sheets";
import { QuoteKeepingLexer } from "./doubled-quotes";

type Matrix = IObjectMatrixPrimitiveType<ICellData | null | undefined | void>;

/**
 * When it fills or pastes, Univer keeps a formula in one cell, and only its id in the others. Find and Replace would
 * pass those by, and undoing a sort would give them a wrong formula. So each cell gets its own as it is written.
 */
export class SharedFormulas {
  /** Kept between writes, since a large paste comes in parts. */
  private readonly originals = new Map<string, { formula: string; row: number; column: number }>();

  private readonly lexer = new QuoteKeepingLexer();

  constructor(injector: Injector) {
    injector.get(ICommandService).beforeCommandExecuted(({ id, params }, options) => {
      if (id !== SetRangeValuesMutation.id || options?.onlyLocal) return;
      this.spellOut((params as ISetRangeValuesMutationParams).cellValue);
    });
  }

  spellOut(matrix: Matrix = {}): void {
    const cells = new ObjectMatrix(matrix);
    cells.forValue((row, column, cell) => {
      if (cell?.si && cell.f) this.originals.set(cell.si, { formula: cell.f, row, column });
    });
    cells.forValue((row, column, cell) => {
      const original = cell?.si && this.originals.get(cell.si);
      if (!original) return;
      const f =
        cell.f || this.lexer.moveFormulaRefOffset(original.formula, column - original.column, row - original.row);
      cells.setValue(row, column, { ...cell, f, si: null });
    });
  }
}
