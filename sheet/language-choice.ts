import { type Language, languageOf } from "../src/cells";
import { readLocal, writeLocal } from "./files/browser-storage";

const KEY = "theorycraft-excel.language";

/** The address's `?lang=`, or else the last choice made in this browser, or else the browser's own language. */
export function chosenLanguage(): Language {
  return languageOf(new URLSearchParams(location.search).get("lang") || readLocal(KEY) || navigator.language);
}

export function rememberLanguage(language: Language): void {
  writeLocal(KEY, language);
  // The address comes first at a reload, so it must agree.
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
}
