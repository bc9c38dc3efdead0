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

export function DataTable({ label, rows: all, marks, controlAt, isHidden }: DataTableProps): ReactElement {
  const { say } = useLanguage();
  const source = useContext(SourceContext);
  const [headers = [], ...rows] = all;
  const alignments = figureColumns(all).map((isFigure) => (isFigure ? "tc-figure" : undefined));
  return (
    <>
      <div
        className={isHidden ? "tc-unseen" : "tc-table"}
        tabIndex={isHidden ? undefined : 0}
        role="group"
        aria-label={label}
      >
        <table aria-label={label}>
          <thead>
            <tr>
              {headers.map((header, column) =>
                header === "" ? (
                  <td key={column} />
                ) : (
                  <th key={column} scope="col" className={alignments[column]}>
                    {header}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells], index) => (
              <tr key={index} data-mark={marks?.[index + 1]}>
                <th scope="row" className={alignments[0]}>
                  {controlAt?.(index + 1, 0) ?? name}
                </th>
                {cells.map((cell, column) => (
                  <td key={column} className={alignments[column + 1]}>
                    {controlAt?.(index + 1, column + 1) ?? cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!isHidden && (
        <CopyButton
          label={say("Copy table", "표 복사")}
          content={source && (() => copiedOf({ title: label, rows: all, ...source() }))}
        />
      )}
    </>
  );
}
