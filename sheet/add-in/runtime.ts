/** One entry of functions.json. */
export interface Declaration {
  id: string;
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean }[];
}

/** Stands in for `CustomFunctions.Error`. It crosses to and from the worker as plain data. */
export class FunctionError {
  constructor(
    readonly code: string,
    readonly message = "",
  ) {}
}

/** Calls a function of functions.js as Excel does. It returns what the function throws. */
export type Call = (id: string, args: unknown[]) => unknown;

/** Defines the global that functions.js expects of Excel, and gives the way to call what that script registers. */
export function installRuntime(): Call {
  const implementations = new Map<string, (...args: unknown[]) => unknown>();
  const associate = implementations.set.bind(implementations);
  Object.assign(globalThis, { CustomFunctions: { associate, Error: FunctionError } });
  return (id, args) => {
    try {
      return implementations.get(id)!(...args, { functionName: id });
    } catch (thrown) {
      // Anything let through would stop the whole sheet's calculation.
      return thrown instanceof FunctionError ? thrown : new FunctionError("#VALUE!", String(thrown));
    }
  };
}
