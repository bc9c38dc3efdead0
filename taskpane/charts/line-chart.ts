import { type ChartConfiguration, type ChartDataset, defaults, type LegendItem } from "chart.js";
import type { LineChart, Series, ThemeName } from "../contract";
import { THEMES } from "../theme";
import { valueScale } from "./axes";
import { figureText } from "./chart";
import { colorIn, translucent } from "./colors";

const BAND_OPACITY = 0.25;

export function lineConfiguration(chart: LineChart, theme: ThemeName): ChartConfiguration<"line"> {
  const xs = chart.series.flatMap(({ points }) => points.map(([x]) => x));
  // In the series' own order, as plain swatches.
  const legend = chart.series.flatMap(({ name, color, style, isUnlisted }, datasetIndex): LegendItem[] => {
    const fillStyle = translucent(colorIn(theme, color), style === "band" ? BAND_OPACITY : 1);
    return isUnlisted
      ? []
      : [{ text: name, fillStyle, fontColor: defaults.color as string, lineWidth: 0, datasetIndex }];
  });
  return {
    type: "line",
    data: { datasets: chart.series.map((series) => datasetOf(series, theme)) },
    options: {
      interaction: { mode: "nearest", intersect: false },
      scales: { x: valueScale({ min: Math.min(...xs), max: Math.max(...xs), ...chart.x }), y: valueScale(chart.y) },
      plugins: {
        legend: { display: chart.series.length > 1, labels: { generateLabels: () => legend } },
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
  const [ink, paper] = [colorIn(theme, color), THEMES[theme].colorNeutralBackground1];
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
      return { ...line, showLine: false, pointRadius: 5, pointBorderColor: paper, clip: 8, order: 0 };
    case "spikes": {
      // A stem from the axis to each point, with a gap before the next.
      const data = points.flatMap(([x, y]) => [0, y, NaN].map((height) => ({ x, y: height })));
      return { ...line, data, pointRadius: data.map((_, index) => (index % 3 === 1 ? 3.5 : 0)), clip: 8 };
    }
    case "edge":
    case "band": {
      const backgroundColor = translucent(ink, BAND_OPACITY);
      return { ...line, borderWidth: 0, backgroundColor, fill: style === "band" && "-1", order: 2 };
    }
    default:
      return line;
  }
}
