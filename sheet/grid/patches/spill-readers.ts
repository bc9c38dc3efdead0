import { FormulaDependencyTree, FormulaDependencyTreeVirtual } from "@univerjs/engine-formula";

/**
 * After formulas have spilled, Univer calculates those that read the spilled cells again. It skips any that also reads
 * some spill's first cell, which would keep a result from before the other spill.
 */
export function recalculateSpillReaders(): void {
  for (const { prototype } of [FormulaDependencyTree, FormulaDependencyTreeVirtual]) {
    prototype.isExcludeRange = () => false;
  }
}
