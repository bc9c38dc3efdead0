import type { Language } from "../../src/cells";
import { connect } from "../../taskpane/workers";
import { type Call, type Declaration, installRuntime } from "./runtime";
import type { FunctionService } from "./worker";

export interface AddIn {
  declarations: Record<Language, Declaration[]>;
  callInWorker(id: string, args: unknown[], language: Language): Promise<unknown>;
  /** On the page's own thread, for where the sheet cannot wait. */
  callHere: Call;
}

/** Loads the very files that Excel loads. */
export async function loadAddIn(): Promise<AddIn> {
  const callHere = installRuntime();
  const inWorker = connect<FunctionService>(new Worker(new URL("./worker.ts", import.meta.url)));
  const script = new URL("functions.js", document.baseURI).href;
  const [en, ko] = await Promise.all([
    fetchDeclarations("functions.json"),
    fetchDeclarations("functions.ko.json"),
    // In turn, so that the worker finds the script in the browser's cache.
    runScript(script).then(() => inWorker((worker) => worker.load(script))),
  ]);
  return { declarations: { en, ko }, callHere, callInWorker: (...call) => inWorker((worker) => worker.call(...call)) };
}

async function fetchDeclarations(file: string): Promise<Declaration[]> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return ((await response.json()) as { functions: Declaration[] }).functions;
}

function runScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(src));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
