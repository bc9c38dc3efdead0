import type { ChartConfiguration } from "chart.js";
import { clip, isKorean } from "../../src/cells";
import type { BarChart, ThemeName } from "../contract";
import { nameScale, valueScale } from "./axes";
import { figureText } from "./chart";
import { colorIn } from "./colors";

/** Characters on one line of a bar's name, on a chart as narrow as the pane. */
const NAME_WIDTH = 18;

export function barConfiguration(chart: BarChart, theme: ThemeName): ChartConfiguration<"bar"> {
  const figures = chart.categories.map((_, index) =>
    chart.series.map(({ bars, format }) => figureText(bars[index]?.value, format ?? chart.axis.format)),
  );
  // A lone series has its figures down the right side, where no bar can hide them.
  const yFigures = { ...nameScale(figures), position: "right" as const, display: chart.series.length === 1 };
  return {
    type: "bar",
    data: {
      labels: chart.categories.map((_, index) => `#${index}`),
      datasets: chart.series.map(({ name, bars }) => ({
        label: name,
        data: bars.map(({ from = 0, value }): [number, number] | null =>
          Number.isNaN(value) ? null : [from, from + value],
        ),
        backgroundColor: bars.map(({ color }) => colorIn(theme, color)),
        borderRadius: 2,
        borderSkipped: false,
        maxBarThickness: 22,
      })),
    },
    options: {
      indexAxis: "y",
      interaction: { mode: "index", axis: "y", intersect: false },
      scales: { x: valueScale(chart.axis), y: nameScale(chart.categories.map(inTwoLines)), yFigures },
      plugins: {
        legend: { display: chart.series.length > 1 },
        tooltip: {
          callbacks: {
            title: ([item]) => chart.categories[item?.dataIndex ?? 0],
            label: ({ dataset, dataIndex, datasetIndex }) => `${dataset.label}: ${figures[dataIndex]?.[datasetIndex]}`,
          },
        },
      },
    },
  };
}

function inTwoLines(name: string): string | string[] {
  // A Korean letter is about twice as wide.
  const width = isKorean(name) ? NAME_WIDTH * 0.65 : NAME_WIDTH;
  if (name.length <= width) return name;
  const space = name.lastIndexOf(" ", width);
  const cut = space > 0 ? space : width;
  return [name.slice(0, cut), clip(name.slice(cut).trim(), Math.floor(width) + 2)];
}
