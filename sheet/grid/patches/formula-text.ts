import { ICommandService, type Injector, ObjectMatrix } from "@univerjs/core";
import { LexerTreeBuilder } from "@univerjs/engine-formula";
import { type ISetRangeValuesMutationParams, SetRangeValuesMutation } from "@univerjs/sheets";

/** A sheet's name, which may hold a lone ", or a text. */
const QUOTED = /'(?:[^']|'')*'|"((?:[^"]|"")*)"/g;
/** As long as a doubled quote, and made of code points that Unicode keeps for a program's own use. */
const STAND_IN = "\ufdd0\ufdd1";

function hidden(formula: string): string {
  return formula.replace(QUOTED, (whole, text?: string) => (text ? `"${text.replaceAll('""', STAND_IN)}"` : whole));
}

const restored = (text: string): string => text.replaceAll(STAND_IN, '""');

/** Univer halves the doubled quotes of "say ""hi""" when it rewrites a formula's references, so it is not shown them. */
export class QuoteKeepingLexer extends LexerTreeBuilder {
  override sequenceNodesBuilder(formula: string): ReturnType<LexerTreeBuilder["sequenceNodesBuilder"]> {
    const plain = hidden(formula);
    const nodes = super.sequenceNodesBuilder(plain);
    if (plain === formula) return nodes;
    return nodes?.map((node) =>
      typeof node === "string" ? node.replace(/[\ufdd0\ufdd1]/, '"') : { ...node, token: restored(node.token) },
    );
  }

  override moveFormulaRefOffset(formula: string, across: number, down: number, movesFixed?: boolean): string {
    return restored(super.moveFormulaRefOffset(hidden(formula), across, down, movesFixed));
  }
}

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

  spellOut(matrix: ISetRangeValuesMutationParams["cellValue"] = {}): void {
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
