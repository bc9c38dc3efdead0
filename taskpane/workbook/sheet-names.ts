/** The sheet whose columns hold the items of drop-down lists, in Excel and in a downloaded .xlsx. */
export const LISTS_SHEET = "Theorycraft lists";

/** `name`, or the first like it with a number that no sheet has. Sheet names ignore case. */
export function unusedSheetName(name: string, names: readonly string[]): string {
  const taken = new Set(names.map((other) => other.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number++) candidate = `${name} ${number}`;
  return candidate;
}
