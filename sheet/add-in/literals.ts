const LITERAL = /"[^"]*"|\{(?:"[^"]*"|[^"}])*\}|'[^']*'|#N\/A|#[A-Z/0]+[!?]/gi;

/** A formula with spaces over its texts, array constants, quoted sheet names and error codes. */
export function withoutLiterals(formula: string): string {
  return formula.replace(LITERAL, (literal) => " ".repeat(literal.length));
}
