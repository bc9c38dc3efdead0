import { distance } from "fastest-levenshtein";
import { badInput, CellError } from "./errors";
import { inEachLanguage, quote, type Wording } from "./wording";

/** One thing that can be named. */
export interface Term<T> {
  value: T;
  name: Wording;
  aliases?: readonly string[];
}

/** A name that could mean several things, and so is refused. */
export interface Ambiguity {
  names: readonly string[];
  meanings: readonly Wording[];
}

type Spelling<T> = { text: string; term: Term<T> };

/** Up to this many choices, a message lists them all rather than the nearest. */
const SHORT_LIST = 8;
const SUGGESTIONS = 3;
/** No name is this long, and edit distance costs the product of the lengths. */
const COMPARED_LENGTH = 80;

/** What is left of a name without its case, spacing, punctuation, accents, Unicode form and British spelling. */
export function nameKey(text: string): string {
  const folded = text.normalize("NFKD").toLowerCase();
  const bare = folded.replace(/[^\p{L}\p{N}]+/gu, "");
  if (!/our|ence|imis|tre/.test(bare)) return bare;
  return bare
    .replace(/(arm|val|col)our/g, "$1or")
    .replace(/(def|off)ence/g, "$1ense")
    .replace(/imis(e|ation)/g, "imiz$1")
    .replace(/(cent|met)re/g, "$1er");
}

export function isKorean(text: string): boolean {
  return /\p{Script=Hangul}/u.test(text);
}

/** The names of a set of things, in both languages. Where two terms share a name, the earlier has it. */
export class Vocabulary<T> {
  private readonly spellings = new Map<string, Spelling<T>>();
  private readonly ambiguities: Map<string, Ambiguity>;

  constructor(
    readonly terms: readonly Term<T>[],
    ambiguities: readonly Ambiguity[] = [],
  ) {
    for (const term of terms) {
      for (const text of [term.name.en, term.name.ko, ...(term.aliases ?? [])]) {
        const key = nameKey(text);
        if (key !== "" && !this.spellings.has(key)) this.spellings.set(key, { text, term });
      }
    }
    this.ambiguities = new Map(ambiguities.flatMap((entry) => entry.names.map((name) => [nameKey(name), entry])));
  }

  find(text: string): Term<T> | undefined {
    return this.spellings.get(nameKey(text))?.term;
  }

  isAmbiguous(text: string): boolean {
    return this.ambiguities.has(nameKey(text));
  }

  /** The value that `text` names, or a refusal that offers what may have been meant. */
  read(text: string, subject: Wording): T | CellError {
    const term = this.find(text);
    if (term) return term.value;
    return this.refuse(text, {
      en: `${subject.en} is ${quote(text)}, which is not a known name.`,
      ko: `${subject.ko} 값 ${quote(text)}은(는) 알 수 없는 이름입니다.`,
    });
  }

  /** Why `text` is refused: it is ambiguous, or else `unknown`, to which the likely meanings are added. */
  refuse(text: string, unknown: Wording): CellError {
    const ambiguity = this.ambiguities.get(nameKey(text));
    if (ambiguity) {
      const { en, ko } = listed(ambiguity.meanings);
      return badInput({
        en: `${quote(text)} could mean several things. Write one of: ${en}.`,
        ko: `${quote(text)}은(는) 뜻이 여러 가지입니다. 다음 중 하나로 쓰세요: ${ko}.`,
      });
    }
    return new CellError("#VALUE!", unknown, () => this.offer(text));
  }

  /** The closest spellings first, one for each term. `slips` counts the edits that it takes. */
  nearest(text: string): (Spelling<T> & { slips: number })[] {
    const typed = nameKey(text).slice(0, COMPARED_LENGTH);
    const ranked = Array.from(this.spellings, ([key, spelling]) => {
      const slips = distance(typed, key);
      // "Giga" is many edits from "Giga Coaster", but is what was meant.
      const isPart = Math.min(typed.length, key.length) >= 4 && (key.includes(typed) || typed.includes(key));
      const remoteness = slips / Math.max(typed.length, key.length) / (isPart ? 3 : 1);
      return { ...spelling, slips, remoteness };
    }).sort((a, b) => a.remoteness - b.remoteness);
    const seen = new Set<Term<T>>();
    return ranked.filter(({ term }) => !seen.has(term) && seen.add(term)).slice(0, SUGGESTIONS);
  }

  private offer(text: string): Wording {
    if (this.terms.length <= SHORT_LIST) {
      const all = listed(this.terms.map((term) => term.name));
      return { en: `Use one of: ${all[isKorean(text) ? "ko" : "en"]}.`, ko: `다음 중 하나를 쓰세요: ${all.ko}.` };
    }
    const names = this.nearest(text).map((spelling) => spelling.text);
    return { en: `The nearest are: ${names.join(", ")}.`, ko: `가장 비슷한 이름: ${names.join(", ")}.` };
  }
}

function listed(names: readonly Wording[]): Wording {
  return inEachLanguage((language) => names.map((name) => name[language]).join(", "));
}
