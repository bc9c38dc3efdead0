import type { Injector } from "@univerjs/core";
import { FunctionType, IDescriptionService, IFunctionService } from "@univerjs/engine-formula";

// Functions that came after the file format are stored with a prefix: Microsoft's [MS-XLSX], 2.2.3 "Functions".
// They are these, and all with a dot in the name but the few below.
const NEWER = new Set(
  `ACOT ACOTH AGGREGATE ARABIC ARRAYTOTEXT BASE BITAND BITLSHIFT BITOR BITRSHIFT BITXOR BYCOL BYROW CHOOSECOLS
  CHOOSEROWS COMBINA CONCAT COT COTH CSC CSCH DAYS DECIMAL DROP ENCODEURL EXPAND FILTERXML FORMULATEXT GAMMA GAUSS
  GROUPBY HSTACK IFNA IFS IMAGE IMCOSH IMCOT IMCSC IMCSCH IMSEC IMSECH IMSINH IMTAN ISFORMULA ISOMITTED ISOWEEKNUM
  LAMBDA LET MAKEARRAY MAP MAXIFS MINIFS MUNIT NUMBERVALUE PDURATION PERCENTOF PERMUTATIONA PHI PIVOTBY RANDARRAY
  REDUCE REGEXEXTRACT REGEXREPLACE REGEXTEST RRI SCAN SEC SECH SEQUENCE SHEET SHEETS SORTBY SWITCH TAKE TEXTAFTER
  TEXTBEFORE TEXTJOIN TEXTSPLIT TOCOL TOROW TRIMRANGE UNICHAR UNICODE UNIQUE VALUETOTEXT VSTACK WEBSERVICE WRAPCOLS
  WRAPROWS XLOOKUP XMATCH XOR`.split(/\s+/),
);
const OLD_WITH_DOT = new Set(["ERROR.TYPE", "ECMA.CEILING", "ISO.CEILING", "NETWORKDAYS.INTL", "WORKDAY.INTL"]);

const addInName = (name: string): string => `_xldudf_${name.replace(/\./g, "_")}`;

/** The sheet's functions, by the names that people type and the names that an .xlsx file stores. */
export class FunctionNames {
  private readonly functions: IFunctionService;
  /** Our functions, by their stored names in capitals. */
  private readonly ours = new Map<string, string>();

  constructor(injector: Injector) {
    this.functions = injector.get(IFunctionService);
    for (const { functionName, functionType } of injector.get(IDescriptionService).getDescriptions().values()) {
      if (functionType === FunctionType.User) this.ours.set(addInName(functionName).toUpperCase(), functionName);
    }
  }

  stored(typed: string): string {
    const name = typed.toUpperCase();
    if (this.ours.has(addInName(name).toUpperCase())) return addInName(name);
    if (name === "FILTER" || name === "SORT") return `_xlfn._xlws.${name}`;
    const isNewer = NEWER.has(name) || (name.includes(".") && !OLD_WITH_DOT.has(name) && this.has(name));
    return isNewer ? `_xlfn.${name}` : typed;
  }

  typed(stored: string): string {
    const name = stored.replace(/^(_xlfn\.|_xlws\.|_xludf\.)+/i, "").toUpperCase();
    return this.ours.get(name.replace(/\./g, "_")) ?? name;
  }

  /** Excel checks only its own functions' arguments as it opens a file. */
  takes(typed: string, count: number): boolean {
    const { minParams = -1, maxParams = -1 } = this.functions.getExecutor(typed.toUpperCase()) ?? {};
    return count >= minParams && (maxParams < 0 || count <= maxParams);
  }

  has(typed: string): boolean {
    return this.functions.hasExecutor(typed.toUpperCase());
  }
}
