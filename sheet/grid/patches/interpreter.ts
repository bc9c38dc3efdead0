import { tokenize } from "@borgar/fx";
import type { Nullable } from "@univerjs/core";
import {
  type BaseAstNode,
  ErrorType,
  ErrorValueObject,
  type FunctionVariantType,
  Interpreter,
} from "@univerjs/engine-formula";
import { semicolons } from "../punctuation-slips";

/** Univer's interpreter, kept from two ways of giving a wrong number. */
export class SheetInterpreter extends Interpreter {
  /** Whether a function that is called now may answer later. */
  canWait = true;

  /** Only a cell's whole formula waits. MAP, REDUCE and their like would take a LAMBDA's promise for its result. */
  override checkAsyncNode(node: Nullable<BaseAstNode>): boolean {
    return !!node && !node.getParent() && !wouldBeMisread(node) && super.checkAsyncNode(node);
  }

  override execute(data: Parameters<Interpreter["execute"]>[0]): FunctionVariantType {
    if (data.node && wouldBeMisread(data.node)) return ErrorValueObject.create(ErrorType.VALUE);
    const couldWait = this.canWait;
    this.canWait = false;
    try {
      return super.execute(data);
    } finally {
      this.canWait = couldWait;
    }
  }
}

/** Univer takes A1#, and ANCHORARRAY(A1), which is the same in a file, for the one cell A1. It may overlook a semicolon. */
function wouldBeMisread(node: BaseAstNode): boolean {
  const token = node.getToken().trim();
  const isSlip = token.endsWith("#") || token === "ANCHORARRAY" || (token.includes(";") && semicolons(tokenize(token)));
  return Boolean(isSlip) || node.getChildren().some(wouldBeMisread);
}
