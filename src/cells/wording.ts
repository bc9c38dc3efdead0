export type Language = "en" | "ko";

/** One thing, said in each language. */
export type Wording = Readonly<Record<Language, string>>;

/** The language for a locale tag such as "ko-KR". Anything but Korean gets English. */
export function languageOf(locale: string | null | undefined): Language {
  return /^ko(?![a-z])/i.test(locale ?? "") ? "ko" : "en";
}

/** Picks one of two wordings. Each text is written beside its translation, so that neither can go missing. */
export type Say = (en: string, ko: string) => string;

export function sayIn(language: Language): Say {
  return (en, ko) => (language === "ko" ? ko : en);
}

export function inEachLanguage(say: (language: Language) => string): Wording {
  return { en: say("en"), ko: say("ko") };
}

/** Text cut to `length` characters, the last of them an ellipsis. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A limit or a figure for a message: thousands separated, floating-point dust removed. */
export function showNumber(value: number): string {
  const text = String(Number(value.toPrecision(15)));
  return text.replace(/^-?\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function showPercent(fraction: number): string {
  return `${Number((fraction * 100).toPrecision(12))}%`;
}

/** A user's value for a message, short enough to leave room for the fix. */
export function quote(value: string | number | boolean): string {
  if (typeof value === "string") return `"${clip(value.trim(), 60)}"`;
  return typeof value === "number" ? String(Number(value.toPrecision(15))) : String(value).toUpperCase();
}

/** About how many Latin letters wide a text is. A Korean letter takes two. */
export function widthInLetters(text: string): number {
  return text.replace(/[\u1100-\u11ff\u2e80-\uffff]/g, "..").length;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
