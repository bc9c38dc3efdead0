import type { Language } from "../../src/cells";
import { type Declaration, type Implementation, installRuntime } from "./runtime";

export interface AddIn {
  implementations: ReadonlyMap<string, Implementation>;
  declarations: Record<Language, Declaration[]>;
}

/** Loads the very files that Excel loads. */
export async function loadAddIn(): Promise<AddIn> {
  const implementations = installRuntime();
  const [en, ko] = await Promise.all([
    fetchDeclarations("functions.json"),
    fetchDeclarations("functions.ko.json"),
    runScript("functions.js"),
  ]);
  return { implementations, declarations: { en, ko } };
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
