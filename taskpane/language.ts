import { createContext, useContext } from "react";
import { type Language, type Say, sayIn } from "../src/cells";

export const LanguageContext = createContext<Language>("en");

export function useLanguage(): { language: Language; say: Say } {
  const language = useContext(LanguageContext);
  return { language, say: sayIn(language) };
}
