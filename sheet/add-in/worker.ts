import type { Language } from "../../src/cells";
import { serve } from "../../taskpane/workers";
import { installRuntime } from "./runtime";

declare function importScripts(url: string): void;

const call = installRuntime();

const service = {
  load: (url: string): void => importScripts(url),
  call(id: string, args: unknown[], displayLanguage: Language): unknown {
    // With no page to ask, functions.js takes the language of its messages from Office.
    Object.assign(globalThis, { Office: { context: { displayLanguage } } });
    return call(id, args);
  },
};

export type FunctionService = typeof service;

serve(service);
