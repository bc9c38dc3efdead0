import type { SheetChart } from "../workbook/workbook";
import { rangeOf } from "./ranges";

const PAUSE_MILLISECONDS = 250;
const MOST_PAUSES = 20;

/** What a chart's cells hold so far. Custom functions answer some time after their formulas are written. */
interface Contents {
  /** The x column's header, then each series'. One that is blank or not yet calculated is "". */
  headers: string[];
  x: "numbers" | "labels" | "pending";
}

const isFilled = (type: Excel.RangeValueType | undefined): boolean => type !== "Empty" && type !== "Error";

async function readContents(sheet: Excel.Worksheet, { data }: SheetChart): Promise<Contents> {
  const header = rangeOf(sheet, { ...data, rows: 1 });
  const xColumn = rangeOf(sheet, { ...data, columns: 1 });
  header.load("text,valueTypes");
  xColumn.load("valueTypes");
  await sheet.context.sync();
  const headerTypes = header.valueTypes[0]!;
  const xTypes = xColumn.valueTypes.flat().slice(1).filter(isFilled);
  return {
    headers: header.text[0]!.map((text, column) => (isFilled(headerTypes[column]) ? text : "")),
    x: xTypes.length === 0 ? "pending" : xTypes.includes(Excel.RangeValueType.string) ? "labels" : "numbers",
  };
}

/** Waits a few seconds at most: a formula that gives an error never fills its cells. */
async function calculatedContents(sheet: Excel.Worksheet, chart: SheetChart, pauses = 0): Promise<Contents> {
  const contents = await readContents(sheet, chart);
  const calculated = contents.x !== "pending" && !contents.headers.slice(1).includes("");
  if (calculated || pauses === MOST_PAUSES) return contents;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  return calculatedContents(sheet, chart, pauses + 1);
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

/** Queues a native chart, once its cells are calculated. */
export async function addChart(sheet: Excel.Worksheet, plan: SheetChart): Promise<void> {
  const { kind, title, data, place } = plan;
  const { headers, x } = await calculatedContents(sheet, plan);
  const [xTitle, ...names] = headers;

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

  chart.title.text = title;
  chart.legend.position = "Bottom";
  chart.legend.visible = names.length > 1;
  if (xTitle) chart.axes.categoryAxis.title.text = xTitle;
  // Below the plot, where negative values cannot cover the labels.
  chart.axes.categoryAxis.tickLabelPosition = "Low";
  const corners = rangeOf(sheet, place);
  chart.setPosition(corners.getCell(0, 0), corners.getLastCell());
}
