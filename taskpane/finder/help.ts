import { useEffect, useState } from "react";
import type { Language } from "../../src/cells";
import type { GameModel } from "../contract";

/** A function as functions.json describes it to Excel. */
export interface FunctionHelp {
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean }[];
}

export interface FinderEntry extends FunctionHelp {
  game: GameModel;
  /** What else a player may call it or its game, in both languages. */
  searchWords: string;
  /** Its description in the other language, which is searched too. */
  translation: string;
}

/** A game's search.json, which it need not have: words for its prefix, and for any of its functions. */
function searchWordsOf({ id }: GameModel): Promise<Record<string, string>> {
  return import(/* webpackMode: "eager" */ `../../src/${id}/search.json`).then(
    (file: { default: Record<string, string> }) => file.default,
    () => ({}),
  );
}

export async function entriesOf(
  functions: readonly FunctionHelp[],
  translated: readonly FunctionHelp[],
  games: readonly GameModel[],
): Promise<FinderEntry[]> {
  const translations = new Map(translated.map(({ name, description }) => [name, description]));
  const byGame = games.map(async (game) => {
    const words = await searchWordsOf(game);
    const shared = [game.title.en, game.title.ko, words[game.prefix]];
    return functions
      .filter(({ name }) => name.startsWith(`${game.prefix}.`))
      .map((help) => ({
        ...help,
        game,
        searchWords: [...shared, words[help.name]].join(" "),
        translation: translations.get(help.name) ?? "",
      }));
  });
  return (await Promise.all(byGame)).flat();
}

async function fetchHelp(file: string): Promise<FunctionHelp[]> {
  const response = await fetch(file);
  return ((await response.json()) as { functions: FunctionHelp[] }).functions;
}

/** Undefined while it loads, and "failed" if it cannot. */
export function useHelp(games: readonly GameModel[], language: Language): FinderEntry[] | "failed" | undefined {
  const [help, setHelp] = useState<FinderEntry[] | "failed">();
  useEffect(() => {
    let isWanted = true;
    Promise.all([fetchHelp("functions.json"), fetchHelp("functions.ko.json")])
      .then(([en, ko]) => (language === "ko" ? entriesOf(ko, en, games) : entriesOf(en, ko, games)))
      .catch(() => "failed" as const)
      .then((loaded) => isWanted && setHelp(loaded));
    return () => {
      isWanted = false;
    };
  }, [games, language]);
  return help;
}

export function signatureOf({ name, parameters }: FunctionHelp): string {
  return `${name}(${parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name)).join(", ")})`;
}
