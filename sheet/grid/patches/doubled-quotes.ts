import type { Injector } from "@univerjs/core";
import { LexerTreeBuilder } from "@univerjs/engine-formula";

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

export function keepDoubledQuotes(injector: Injector): void {
  injector.replace([LexerTreeBuilder, { useClass: QuoteKeepingLexer }]);
}
