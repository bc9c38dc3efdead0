/** How a figure is shown, in the pane and in a sheet alike. "auto" goes by its size. */
export type NumberFormat = keyof typeof FORMATS | "auto";

interface Format {
  excel: string;
  options: Intl.NumberFormatOptions;
}

const digits = (least: number, most = least): Intl.NumberFormatOptions => ({
  minimumFractionDigits: least,
  maximumFractionDigits: most,
});

const FORMATS = {
  whole: { excel: "#,##0", options: digits(0) },
  tenths: { excel: "#,##0.0", options: digits(1) },
  precise: { excel: "#,##0.0000", options: digits(0, 4) },
  points: { excel: "+0.0#;-0.0#;0", options: { ...digits(0, 2), signDisplay: "exceptZero" } },
  percent: { excel: "0.00%", options: { ...digits(0, 2), style: "percent" } },
  chance: { excel: "0.00%", options: { ...digits(2), style: "percent" } },
  gain: { excel: "+0.00%;-0.00%;0.00%", options: { ...digits(2), style: "percent", signDisplay: "exceptZero" } },
  money: { excel: '"$"#,##0.00', options: { style: "currency", currency: "USD" } },
} satisfies Record<string, Format>;

// English and Korean write numbers the same way.
const FORMATTERS = new Map(
  Object.entries(FORMATS).map(([name, { options }]) => [name, new Intl.NumberFormat("en-US", options)]),
);

/** Half of the last digit of a chance. */
const VISIBLE_CHANCE = 0.00005;

/** A cell as text. An error, or anything else that is no figure, is a dash. */
export function shown(value: unknown, format: NumberFormat = "auto"): string {
  if (typeof value === "string") return value;
  if (typeof value !== "number" || !Number.isFinite(value)) return "–";
  // "100.00%" would promise a certainty.
  if (format === "chance" && value > 0 && value < VISIBLE_CHANCE) return "<0.01%";
  if (format === "chance" && value < 1 && value >= 1 - VISIBLE_CHANCE) return ">99.99%";
  const bySize = Math.abs(value) < 1000 ? "precise" : "whole";
  return FORMATTERS.get(format === "auto" ? bySize : format)?.format(value) ?? String(value);
}

export function excelFormat(format: NumberFormat): string {
  return format === "auto" ? "[>=1000]#,##0;General" : FORMATS[format].excel;
}

/** A result's formats: one for each column, of which the last holds for those past it; or one for each row, by its name. */
export type Formats = readonly NumberFormat[] | ((rowName: unknown) => NumberFormat);

export function formatIn(formats: Formats = [], row: readonly unknown[] | undefined, column: number): NumberFormat {
  return typeof formats === "function" ? formats(row?.[0]) : (formats[column] ?? formats.at(-1) ?? "auto");
}
