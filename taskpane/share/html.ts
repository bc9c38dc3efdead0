import { figureColumns, headingOf, type Post } from "./post";

/** Built as elements, so that a player's text stays text. Forums drop style sheets, and keep inline styles. */
export function htmlOf(post: Post): string {
  const { conclusion, rows, lines, link } = post;
  function element(tag: string, children: (Node | string)[], attributes: Record<string, string> = {}): HTMLElement {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }
  const isFigure = figureColumns(rows);
  const cellOf = (text: string, row: number, column: number): HTMLElement => {
    const look = `border:1px solid #bbb;padding:2px 8px;text-align:${isFigure[column] ? "right" : "left"}`;
    // Pasted into a spreadsheet, a name such as =1+1 or 3-4 would otherwise be calculated.
    const isText = row === 0 || !isFigure[column];
    return element(row === 0 ? "th" : "td", [text], { style: isText ? `${look};mso-number-format:"\\@"` : look });
  };
  const body = rows.map((cells, row) =>
    element(
      "tr",
      cells.map((text, column) => cellOf(text, row, column)),
    ),
  );
  return element("div", [
    element("p", [element("b", [headingOf(post)])]),
    conclusion ? element("p", [conclusion]) : "",
    element("table", body, { style: "border-collapse:collapse" }),
    element(
      "p",
      lines.flatMap((line) => [line, element("br", [])]),
    ),
    link ? element("p", [element("a", ["Theorycraft"], { href: link })]) : "",
  ]).innerHTML;
}
