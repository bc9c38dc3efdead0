import { type ChartConfiguration, defaults, type Plugin } from "chart.js";
import type { MatrixElement } from "chartjs-chart-matrix";
import { clip, type NumberFormat } from "../../src/cells";
import type { HeatMap, ThemeName } from "../contract";
import { shown } from "../number-formats";
import { nameScale } from "./axes";
import { colorIn, translucent } from "./colors";

/** The deepest shade still leaves a cell's figure readable. */
const DEEPEST = 0.55;
/** In pixels. A narrower cell has its figure in the tooltip and the table only. */
const ROOM_FOR_A_FIGURE = 21;

/** Columns are numbered to match the rows, since their names would not fit. */
export function heatConfiguration(chart: HeatMap, theme: ThemeName): ChartConfiguration<"matrix"> {
  const numbers = chart.columns.map((_, index) => String(index + 1));
  const names = chart.rows.map((name, index) => `${clip(name, 16)}  ${index + 1}`);
  const cells = chart.values.flatMap((values, row) =>
    values.map((value, column) => ({ row, column, value, shade: chart.shades[row]?.[column] || 0 })),
  );
  return {
    type: "matrix",
    data: {
      datasets: [
        {
          data: cells.map(({ row, column }) => ({ x: `#${column}`, y: `#${row}` })),
          backgroundColor: cells.map(({ shade }) =>
            translucent(colorIn(theme, shade < 0 ? 1 : 0), 0.04 + Math.min(1, Math.abs(shade)) * DEEPEST),
          ),
          width: ({ chart: { chartArea } }) => (chartArea?.width ?? 0) / chart.columns.length - 1,
          height: ({ chart: { chartArea } }) => (chartArea?.height ?? 0) / chart.rows.length - 1,
        },
      ],
    },
    options: {
      scales: { x: { ...nameScale(numbers, true), position: "top" }, y: { ...nameScale(names), reverse: false } },
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: {
            title: ([item]) => {
              const { row = 0, column = 0 } = cells[item?.dataIndex ?? 0] ?? {};
              return `${chart.rows[row]} → ${chart.columns[column]}`;
            },
            label: ({ dataIndex }) => shown(cells[dataIndex]?.value, chart.format),
          },
        },
      },
    },
    plugins: [figuresInCells(cells.map(({ value }) => cellText(value, chart.format)))],
  };
}

/** A figure short enough for a cell. Rounding never makes it nothing, or a certainty. */
export function cellText(value: number, format: NumberFormat): string {
  if (format !== "chance") return value > 0 && value < 0.05 ? "<0.1" : shown(value, value < 100 ? "tenths" : "whole");
  if (value > 0 && value < 0.005) return "<1%";
  return value < 1 && value >= 0.995 ? ">99%" : shown(Math.round(value * 100) / 100, "percent");
}

function figuresInCells(texts: readonly string[]): Plugin<"matrix"> {
  return {
    id: "figures",
    afterDatasetsDraw(drawn) {
      const { ctx } = drawn;
      ctx.save();
      const font = `10px ${defaults.font.family}`;
      Object.assign(ctx, { font, fillStyle: defaults.color, textAlign: "center", textBaseline: "middle" });
      for (const [index, element] of drawn.getDatasetMeta(0).data.entries()) {
        const { x, y, width, height } = element as unknown as MatrixElement;
        if (width >= ROOM_FOR_A_FIGURE) ctx.fillText(texts[index] ?? "", x + width / 2, y + height / 2, width);
      }
      ctx.restore();
    },
  };
}
