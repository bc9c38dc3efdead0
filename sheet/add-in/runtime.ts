/** One entry of functions.json. */
export interface Declaration {
  id: string;
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean; dimensionality?: string }[];
}

export type Implementation = (...args: unknown[]) => unknown;

/** Stands in for `CustomFunctions.Error`. */
export class FunctionError {
  constructor(
    readonly code: string,
    readonly message = "",
  ) {}
}

/** Defines the global that functions.js expects of Excel. The map fills, by id, as that script runs. */
export function installRuntime(): ReadonlyMap<string, Implementation> {
  const implementations = new Map<string, Implementation>();
  const associate = (id: string, implementation: Implementation): void => {
    implementations.set(id.toUpperCase(), implementation);
  };
  Object.assign(globalThis, { CustomFunctions: { associate, Error: FunctionError } });
  return implementations;
}
