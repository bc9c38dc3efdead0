import { checkLimit, Failure, isEmpty, type Language, sayIn } from "../../src/cells";
import { figureText } from "../charts/chart";
import type { Chart, ChartFormat, Point } from "../contract";
import { shown, transposed } from "../number-formats";

export interface ChartChoices {
  /** Each row is a series, rather than each column. */
  isTurned?: boolean;
  /** Bars, even where the first column is numbers. */
  isBars?: boolean;
}

const MOST = { series: 20, bars: 60, points: 5_000 };

/** A range's values, and their Excel number formats. */
export interface FormattedCells {
  cells: unknown[][];
  formats?: string[][];
}

class Figure {
  constructor(
    readonly value: number,
    readonly format: ChartFormat,
  ) {}
}

function formatOf(code = ""): ChartFormat {
  // Quoted words, escaped letters and brackets such as [Red] say nothing of the number.
  const bare = code.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, "");
  return bare.includes("%") ? "percent" : /[dy]/i.test(bare) ? "date" : /^"?\$/.test(code) ? "money" : "auto";
}

const isFigure = (cell: unknown): cell is Figure => cell instanceof Figure;
const textOf = (cell: unknown): string => (isFigure(cell) ? figureText(cell.value, cell.format) : shown(cell));
const isText = (cell: unknown): boolean => typeof cell === "string" && !isEmpty(cell);

/**
 * A range as a chart. A first row with no figures, or an empty corner, is the headers. Leading columns of text name the
 * points, and a first column of dates or rising figures is x. A blank, a text or an error among figures is a gap, never a 0.
 */
export function chartOfCells(
  { cells, formats }: FormattedCells,
  title: string,
  language: Language,
  { isTurned, isBars }: ChartChoices = {},
): Chart {
  const say = sayIn(language);
  const filled = (lines: unknown[][]): unknown[][] => lines.filter((line) => !line.every(isEmpty));
  const all = cells.map((line, row) =>
    line.map((cell, column) =>
      typeof cell === "number" ? new Figure(cell, formatOf(formats?.[row]?.[column])) : cell,
    ),
  );
  const upright = transposed(filled(transposed(filled(all))));
  // One row of figures is one series, whichever way it lies.
  const liesAcross = upright.filter((row) => row.some(isFigure)).length === 1;
  const rows = liesAcross === Boolean(isTurned) ? upright : transposed(upright);
  const [top = []] = rows;
  const hasHeaders =
    rows.length > 1 && (!top.some(isFigure) || isEmpty(top[0]) || (isText(top[0]) && isFigure(rows[1]?.[0])));
  const columns = transposed(hasHeaders ? rows.slice(1) : rows).map((values, index) => ({
    name: hasHeaders ? textOf(top[index] ?? "") : "",
    values,
  }));
  const firstFigures = columns.findIndex(({ values }) => values.some(isFigure));
  if (firstFigures < 0) {
    throw new Failure({
      en: "There is no number in this range. Select figures with their headers, and chart the selection again.",
      ko: "이 범위에는 숫자가 없습니다. 수치와 머리글을 선택한 뒤 다시 차트로 그리세요.",
    });
  }

  const figures = columns
    .filter(({ values }) => values.some(isFigure))
    .map(({ name, values }) => ({
      name,
      format: values.find(isFigure)!.format,
      values: values.map((cell) => (isFigure(cell) ? cell.value : NaN)),
    }));
  const first = figures[0]!;
  // A column that says the same in every row, as a forecast's park does, tells no point from another.
  const naming = columns.slice(0, firstFigures).filter(({ values }) => values.length === 1 || new Set(values).size > 1);
  const rises = first.values.every((x, index) => x > (first.values[index - 1] ?? -Infinity));
  const isAxis = rises || (first.format === "date" && first.values.every(Number.isFinite));
  const x = naming.length === 0 && figures.length > 1 && first.values.length > 1 && isAxis ? first : undefined;
  const series = figures
    .slice(x ? 1 : 0)
    .map((column, index) => ({ ...column, name: column.name || say(`Series ${index + 1}`, `계열 ${index + 1}`) }));
  const xs = x?.values ?? first.values.map((_, index) => index + 1);
  checkLimit(series.length, MOST.series, { en: "series in a chart", ko: "차트의 계열" });
  const format = new Set(series.map((some) => some.format)).size === 1 ? series[0]!.format : "auto";
  const axis = { title: series.length === 1 && hasHeaders ? series[0]!.name : "", format };
  const xFormat = x?.format ?? "auto";

  if (naming.length === 0 && !isBars) {
    checkLimit(xs.length, MOST.points, { en: "points in a chart", ko: "차트의 점" });
    const style = xs.length === 1 ? ("dots" as const) : undefined;
    const lines = series.map(({ values, ...own }, color) => {
      const points = xs.map((position, row): Point => [position, values[row]!]);
      return { ...own, color, style, points: points.sort(([a], [b]) => a - b) };
    });
    return { kind: "lines", title, x: { title: x?.name ?? "", format: xFormat }, y: axis, series: lines };
  }
  checkLimit(xs.length, MOST.bars, { en: "named rows in a chart", ko: "차트의 이름 있는 행" });
  const categories = xs.map(
    (position, row) => naming.map(({ values }) => shown(values[row])).join(" · ") || figureText(position, xFormat),
  );
  const bars = series.map(({ values, ...own }, color) => ({ ...own, bars: values.map((value) => ({ value, color })) }));
  return { kind: "bars", title, categories, axis, series: bars };
}
