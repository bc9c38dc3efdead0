import { widthInLetters } from "../../src/cells";
import type { Source } from "./context";

/** A table as it is posted: under its title and conclusion, and over what it rests on. */
export interface Post extends Source {
  title: string;
  /** The first row is the header. */
  rows: string[][];
}

export interface Verdict {
  headline: string;
  /** The inputs that decide it. */
  deciders: string[];
}

/** One line for a chat. */
export function verdictLine({ headline, deciders }: Verdict, link = ""): string {
  return [headline, deciders.length > 0 ? `(${deciders.join("; ")})` : "", link].join(" ").replace(/\s+/g, " ").trim();
}

/** The title, with whose table or chart it is. */
export function headingOf({ title, subject }: Pick<Post, "title" | "subject">): string {
  return subject && !title.includes(subject) ? `${title}: ${subject}` : title;
}

/** A figure, a change from one count to another, or a gap. */
const FIGURE = /^[-+<>$]*[\d,.]+%?$|^\d+ → \d+$|^[–]?$/;

/** For each column, whether most of its cells are figures, which line up on the right. */
export function figureColumns([headers = [], ...rows]: string[][]): boolean[] {
  return headers.map((_, column) => rows.filter((row) => FIGURE.test(row[column] ?? "")).length * 2 > rows.length);
}

/** Lined up for a fixed-width font, in which a Korean letter takes two places. */
export function plainTextOf(post: Post): string {
  const { conclusion = [], rows, lines, link } = post;
  const isFigure = figureColumns(rows);
  const widths = isFigure.map((_, column) => Math.max(...rows.map((row) => widthInLetters(row[column] ?? ""))));
  const padded = (cell: string, column: number): string => {
    const gap = " ".repeat((widths[column] ?? 0) - widthInLetters(cell));
    return isFigure[column] ? gap + cell : cell + gap;
  };
  const [header = "", ...body] = rows.map((row) => row.map(padded).join("  ").trimEnd());
  const rule = widths.map((width) => "-".repeat(width)).join("  ");
  return [headingOf(post), conclusion, "", header, rule, body, "", lines, link ?? ""].flat().join("\n").trimEnd();
}
