import { type Failure, type Language, languageOf, type Say, sayIn } from "../../src/cells";
import type { Notice, ThemeName } from "../../taskpane/contract";
import { messageOf } from "../../taskpane/messages";
import { readLocal, writeLocal } from "../files/browser-storage";
import { Signal } from "../../taskpane/signal";

/** In localStorage. A closed pane is not remembered, or a share link would open unseen. */
const KEYS = { language: "theorycraft-excel.language", wide: "theorycraft-excel.wide-pane" };

/** A message under the top bar. */
export interface PageNotice extends Pick<Notice, "intent"> {
  title?: string;
  text: string;
}

export interface Asked {
  title: string;
  body: string;
  choices: Record<string, string>;
  answer(choice?: string): void;
}

interface State {
  language: Language;
  isPaneOpen: boolean;
  isPaneWide: boolean;
  notice?: PageNotice;
  asked?: Asked;
  gridFailure?: Failure;
}

/** What the page shows around the grid and the pane. */
export const page: Readonly<State> = {
  language: languageOf(
    new URLSearchParams(location.search).get("lang") || readLocal(KEYS.language) || navigator.language,
  ),
  isPaneOpen: true,
  isPaneWide: Boolean(readLocal(KEYS.wide)),
};

/** The state, the theme or the width has changed. */
export const pageChanged = new Signal();
export const chartAsked = new Signal();

export function update(changes: Partial<State>): void {
  Object.assign(page, changes);
  pageChanged.raise();
}

/** As in page.css: below this the pane lies over the sheet. */
const narrow = matchMedia("(max-width: 759px)");
const dark = matchMedia("(prefers-color-scheme: dark)");
for (const query of [narrow, dark]) query.addEventListener("change", () => pageChanged.raise());

export const isNarrow = (): boolean => narrow.matches;
export const theme = (): ThemeName => (dark.matches ? "dark" : "light");
export const say: Say = (en, ko) => sayIn(page.language)(en, ko);
export const reasonFor = (thrown: unknown): string => messageOf(thrown)[page.language];

export function switchLanguage(language: Language): void {
  if (language === page.language) return;
  writeLocal(KEYS.language, language);
  // The address comes first at a reload, so it must agree.
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  update({ language });
}

export function openPaneWide(isPaneWide: boolean): void {
  writeLocal(KEYS.wide, isPaneWide ? "yes" : undefined);
  update({ isPaneOpen: true, isPaneWide });
}

/** With no notice, it takes the last one away. */
export function tell(notice?: PageNotice): void {
  update({ notice });
}

/** Tells the user if what a button started fails. */
export function run(work: Promise<unknown>): void {
  work.catch((thrown) => tell({ intent: "error", text: reasonFor(thrown) }));
}

/** Resolves to the key of the chosen button, or to undefined if the user cancels. */
export function ask<Key extends string>(
  title: string,
  body: string,
  choices: Record<Key, string>,
): Promise<Key | undefined> {
  return new Promise((resolve) => {
    const answer = (choice?: string): void => {
      update({ asked: undefined });
      resolve(choice as Key | undefined);
    };
    update({ asked: { title, body, choices, answer } });
  });
}
