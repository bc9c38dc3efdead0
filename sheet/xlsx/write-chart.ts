import type { Worksheet } from "@cj-tech-master/excelts";
import type { Area, SheetChart } from "../../taskpane/contract/workbook";
import type { Cells } from "../grid/cells";
import { referenceTo } from "./references";

const AXIS = { minorTickMark: "none" } as const;

/** Adds the chart that the add-in would have made in Excel. */
export function writeChart(target: Worksheet, cells: Cells, { kind, title, data, place }: SheetChart): void {
  if (data.rows < 2 || data.columns < 2) return;
  const points = (offset: number): Area => ({
    row: data.row + 1,
    column: data.column + offset,
    rows: data.rows - 1,
    columns: 1,
  });
  const reference = (area: Area): string => referenceTo(target.name, area);
  const hasLabels = cells.values(points(0)).some(([x]) => typeof x === "string" && x !== "");
  // Only a scatter chart spaces numbers by their value.
  const isScatter = kind === "line" && !hasLabels;
  const series = Array.from({ length: data.columns - 1 }, (_, index) => ({
    name: { formula: reference({ ...points(index + 1), row: data.row, rows: 1 }) },
    values: reference(points(index + 1)),
    [isScatter ? "xValues" : "categories"]: reference(points(0)),
    ...(kind === "line" && { marker: { symbol: "none" as const }, smooth: false }),
  }));
  const xTitle = cells.value(data.row, data.column);
  target.addChart(
    {
      ...(kind === "column" ? { type: "bar", barDir: "col" } : { type: isScatter ? "scatter" : "line" }),
      title,
      series,
      varyColors: false,
      showLegend: series.length > 1,
      legendPosition: "b",
      // Below the plot, where negative values cannot cover the labels.
      categoryAxis: { ...AXIS, title: typeof xTitle === "string" && xTitle ? xTitle : undefined, tickLblPos: "low" },
      valueAxis: {
        ...AXIS,
        majorGridlines: true,
        majorGridlinesStyle: { border: "#E0E0E0" },
        numFmt: target.getCell(data.row + 2, data.column + 2).numFmt as string,
      },
    },
    {
      tl: { row: place.row, col: place.column },
      br: { row: place.row + place.rows, col: place.column + place.columns },
    },
  );
}
