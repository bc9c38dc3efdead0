import { parseNumber } from "../../../../src/cells";
import { Labels } from "../../../../src/cells/labels";
import { CHARACTERS } from "../../../../src/elsword/fields";

export const LABELS = new Labels(CHARACTERS);

/** It takes in any letters that touch it, as in 150k or a misread 15O,000. Any mark or a space may part its thousands. */
const FIGURE = String.raw`[+−-]?\d(?:[\p{L}\d]|[.,'’]\d)*(?:[ \u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d+)?(?: [kK천만](?!\p{L}))? ?%?`;
const FIGURES = new RegExp(String.raw`(${FIGURE})(?: *[~–] *(${FIGURE}))?`, "gu");
const CELL_END = /[\r\n\t;|]/;

/** A label, and the figures up to the next one. */
export interface Line {
  label: string;
  figures: string[];
  /** Its figures are the ends of a range. */
  isRange: boolean;
}

/** The label that a piece of text ends with: its last line, or the last cell of that. */
function labelIn(text: string): string {
  const cells = text.split(CELL_END).map((cell) => cell.replace(/^[\s"',:=•*·)-]+|[\s"',:=(+.-]+$/g, ""));
  return cells.filter((cell) => /\p{L}/u.test(cell)).at(-1) ?? "";
}

/** Cells copied with their labels above their figures, turned to put each label before its figures. */
function withLabelsFirst(text: string): string {
  const [labels = [], ...rows] = text.split(/\r?\n/).flatMap((row) => (row.trim() ? [row.split(/[\t;|]/)] : []));
  const isHeader = labels.filter((label) => LABELS.meaningOf(label)).length > 1;
  if (!isHeader || labels.some((label) => parseNumber(label) !== undefined)) return text;
  const lines = labels.flatMap((label, column) => {
    const meaning = LABELS.meaningOf(label);
    const isName = typeof meaning === "object" && meaning.key === "name";
    return isName || label.trim() === "" ? [] : [label, ...rows.map((row) => row[column] ?? "")].join("\t");
  });
  return lines.join("\n");
}

/** The words after a figure, if they belong to it and not to the next one: "thousand", or the O of "150 O00". */
function tailOf(following: string, isLast: boolean): string {
  const [cell = "", nextCell] = following.split(CELL_END);
  const words = labelIn(cell.replace(/[([].*/, ""));
  const labelsNothing = isLast || nextCell !== undefined || words.length === 1;
  return words !== "" && labelsNothing && !LABELS.meaningOf(words) ? ` ${words}` : "";
}

/** Cuts the text at its figures, but not at one inside a label such as "Damage above 50% HP". */
export function linesIn(pasted: string): Line[] {
  // A dot after a space starts a figure, as in ".5%". Safari before 16.4 has no lookbehind for FIGURE to say so.
  const text = withLabelsFirst(pasted.normalize("NFKC")).replace(/(^|\s)\.(?=\d)/g, (_, space) => `${space}0.`);
  const matches = [...text.matchAll(FIGURES)];
  const lines: Line[] = [];
  let start = 0;
  matches.forEach((match, index) => {
    const [end, next] = [match.index + match[0].length, matches[index + 1]?.index];
    const [following, longer] = [text.slice(end, next), labelIn(text.slice(start, next))];
    const goesOn = /^[^\r\n\t;|]*\p{L}/u.test(following);
    if (goesOn && longer.includes(match[0].trim()) && LABELS.meaningOf(longer)) return;
    const [label, figures] = [labelIn(text.slice(start, match.index)), match.slice(1).filter(Boolean)];
    figures.push(figures.pop()!.trimEnd() + tailOf(following, next === undefined));
    // A label that ends a line of figures belongs to the figure before it, and never to the next line's.
    const isStranded = start > 0 && /^[^\r\n]*[\r\n]\P{L}*$/u.test(text.slice(start, match.index));
    if (label === "" && lines.length > 0) lines.at(-1)!.figures.push(...figures);
    else lines.push({ label: isStranded ? "" : label, figures, isRange: figures.length > 1 });
    start = end;
  });
  return lines;
}
