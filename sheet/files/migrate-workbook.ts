import type { IStyleData, IWorkbookData } from "@univerjs/core";
import type { SheetArea } from "../../taskpane/contract";

export type Snapshot = Partial<IWorkbookData> & Pick<IWorkbookData, "sheetOrder" | "sheets">;

/** A chart of version 1. Its `data` has a row of headers, x in the first column, and a series in each further one. */
interface TableChart {
  data: string;
  headers: string[];
}

/** Version 2 gives each series of a chart its own cells, which may lie on any sheet. Throws if the marks are damaged. */
export function fromVersion1(workbook: Snapshot): Snapshot {
  const marks = workbook.custom?.marks as { areas: Record<string, SheetArea>; charts: TableChart[] } | undefined;
  if (!marks) return workbook;
  const areas = { ...marks.areas };
  const charts = marks.charts.flatMap(({ data: id, headers, ...chart }) => {
    const data = areas[id]!;
    delete areas[id];
    if (data.rows < 2) return [];
    function mark(column: number, row: number, rows: number): string {
      const key = `${id}.${column}.${row}`;
      areas[key] = { ...data, row: data.row + row, rows, column: data.column + column, columns: 1 };
      return key;
    }
    const series = Array.from({ length: data.columns - 1 }, (_, index) => ({
      name: headers[index + 1] ?? "",
      header: mark(index + 1, 0, 1),
      x: mark(0, 1, data.rows - 1),
      y: mark(index + 1, 1, data.rows - 1),
    }));
    return { ...chart, xTitle: headers[0], format: formatOfFigures(workbook, data), series };
  });
  return { ...workbook, custom: { ...workbook.custom, marks: { ...marks, areas, charts } } };
}

function formatOfFigures({ sheets, styles }: Snapshot, { sheetId, row, column }: SheetArea): string | undefined {
  const styleOrId = sheets[sheetId]?.cellData?.[row + 1]?.[column + 1]?.s;
  const style = (typeof styleOrId === "string" ? styles?.[styleOrId] : styleOrId) as IStyleData | undefined;
  return style?.n?.pattern;
}
