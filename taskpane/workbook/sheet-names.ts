import { isKorean, type Wording } from "../../src/cells";

/** The sheet whose columns hold the items of drop-down lists, in Excel and in a downloaded .xlsx. */
export const LISTS_SHEET: Wording = { en: "Theorycraft lists", ko: "Theorycraft 목록" };

/** Its name in the language of these texts. */
export function listsSheetFor(texts: readonly string[]): string {
  return LISTS_SHEET[texts.some(isKorean) ? "ko" : "en"];
}

/** Excel's limit. */
const LONGEST_NAME = 31;

/** `name`, or the first like it with a number that no sheet has. Sheet names ignore case. */
export function unusedSheetName(name: string, names: readonly string[]): string {
  return unusedSheetNames(name, [undefined], names)[0]!;
}

/** The same for sheets that belong together: "Park 2" without a tab, and "Park 2 - Rides" for the tab "Rides". */
export function unusedSheetNames(name: string, tabs: (string | undefined)[], names: readonly string[]): string[] {
  const taken = new Set(names.map((other) => other.toLowerCase()));
  for (let number = 1; ; number++) {
    const candidates = tabs.map((tab) => {
      const ending = (number > 1 ? ` ${number}` : "") + (tab ? ` - ${tab}` : "");
      return name.slice(0, LONGEST_NAME - ending.length).trimEnd() + ending;
    });
    if (!candidates.some((candidate) => taken.has(candidate.toLowerCase()))) return candidates;
  }
}
