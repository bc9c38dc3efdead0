import { type FinderEntry, signatureOf } from "./help";

/** They say nothing of a function, though a question is full of them. */
const FILLERS = new Set(
  "a an and are do does for how i in is it many much my of or should the to what which".split(" "),
);

/** A Korean word of this length may be followed by a particle, or run on into the next word. */
const KOREAN_STEM = /^[가-힣]{2,}$/;

function wordsIn(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** From a word's start only, so that "kill" does not find "skill". A plural finds its singular. */
function isAmong(typed: string, words: readonly string[]): boolean {
  return words.some(
    (word) => word.startsWith(typed) || `${word}s` === typed || (KOREAN_STEM.test(word) && typed.startsWith(word)),
  );
}

/** 0 if the entry has no such word, and more the more prominently it has it. */
function strengthOf(typed: string, entry: FinderEntry): number {
  // A name is words run together, such as KILLPROB.
  if (entry.name.toLowerCase().includes(typed)) return 3;
  if (isAmong(typed, wordsIn(entry.searchWords))) return 2;
  return isAmong(typed, wordsIn(`${signatureOf(entry)} ${entry.description} ${entry.translation}`)) ? 1 : 0;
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
