import type { NamedArea, SheetChart } from "../contract";
import { CHART_TITLE_SIZE, seriesColor } from "../workbook/cell-styles";
import { barFigureFormat } from "../workbook/sheet-charts";
import { asText, rangeOf, synced } from "./ranges";

/** The headers of series that stand side by side with their x on the left, with the row under them. */
function sampleArea({ series }: SheetChart, hasX: boolean): NamedArea | undefined {
  const first = series[0]?.header;
  if (!first || first.column === 0) return undefined;
  const areSideBySide = series.every(
    ({ header }, index) =>
      header?.sheetName === first.sheetName && header.row === first.row && header.column === first.column + index,
  );
  const size = { column: first.column - Number(hasX), rows: 2, columns: series.length + Number(hasX) };
  return areSideBySide ? { ...first, ...size } : undefined;
}

/** Keeps the series that Excel found if they are the ones that `names` asks for, and otherwise replaces them. */
async function seriesNamed(chart: Excel.Chart, names: string[]): Promise<Excel.ChartSeries[]> {
  const { items } = await synced(chart.series.load("items/name"));
  if (items.length === names.length && items.every(({ name }, index) => name === names[index])) return items;
  // From the end, because a series is addressed by its position.
  for (const series of [...items].reverse()) series.delete();
  return names.map((name) => chart.series.add(name || undefined));
}

/**
 * Queues a native chart of cells that are still empty. A series' name follows its header only if Excel finds the series
 * by itself, from what the cells hold, and formulas may stay #BUSY! for long. So it is shown a sample for a moment.
 */
export async function addChart(sheet: Excel.Worksheet, plan: SheetChart): Promise<void> {
  const { kind, title, xTitle, series, place } = plan;
  const cells = (area: NamedArea): Excel.Range =>
    rangeOf(sheet.context.workbook.worksheets.getItem(area.sheetName), area);
  const [corners, names] = [rangeOf(sheet, place), series.map(({ name }) => name)];
  // Only a scatter chart spaces numbers by their value, and reads a first column of them as x.
  const hasX = kind === "line";
  const type = hasX ? Excel.ChartType.xyscatterLinesNoMarkers : Excel.ChartType.barClustered;
  const sample = sampleArea(plan, hasX);
  const headers = hasX ? ["x", ...names] : names;
  if (sample) cells(sample).values = [headers.map(asText), headers.map(() => 1)];
  const chart = sheet.charts.add(type, sample ? cells(sample) : corners.getCell(0, 0), Excel.ChartSeriesBy.columns);
  const drawn = await seriesNamed(chart, names);
  if (sample) cells(sample).clear("Contents");

  series.forEach((one, index) => {
    const added = drawn[index]!;
    added.setValues(cells(one.y));
    added.setXAxisValues(cells(one.x));
    if (kind === "line") added.format.line.color = seriesColor(one, index);
    else added.format.fill.setSolidColor(seriesColor(one, index));
    if (one.isTarget) added.format.line.lineStyle = "Dash";
  });
  chart.title.text = title;
  chart.title.format.font.size = CHART_TITLE_SIZE;
  chart.legend.position = "Bottom";
  chart.legend.visible = series.length > 1;
  const { categoryAxis, valueAxis } = chart.axes;
  if (xTitle) categoryAxis.title.text = xTitle;
  // Outside the plot, where negative values cannot cover the labels.
  categoryAxis.tickLabelPosition = "Low";
  // Bars run from the top down, as their table's rows do, and each has its figure at its end.
  if (kind !== "line") {
    categoryAxis.reversePlotOrder = true;
    valueAxis.minimum = 0;
    valueAxis.visible = false;
    chart.dataLabels.showValue = true;
    chart.dataLabels.numberFormat = barFigureFormat(plan);
  }
  chart.setPosition(corners.getCell(0, 0), corners.getLastCell());
}
