import type { Worksheet } from "@cj-tech-master/excelts";
import type { FWorkbook } from "@univerjs/sheets/facade";
import type { NamedArea, SheetChart } from "../../taskpane/contract";
import { CHART_TITLE_SIZE, seriesColor } from "../../taskpane/workbook/cell-styles";
import { barFigureFormat } from "../../taskpane/workbook/sheet-charts";
import { Cells } from "../grid/cells";
import { referenceTo } from "./references";

const AXIS = { minorTickMark: "none" } as const;
const LINE = { marker: { symbol: "none" }, smooth: false, lineWidth: 2 } as const;
const VALUES_ONLY = { showVal: true, showSerName: false, showCatName: false, showLegendKey: false };

/** The chart without the blank places at its end, for a file in which no record can be added. */
export function withoutRoom(chart: SheetChart, book: FWorkbook): SheetChart {
  const { x } = chart.series[0]!;
  const labels = new Cells(book.getSheetByName(x.sheetName)!).values(x).flat();
  const count = labels.map((label) => label !== "").lastIndexOf(true) + 1 || 1;
  const cut = (area: NamedArea): NamedArea => ({ ...area, [area.columns > 1 ? "columns" : "rows"]: count });
  return { ...chart, series: chart.series.map((one) => ({ ...one, x: cut(one.x), y: cut(one.y) })) };
}

/** Adds the chart that the add-in would have made in Excel. `storedSheet` gives a sheet's name in the file. */
export function writeChart(target: Worksheet, chart: SheetChart, storedSheet: (name: string) => string): void {
  const { kind, title, xTitle, format } = chart;
  const { row, column, rows, columns } = chart.place;
  const reference = (area: NamedArea): string => referenceTo(storedSheet(area.sheetName), area);
  // Only a scatter chart spaces numbers by their value.
  const isScatter = kind === "line" && chart.x === "numbers";
  const dataLabels = kind === "bar" ? { ...VALUES_ONLY, numFmt: barFigureFormat(chart) } : undefined;
  const series = chart.series.map((one, index) => {
    const [colour, lineDash] = [seriesColor(one, index), one.isTarget ? ("dash" as const) : undefined];
    return {
      name: one.header ? { formula: reference(one.header) } : one.name,
      values: reference(one.y),
      [isScatter ? "xValues" : "categories"]: reference(one.x),
      ...(kind === "line"
        ? { ...LINE, line: colour, lineDash }
        : { fill: colour, invertIfNegative: false, dataLabels }),
    };
  });
  target.addChart(
    {
      ...(kind === "line"
        ? { type: isScatter ? "scatter" : "line" }
        : { type: "bar", barDir: kind === "bar" ? "bar" : "col", gapWidth: 60 }),
      title: { paragraphs: [{ runs: [{ text: title, properties: { size: 100 * CHART_TITLE_SIZE, bold: true } }] }] },
      series,
      varyColors: false,
      showLegend: series.length > 1,
      legendPosition: "b",
      categoryAxis: {
        ...AXIS,
        title: xTitle,
        // Outside the plot, where negative values cannot cover the labels.
        tickLblPos: "low",
        // Bars run from the top down, as their table's rows do.
        orientation: kind === "bar" ? "maxMin" : undefined,
      },
      valueAxis: {
        ...AXIS,
        ...(kind === "bar"
          ? { hidden: true, majorGridlines: false }
          : { majorGridlines: true, majorGridlinesStyle: { border: "#E0E0E0" } }),
        numFmt: format,
        min: chart.startsAtZero ? 0 : undefined,
      },
    },
    { tl: { row, col: column }, br: { row: row + rows, col: column + columns } },
  );
}
