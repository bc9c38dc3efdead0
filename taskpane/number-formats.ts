import { type Column, type Language, type NumberFormat, report } from "../src/cells";

interface Format {
  excel: string;
  formatter: Intl.NumberFormat;
  /** For a chance, its last digit: "100%" would promise a certainty. */
  finest?: number;
}

/** English and Korean write numbers the same way. */
function digits(least: number, most: number, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  return new Intl.NumberFormat("en-US", { minimumFractionDigits: least, maximumFractionDigits: most, ...options });
}

const FORMATS: Record<Exclude<NumberFormat, "auto">, Format> = {
  whole: { excel: "#,##0", formatter: digits(0, 0) },
  tenths: { excel: "#,##0.0", formatter: digits(1, 1) },
  precise: { excel: "#,##0.0000", formatter: digits(0, 4) },
  points: { excel: "+0.0#;-0.0#;0", formatter: digits(0, 2, { signDisplay: "exceptZero" }) },
  percent: { excel: "0.00%", formatter: digits(0, 2, { style: "percent" }) },
  chance: { excel: "0.00%", formatter: digits(2, 2, { style: "percent" }), finest: 0.0001 },
  roughChance: { excel: '[>0.99]">99%";[<0.005]"<1%";0%', formatter: digits(0, 0, { style: "percent" }), finest: 0.01 },
  gain: { excel: "+0.00%;-0.00%;0.00%", formatter: digits(2, 2, { style: "percent", signDisplay: "exceptZero" }) },
  money: { excel: '"$"#,##0.00', formatter: digits(2, 2, { style: "currency", currency: "USD" }) },
};

/** A cell as text. An error, or anything else that is no figure, is a dash. */
export function shown(value: unknown, format: NumberFormat = "auto"): string {
  if (typeof value === "string") return value;
  if (typeof value !== "number" || !Number.isFinite(value)) return "–";
  if (format === "roughChance" && value > 0.99) return ">99%";
  const { finest = 0, formatter } = FORMATS[format !== "auto" ? format : Math.abs(value) < 1000 ? "precise" : "whole"];
  if (value > 0 && value < finest / 2) return `<${formatter.format(finest)}`;
  if (value < 1 && value >= 1 - finest / 2) return `>${formatter.format(1 - finest)}`;
  return formatter.format(value);
}

/** A report's rows as text under their headers, in the formats that a sheet would give them. */
export function shownReport<Row>(
  language: Language,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): string[][] {
  const { cells, formatAt } = report(language, columns, rows);
  return cells.map((line, row) => line.map((cell, column) => shown(cell, formatAt(row, column))));
}

/** A table with its rows as columns. */
export function transposed<T>(rows: readonly (readonly T[])[]): T[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] as T));
}

export function excelFormat(format: NumberFormat): string {
  // Under a condition, LibreOffice drops a minus sign that the format does not write.
  return format === "auto" ? "[>=1000]#,##0;[<0]-General;General" : FORMATS[format].excel;
}
