import type { NamedArea, SheetChart } from "../contract/workbook";
import { CHART_TITLE_SIZE, seriesColor } from "../workbook/cell-styles";
import { rangeOf } from "./ranges";

function typeOf({ kind, x }: SheetChart): Excel.ChartType {
  const { xyscatterLinesNoMarkers, line, columnClustered, barClustered } = Excel.ChartType;
  // Only a scatter chart spaces numbers by their value.
  if (kind === "line") return x === "numbers" ? xyscatterLinesNoMarkers : line;
  return kind === "bar" ? barClustered : columnClustered;
}

/** Queues a native chart. */
export async function addChart(sheet: Excel.Worksheet, plan: SheetChart): Promise<void> {
  const { kind, title, xTitle, startsAtZero, series, place } = plan;
  const cells = (area: NamedArea): Excel.Range =>
    rangeOf(sheet.context.workbook.worksheets.getItem(area.sheetName), area);
  const corners = rangeOf(sheet, place);
  const chart = sheet.charts.add(typeOf(plan), corners.getCell(0, 0), Excel.ChartSeriesBy.columns);
  // Excel guesses the series from what their cells hold, and formulas may stay #BUSY! for any length of time.
  const guessed = chart.series.load("items/name");
  await sheet.context.sync();
  // From the end, because a series is addressed by its position.
  for (const one of [...guessed.items].reverse()) one.delete();

  series.forEach((one, index) => {
    const added = chart.series.add(one.name || undefined);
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
  if (startsAtZero) valueAxis.minimum = 0;
  if (xTitle) categoryAxis.title.text = xTitle;
  // Outside the plot, where negative values cannot cover the labels.
  categoryAxis.tickLabelPosition = "Low";
  // Bars run from the top down, as their table's rows do, and each has its figure at its end.
  if (kind === "bar") {
    categoryAxis.reversePlotOrder = true;
    valueAxis.visible = false;
    chart.dataLabels.showValue = true;
  }
  chart.setPosition(corners.getCell(0, 0), corners.getLastCell());
}
