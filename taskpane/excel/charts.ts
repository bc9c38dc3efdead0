import type { SheetChart } from "../contract/workbook";
import { asText, rangeOf } from "./ranges";

/** What Excel cannot misread: text for names and labels, and numbers for the rest. */
function sampleOf({ data, headers, x }: SheetChart): (string | number)[][] {
  const names = headers.map((header) => asText(header || " "));
  const points = Array.from({ length: data.rows - 1 }, (_, row) =>
    headers.map((_, column) => (column === 0 && x === "labels" ? asText(`${row}`) : row)),
  );
  return [names, ...points];
}

/**
 * Only a series that Excel itself finds in the source range has a name that follows its header cell. So we keep
 * Excel's guess when it is right, and otherwise replace it.
 */
async function seriesNamed(chart: Excel.Chart, names: string[]): Promise<Excel.ChartSeries[]> {
  const collection = chart.series;
  collection.load("items/name");
  await chart.context.sync();
  const guessed = collection.items;
  if (guessed.length === names.length && guessed.every(({ name }, index) => name === names[index])) return guessed;
  // From the end, because a series is addressed by its position.
  for (const series of [...guessed].reverse()) series.delete();
  return names.map((name) => collection.add(name || undefined));
}

/**
 * Queues a native chart of cells that are still empty. Excel decides a chart's series once, from what its cells hold,
 * and formulas may stay #BUSY! for any length of time. So it is shown a sample, which is then cleared away.
 */
export async function addChart(sheet: Excel.Worksheet, plan: SheetChart): Promise<void> {
  const { kind, title, data, place, headers, x } = plan;
  const [xTitle, ...names] = headers;
  rangeOf(sheet, data).values = sampleOf(plan);

  // Only a scatter chart spaces numbers by their value, and only it reads a first column of numbers as x.
  const scatter = kind === "line" && x === "numbers";
  const { xyscatterLinesNoMarkers, line, columnClustered } = Excel.ChartType;
  const type = scatter ? xyscatterLinesNoMarkers : kind === "line" ? line : columnClustered;
  const source = scatter ? data : { ...data, column: data.column + 1, columns: names.length };
  const chart = sheet.charts.add(type, rangeOf(sheet, source), Excel.ChartSeriesBy.columns);

  const points = (offset: number): Excel.Range =>
    rangeOf(sheet, { row: data.row + 1, column: data.column + offset, rows: data.rows - 1, columns: 1 });
  (await seriesNamed(chart, names)).forEach((series, index) => {
    series.setValues(points(index + 1));
    series.setXAxisValues(points(0));
  });
  rangeOf(sheet, data).clear("Contents");

  chart.title.text = title;
  chart.legend.position = "Bottom";
  chart.legend.visible = names.length > 1;
  if (xTitle) chart.axes.categoryAxis.title.text = xTitle;
  // Below the plot, where negative values cannot cover the labels.
  chart.axes.categoryAxis.tickLabelPosition = "Low";
  const corners = rangeOf(sheet, place);
  chart.setPosition(corners.getCell(0, 0), corners.getLastCell());
}
