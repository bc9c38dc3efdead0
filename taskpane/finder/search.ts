import type { Language } from "../../src/cells";
import type { GameModel } from "../contract";

/** A function as functions.json describes it to Excel. */
interface FunctionHelp {
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean }[];
}

export interface FinderEntry extends Record<Language, FunctionHelp> {
  name: string;
  game: GameModel;
  /** What else a player may call it or its game, in both languages. */
  searchWords: string;
}

/** Every function of the games, from the built help and each game's search.json. */
export async function loadEntries(games: readonly GameModel[]): Promise<FinderEntry[]> {
  const helpIn = async (file: string): Promise<FunctionHelp[]> => (await (await fetch(file)).json()).functions;
  const [english, korean] = await Promise.all([helpIn("functions.json"), helpIn("functions.ko.json")]);
  const byGame = games.map(async (game) => {
    const { default: words } = await import(/* webpackMode: "lazy-once" */ `../../src/${game.id}/search.json`);
    const own = english.filter(({ name }) => name.startsWith(`${game.prefix}.`));
    return own.map((en) => {
      const searchWords = [game.title.en, game.title.ko, words[game.prefix], words[en.name]].join(" ");
      return { name: en.name, game, en, ko: korean.find(({ name }) => name === en.name)!, searchWords };
    });
  });
  return (await Promise.all(byGame)).flat();
}

/** They say nothing of a function, though a question is full of them. */
const FILLERS = new Set(
  "a an and are can do does for how i in is it many much my of or should the to what which will 몇 명".split(" "),
);

/** A Korean word of this length may be followed by a particle, or run on into the next word. */
const KOREAN_STEM = /^[가-힣]{2,}$/;

function wordsIn(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** From a word's start only, so that "kill" does not find "skill". A plural finds its singular. */
function isAmong(typed: string, words: readonly string[]): boolean {
  return words.some(
    (word) => word.startsWith(typed) || `${word}s` === typed || (KOREAN_STEM.test(word) && typed.startsWith(word)),
  );
}

/** 0 if the entry has no such word, and more the more prominently it has it. */
function strengthOf(typed: string, { name, searchWords, en, ko }: FinderEntry): number {
  // A name is words run together, such as KILLPROB.
  if (name.toLowerCase().includes(typed)) return 3;
  if (isAmong(typed, wordsIn(searchWords))) return 2;
  const help = [en.description, ko.description, ...en.parameters.map((parameter) => parameter.name)];
  return isAmong(typed, wordsIn(help.join(" "))) ? 1 : 0;
}

/** The entries that have the most of the query's words, likeliest first. */
export function matching(entries: readonly FinderEntry[], query: string): FinderEntry[] {
  // Of a pasted formula only the name counts, and a Korean syllable that is still being typed does not.
  const all = wordsIn(query.replace(/(\.\w+)\(.*/s, "$1").replace(/[ㄱ-ㅣ]$/, ""));
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = telling.length > 0 ? telling : all;
  const scored = entries.map((entry) => {
    const strengths = words.map((word) => strengthOf(word, entry)).filter(Boolean);
    return { entry, count: strengths.length, strength: strengths.reduce((sum, each) => sum + each, 0) };
  });
  const most = Math.max(Math.min(1, words.length), ...scored.map(({ count }) => count));
  return scored
    .filter(({ count }) => count === most)
    .sort((a, b) => b.strength - a.strength)
    .map(({ entry }) => entry);
}
