import { isRange, parseA1Ref, parseStructRef, stringifyA1Ref, type Token, tokenize, tokenTypes } from "@borgar/fx/xlsx";
import type { FunctionNames } from "./function-names";
import { withOwnCells } from "./own-cell";
import type { Targets } from "./targets";

/** Where a formula stands. A name's formula has no row, and may have no sheet. */
export interface Place {
  sheet?: string;
  row?: number;
  /** Not given for an array formula, which takes every range whole. */
  column?: number;
}

export interface TypedFormula {
  /** With its leading "=". */
  formula: string;
  /** False if it needs a function, a sheet or another workbook that is not here. */
  works: boolean;
}

/** A stored formula as it would be typed here. */
export function typedFormula(stored: string, place: Place, functions: FunctionNames, targets: Targets): TypedFormula {
  const { sheet, row, column } = place;
  const rangeNamed = (name: string): string | undefined => targets.storedName(name, sheet)?.formula;
  const isOneCell = row !== undefined && column !== undefined;
  const tokens = tokenize(isOneCell ? withOwnCells(stored, row, column, rangeNamed) : stored);
  let [formula, works] = ["=", true];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const [next, third] = [tokens[index + 1], tokens[index + 2]];
    let typed: string | undefined;
    if (next?.value === "!" && third?.type === tokenTypes.FUNCTION) {
      // Excel sometimes puts the add-in's file before its function: [2]!NAME(…).
      typed = "";
      index += 1;
    } else if (/^(_xlfn\.)?ANCHORARRAY$/i.test(token.value) && third) {
      typed = spillReference(third, place, targets);
      if (typed) index += 3;
    } else {
      typed = typedToken(token, place, functions, targets);
    }
    works &&= typed !== undefined;
    formula += typed ?? (token.type === tokenTypes.FUNCTION ? functions.typed(token.value) : token.value);
  }
  return { formula, works };
}

function typedToken(token: Token, place: Place, functions: FunctionNames, targets: Targets): string | undefined {
  const { type, value } = token;
  if (/^_xlpm\./i.test(value)) return value.slice("_xlpm.".length);
  if (type === tokenTypes.FUNCTION) {
    const name = functions.typed(value);
    return functions.has(name) ? name : targets.name(value, place.sheet);
  }
  if (type === tokenTypes.REF_STRUCT) {
    const reference = parseStructRef(value);
    return reference && !reference.workbookName ? targets.table(reference, place) : undefined;
  }
  if (!isRange(token) && type !== tokenTypes.REF_NAMED) return value;
  const reference = parseA1Ref(value);
  if (!reference || reference.workbookName) return undefined;
  const { sheetName } = reference;
  if ("name" in reference) {
    return targets.name(reference.name, sheetName || place.sheet) ?? targets.table({ table: reference.name }, place);
  }
  if (!sheetName) return value;
  const renamed = targets.sheet(sheetName);
  return renamed && stringifyA1Ref({ sheetName: renamed, range: reference.range });
}

/** The sheet has no `A1#`, so the spill is taken at the size that it was saved with. */
function spillReference(corner: Token, place: Place, targets: Targets): string | undefined {
  const reference = parseA1Ref(corner.value);
  if (!reference || !("range" in reference) || reference.workbookName) return undefined;
  return targets.spill(reference.sheetName || place.sheet, reference.range.top ?? 0, reference.range.left ?? 0);
}
