import { type ReactElement, useContext } from "react";
import type { Answer } from "../contract";
import { useLanguage } from "../language";
import { CopyButton } from "../share/copy-button";
import { copiedOf, figureColumns, SourceContext } from "../share/post";

interface DataTableProps {
  label: string;
  /** The first row and the first column are headers. */
  rows: string[][];
  marks?: Answer["marks"];
  /** A control that stands in place of a cell's text. The header is row 0. */
  controlAt?(row: number, column: number): ReactElement | undefined;
  /** For screen readers only. */
  isHidden?: boolean;
}

export function DataTable({ label, rows, marks, controlAt, isHidden }: DataTableProps): ReactElement {
  const { say } = useLanguage();
  const source = useContext(SourceContext);
  const isFigure = figureColumns(rows);
  const [header, ...body] = rows.map((cells, row) => (
    <tr key={row} data-mark={marks?.[row]}>
      {cells.map((text, column) => {
        const scope = row === 0 ? (text ? "col" : undefined) : column === 0 ? "row" : undefined;
        const Cell = scope ? "th" : "td";
        return (
          <Cell key={column} scope={scope} className={isFigure[column] ? "tc-figure" : undefined}>
            {controlAt?.(row, column) ?? text}
          </Cell>
        );
      })}
    </tr>
  ));
  const frame = isHidden ? { className: "tc-unseen" } : { className: "tc-table", tabIndex: 0 };
  return (
    <>
      <div {...frame} role="group" aria-label={label}>
        <table aria-label={label}>
          <thead>{header}</thead>
          <tbody>{body}</tbody>
        </table>
      </div>
      {!isHidden && (
        <CopyButton
          label={say("Copy table", "표 복사")}
          content={source && (() => copiedOf({ title: label, rows, ...source() }))}
        />
      )}
    </>
  );
}
