import { useEffect, useState } from "react";
import type { Language } from "../../src/cells";

/** A function as functions.json describes it to Excel. */
export interface FunctionHelp {
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean }[];
}

/** Undefined while it loads, and "failed" if it cannot. */
export function useHelp(language: Language): FunctionHelp[] | "failed" | undefined {
  const [help, setHelp] = useState<FunctionHelp[] | "failed">();
  useEffect(() => {
    let isWanted = true;
    fetch(language === "ko" ? "functions.ko.json" : "functions.json")
      .then((response) => response.json() as Promise<{ functions: FunctionHelp[] }>)
      .then(
        ({ functions }) => functions,
        () => "failed" as const,
      )
      .then((loaded) => isWanted && setHelp(loaded));
    return () => {
      isWanted = false;
    };
  }, [language]);
  return help;
}

export function signatureOf({ name, parameters }: FunctionHelp): string {
  return `${name}(${parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name)).join(", ")})`;
}

/** Those whose help holds every word of the query; those whose name does come first. */
export function matching(all: readonly FunctionHelp[], query: string): FunctionHelp[] {
  const words = query
    .toLowerCase()
    .split(/[\s=(]+/)
    .filter(Boolean);
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const byName = all.filter(({ name }) => holdsAll(name));
  return [
    ...byName,
    ...all.filter((help) => !byName.includes(help) && holdsAll(`${signatureOf(help)} ${help.description}`)),
  ];
}
