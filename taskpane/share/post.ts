import { createContext } from "react";
import { widthInLetters } from "../../src/cells";

/** What a table or a chart rests on. */
export interface Source {
  /** The record that it is about, if only one. */
  subject?: string;
  conclusion?: string;
  /** The inputs, a line for each record. */
  lines: string[];
  /** Absent where there is none, or the inputs are too large for one. */
  link?: string;
}

/** Gives the source of the answers inside it. Undefined while they are not those of the present inputs. */
export const SourceContext = createContext<(() => Source) | undefined>(undefined);

/** A table as it is posted: under its title and conclusion, and over what it rests on. */
interface Post extends Source {
  title: string;
  /** The first row is the header. */
  rows: string[][];
}

/** What goes on the clipboard, by type. */
export type Copied = { "text/plain": string; "text/html"?: string };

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

/** A player's text stays text. */
const escaped = (text: string): string => new Option(text).innerHTML;

/** Forums drop style sheets, and keep inline styles. */
function htmlOf(post: Post): string {
  const { conclusion = "", rows, lines, link } = post;
  const isFigure = figureColumns(rows);
  function cellOf(text: string, row: number, column: number): string {
    const look = `border:1px solid #bbb;padding:2px 8px;text-align:${isFigure[column] ? "right" : "left"}`;
    // Pasted into a spreadsheet, a name such as =1+1 or 3-4 would otherwise be calculated.
    const format = row === 0 || !isFigure[column] ? ';mso-number-format:"\\@"' : "";
    const tag = row === 0 ? "th" : "td";
    return `<${tag} style='${look}${format}'>${escaped(text)}</${tag}>`;
  }
  const body = rows.map((cells, row) => `<tr>${cells.map((text, column) => cellOf(text, row, column)).join("")}</tr>`);
  return [
    `<p><b>${escaped(headingOf(post))}</b><br>${escaped(conclusion)}</p>`,
    `<table style="border-collapse:collapse">${body.join("")}</table>`,
    `<p>${lines.map(escaped).join("<br>")}</p>`,
    link ? `<p><a href="${link}">Theorycraft</a></p>` : "",
  ].join("");
}

/** HTML for a forum, and lined-up text for a chat. */
export function copiedOf(post: Post): Copied {
  return { "text/plain": plainTextOf(post), "text/html": htmlOf(post) };
}
