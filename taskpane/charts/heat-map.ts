import type { ChartConfiguration, Plugin } from "chart.js";
import type { MatrixElement } from "chartjs-chart-matrix";
import { clip } from "../../src/cells";
import type { HeatMap, ThemeName } from "../contract";
import type { NumberFormat } from "../../src/cells";
import { shown } from "../number-formats";
import { type Ink, inkOf, nameScale } from "./axes";
import { colorIn, translucent } from "./colors";

/** The deepest shade still leaves a cell's figure readable. */
const DEEPEST = 0.55;
/** In pixels. A narrower cell has its figure in the tooltip and the table only. */
const ROOM_FOR_A_FIGURE = 21;

/** Columns are numbered to match the rows, since their names would not fit. */
export function heatConfiguration(chart: HeatMap, theme: ThemeName): ChartConfiguration<"matrix"> {
  const ink = inkOf(theme);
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
      scales: {
        x: { ...nameScale(chart.columns, ink, (_, index) => String(index + 1), true), position: "top" },
        y: { ...nameScale(chart.rows, ink, (name, index) => `${clip(name, 16)}  ${index + 1}`), reverse: false },
      },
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
    plugins: [
      figuresInCells(
        cells.map(({ value }) => cellText(value, chart.format)),
        ink,
      ),
    ],
  };
}

/** A figure short enough for a cell. Rounding never makes it nothing, or a certainty. */
export function cellText(value: number, format: NumberFormat): string {
  if (format !== "chance") return value > 0 && value < 0.05 ? "<0.1" : shown(value, value < 100 ? "tenths" : "whole");
  if (value > 0 && value < 0.005) return "<1%";
  return value < 1 && value >= 0.995 ? ">99%" : shown(Math.round(value * 100) / 100, "percent");
}

function figuresInCells(texts: readonly string[], ink: Ink): Plugin<"matrix"> {
  return {
    id: "figures",
    afterDatasetsDraw(drawn) {
      const { ctx } = drawn;
      ctx.save();
      Object.assign(ctx, {
        font: `10px ${ink.font}`,
        fillStyle: ink.text,
        textAlign: "center",
        textBaseline: "middle",
      });
      for (const [index, element] of drawn.getDatasetMeta(0).data.entries()) {
        const { x, y, width, height } = element as unknown as MatrixElement;
        if (width >= ROOM_FOR_A_FIGURE) ctx.fillText(texts[index] ?? "", x + width / 2, y + height / 2, width);
      }
      ctx.restore();
    },
  };
}
