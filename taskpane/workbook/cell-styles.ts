import type { CellStyle } from "../contract/workbook";

export interface Look {
  bold?: boolean;
  /** In points. */
  size?: number;
  color?: string;
  fill?: string;
  /** The colour of lines between the cells, since a fill hides the grid. */
  lines?: string;
  /** Wraps and centres, for a row of headers. */
  centred?: boolean;
  /** Runs on into the blank beside it, even in a row whose other texts wrap. */
  runsOn?: boolean;
}

/** How each style looks, the same in Excel and in the embedded sheet. */
export const CELL_STYLES: Record<CellStyle, Look> = {
  title: { bold: true, size: 16, color: "#0C5F32", runsOn: true },
  heading: { bold: true, size: 12, color: "#0C5F32", runsOn: true },
  note: { color: "#616161", runsOn: true },
  paragraph: { color: "#616161" },
  header: { bold: true, color: "#FFFFFF", fill: "#107C41", centred: true },
  label: { color: "#242424", fill: "#F0F0F0" },
  input: { color: "#1F3F8F", fill: "#FFF9E5", lines: "#E3D9B5" },
};
