import { figureColumns, headingOf, type Post } from "./post";

/** A player's text stays text. */
const escaped = (text: string): string => new Option(text).innerHTML;

/** Forums drop style sheets, and keep inline styles. */
export function htmlOf(post: Post): string {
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
