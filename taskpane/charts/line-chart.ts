import type { ChartConfiguration, ChartDataset } from "chart.js";
import type { LineChart, Series, ThemeName } from "../contract";
import { inkOf, valueScale } from "./axes";
import { figureText } from "./chart";
import { colorIn, translucent } from "./colors";

const BAND_OPACITY = 0.25;

export function lineConfiguration(chart: LineChart, theme: ThemeName): ChartConfiguration<"line"> {
  const ink = inkOf(theme);
  const xs = chart.series.flatMap(({ points }) => points.map(([x]) => x));
  return {
    type: "line",
    data: { datasets: chart.series.map((series) => datasetOf(series, theme)) },
    options: {
      interaction: { mode: "nearest", intersect: false },
      scales: {
        x: valueScale({ min: Math.min(...xs), max: Math.max(...xs), ...chart.x }, ink),
        y: valueScale(chart.y, ink),
      },
      plugins: {
        legend: {
          display: chart.series.length > 1,
          labels: {
            // In the series' own order, as plain swatches.
            generateLabels: () =>
              chart.series.flatMap(({ name, color, style, isUnlisted }, datasetIndex) => {
                const fillStyle = translucent(colorIn(theme, color), style === "band" ? BAND_OPACITY : 1);
                return isUnlisted ? [] : { text: name, fillStyle, fontColor: ink.text, lineWidth: 0, datasetIndex };
              }),
          },
        },
        tooltip: {
          callbacks: {
            title: ([item]) => `${chart.x.title}: ${figureText(item?.parsed.x, chart.x.format)}`,
            label: ({ dataset, datasetIndex, parsed }) =>
              `${dataset.label}: ${figureText(parsed.y, chart.series[datasetIndex]?.format ?? chart.y.format)}`,
          },
        },
      },
    },
  };
}

function datasetOf({ name, points, color, style }: Series, theme: ThemeName): ChartDataset<"line"> {
  const ink = colorIn(theme, color);
  const line: ChartDataset<"line"> = {
    label: name,
    data: points.map(([x, y]) => ({ x, y })),
    borderColor: ink,
    backgroundColor: ink,
    borderWidth: 2,
    pointRadius: 0,
    order: 1,
  };
  switch (style) {
    case "dashed":
      return { ...line, borderDash: [5, 4], borderWidth: 1.5 };
    case "dots":
      return { ...line, showLine: false, pointRadius: 5, pointBorderColor: inkOf(theme).paper, clip: 8, order: 0 };
    case "spikes": {
      // A stem from the axis to each point, with a gap before the next.
      const data = points.flatMap(([x, y]) => [0, y, NaN].map((height) => ({ x, y: height })));
      return { ...line, data, pointRadius: data.map((_, index) => (index % 3 === 1 ? 3.5 : 0)), clip: 8 };
    }
    case "edge":
    case "band":
      return {
        ...line,
        borderWidth: 0,
        backgroundColor: translucent(ink, BAND_OPACITY),
        fill: style === "band" && "-1",
        order: 2,
      };
    default:
      return line;
  }
}
