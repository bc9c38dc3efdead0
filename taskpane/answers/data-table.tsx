import type { ReactElement } from "react";
import { CopyTable } from "../share/copy-table";
import { figureColumns } from "../share/post";

interface DataTableProps {
  label: string;
  /** The first row and the first column are headers. */
  rows: string[][];
  /** For screen readers only. */
  isHidden?: boolean;
}

export function DataTable({ label, rows: all, isHidden }: DataTableProps): ReactElement {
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
              <tr key={index}>
                <th scope="row" className={alignments[0]}>
                  {name}
                </th>
                {cells.map((cell, column) => (
                  <td key={column} className={alignments[column + 1]}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!isHidden && <CopyTable title={label} rows={all} />}
    </>
  );
}
