import type { Alignment, CellStyle, SheetCell, SheetSeries } from "../contract";

export interface Look {
  bold?: boolean;
  /** In points. */
  size?: number;
  color?: string;
  fill?: string;
  /** The colour of a line under each cell. */
  lines?: string;
  /** A text at either side is indented, so that it never touches its neighbour. */
  align?: Alignment;
  wraps?: boolean;
}

const [DARK, GREEN, PALE, GREY, BLUE] = ["#0B4A2A", "#107C41", "#EAF5EE", "#5C6660", "#1F3F8F"];
const RULE = "#E1E6E3";

/** How each style looks, the same in Excel and in the embedded sheet. */
export const CELL_STYLES: Record<CellStyle, Look> = {
  title: { bold: true, size: 15, color: "#FFFFFF", fill: DARK, align: "left" },
  answer: { bold: true, size: 13, color: DARK, fill: PALE, align: "left", wraps: true },
  caption: { size: 10, color: GREY, fill: PALE, align: "left" },
  figure: { bold: true, size: 20, color: GREEN, fill: PALE, align: "left" },
  heading: { bold: true, size: 12, color: DARK, align: "left" },
  note: { size: 10, color: GREY, align: "left", wraps: true },
  header: { bold: true, color: "#FFFFFF", fill: GREEN, align: "center" },
  spareHeader: { bold: true, color: GREEN, align: "center" },
  label: { color: "#242424", fill: "#F5F7F6", lines: RULE, align: "left" },
  input: { color: BLUE, fill: "#FFFAE8", lines: "#EDE4C4", align: "center" },
  spareInput: { color: BLUE, align: "center" },
  result: { lines: RULE },
};

export function lookOf({ style, align }: SheetCell): Look {
  return { ...(style && CELL_STYLES[style]), ...(align && { align }) };
}

/** In points. */
export const CHART_TITLE_SIZE = 12;

const SERIES_COLORS = [GREEN, "#2F6FC1", "#D9822B", "#8E5BB5", "#1AA3A3", "#B58B00", "#7A7A7A"];

export function seriesColor({ isTarget }: SheetSeries, index: number): string {
  return isTarget ? "#C4314B" : SERIES_COLORS[index % SERIES_COLORS.length]!;
}
