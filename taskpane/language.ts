import { createContext, useContext } from "react";
import type { Language } from "../src/cells";

/** Picks one of two wordings. Each text is written beside its translation, so that neither can go missing. */
export type Say = (en: string, ko: string) => string;

export function sayIn(language: Language): Say {
  return (en, ko) => (language === "ko" ? ko : en);
}

export const LanguageContext = createContext<Language>("en");

export function useLanguage(): { language: Language; say: Say } {
  const language = useContext(LanguageContext);
  return { language, say: sayIn(language) };
}
