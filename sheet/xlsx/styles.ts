// A cell's look, from a file's words to Univer's and back.
import type { Alignment, BorderStyle, Color, Font, Style, WorkbookModel } from "@cj-tech-master/excelts";
import { parseXml, query } from "@cj-tech-master/excelts/xml";
import type { IColorStyle, IStyleData, Nullable, Styles } from "@univerjs/core";
import {
  BooleanNumber,
  BorderStyleTypes,
  ColorKit,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";

/** The grid's own font. A file measures its columns in the width of this font's digits, and its rows in points. */
export const FONT = { name: "Arial", size: 11 };
export const PIXELS = { indent: 9, perDigit: 8, perPoint: 4 / 3 };

/** Univer's value for each word of the file format. Writing takes the first word that has the value. */
const ACROSS: Partial<Record<Alignment["horizontal"], HorizontalAlign>> = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  centerContinuous: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
  justify: HorizontalAlign.JUSTIFIED,
  distributed: HorizontalAlign.DISTRIBUTED,
};

const DOWN: Partial<Record<Alignment["vertical"], VerticalAlign>> = {
  top: VerticalAlign.TOP,
  middle: VerticalAlign.MIDDLE,
  bottom: VerticalAlign.BOTTOM,
};

/** Univer has the format's own words, but spells dashDot as DASH_DOT. */
const LINES: Partial<Record<BorderStyle, BorderStyleTypes>> = Object.fromEntries(
  Object.entries(BorderStyleTypes).map(([name, value]) => {
    return [name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()), value];
  }),
);

const EDGES = ["top", "right", "bottom", "left"] as const;
const EDGE_KEYS = { top: "t", right: "r", bottom: "b", left: "l" } as const;

/** A tint runs from -1, black, to 1, white. */
type StoredColour = Partial<Color> & { tint?: number; indexed?: number };
type Theme = (string | undefined)[];

/** In the order in which a style numbers them, which is not the theme's own. */
const THEME_COLOURS = ["lt1", "dk1", "lt2", "dk2", ...[1, 2, 3, 4, 5, 6].map((n) => `accent${n}`), "hlink", "folHlink"];
/** The start of the palette of old workbooks, which gives these twice. */
const PALETTE = ["000000", "FFFFFF", "FF0000", "00FF00", "0000FF", "FFFF00", "FF00FF", "00FFFF"];
/** The library's pattern for the date that Excel shows in each country's own way. */
const LOCAL_DATE = "mm-dd-yy";

/** Gives a style's id in the open workbook. In a file a cell does not take its row's wrapping, but here it would. */
export type StyleIdOf = (stored: Partial<Style> | undefined, isInWrappedRow?: boolean) => string | undefined;

export function styleReader({ themes, defaultFont }: WorkbookModel, styles: Styles): StyleIdOf {
  const [xml] = Object.values((themes ?? {}) as Record<string, string>);
  const [theme, usual] = [xml === undefined ? [] : themeColours(xml), defaultFont ?? FONT];
  const known = new Map<object, string | undefined>();
  const added = (style: IStyleData): string | undefined =>
    Object.keys(style).length > 0 ? (styles.setValue(style) ?? undefined) : undefined;
  return (stored, isInWrappedRow) => {
    if (!stored) return undefined;
    if (isInWrappedRow) return added({ tb: WrapStrategy.OVERFLOW, ...openedStyle(stored, theme, usual) });
    if (!known.has(stored)) known.set(stored, added(openedStyle(stored, theme, usual)));
    return known.get(stored);
  };
}

/** One of a file's styles as Univer holds it, without what is only the file's default. */
function openedStyle(stored: Partial<Style>, theme: Theme, usual: Partial<Font>): IStyleData {
  const { numFmt, font = {}, fill, alignment = {}, border = {} } = stored;
  const pattern = typeof numFmt === "object" ? numFmt.formatCode : numFmt;
  const { horizontal, vertical, wrapText, textRotation, indent } = alignment;
  const isFilled = fill?.type === "pattern" && fill.pattern === "solid";
  const [cl, bg] = [openedColour(theme, font.color), isFilled ? openedColour(theme, fill.fgColor) : undefined];
  const on = { s: BooleanNumber.TRUE };
  const style: IStyleData = {
    ...(pattern && pattern !== "General" && { n: { pattern: pattern.replace(LOCAL_DATE, "yyyy-mm-dd") } }),
    ...(font.name && font.name !== usual.name && { ff: font.name }),
    ...(font.size && font.size !== usual.size && { fs: font.size }),
    ...(font.bold && { bl: BooleanNumber.TRUE }),
    ...(font.italic && { it: BooleanNumber.TRUE }),
    ...(font.underline && font.underline !== "none" && { ul: on }),
    ...(font.strike && { st: on }),
    // White letters would vanish without the fill that they were meant for.
    ...(cl && cl.rgb !== "#000000" && (bg || cl.rgb !== "#FFFFFF") && { cl }),
    ...(bg && { bg }),
    ...(indent && { pd: horizontal === "right" ? { l: 2, r: PIXELS.indent } : { l: PIXELS.indent, r: 2 } }),
    ...(horizontal && ACROSS[horizontal] && { ht: ACROSS[horizontal] }),
    ...(vertical && DOWN[vertical] && { vt: DOWN[vertical] }),
    ...(wrapText && { tb: WrapStrategy.WRAP }),
    ...(textRotation && { tr: textRotation === "vertical" ? { a: 0, v: BooleanNumber.TRUE } : { a: -textRotation } }),
  };
  for (const edge of EDGES) {
    const { style: line, color } = border[edge] ?? {};
    const s = line && LINES[line];
    if (s) (style.bd ??= {})[EDGE_KEYS[edge]] = { s, cl: openedColour(theme, color) ?? { rgb: "#000000" } };
  }
  return style;
}

function openedColour(
  colours: Theme,
  { argb, theme = -1, indexed = -1, tint }: StoredColour = {},
): IColorStyle | undefined {
  const hex = argb?.slice(-6) ?? colours[theme] ?? (indexed < 16 ? PALETTE[indexed % 8] : undefined);
  if (!hex || !/^[\da-f]{6}$/i.test(hex)) return undefined;
  const kit = tint ? ColorKit.mix(`#${hex}`, tint > 0 ? "#FFFFFF" : "#000000", Math.abs(tint)) : undefined;
  return { rgb: (kit?.toHexString() ?? `#${hex}`).toUpperCase() };
}

function themeColours(xml: string): Theme {
  const { root } = parseXml(xml);
  return THEME_COLOURS.map((name) => {
    const path = `a:themeElements/a:clrScheme/a:${name}`;
    return query(root, `${path}/a:srgbClr`)?.attributes.val ?? query(root, `${path}/a:sysClr`)?.attributes.lastClr;
  });
}

/** One of Univer's styles as an .xlsx file holds it. */
export function storedStyle({ n, ff, fs, bl, it, ul, st, cl, bg, bd, ht, vt, tb, tr, pd }: IStyleData): Partial<Style> {
  const font = { name: ff || FONT.name, size: fs || FONT.size, color: storedColour(cl) };
  const style: Partial<Style> = {
    numFmt: n?.pattern,
    font: { ...font, bold: Boolean(bl), italic: Boolean(it), underline: Boolean(ul?.s), strike: Boolean(st?.s) },
    alignment: {
      horizontal: wordFor(ht, ACROSS),
      vertical: wordFor(vt, DOWN),
      indent: Math.max(pd?.l ?? 0, pd?.r ?? 0) >= PIXELS.indent ? 1 : undefined,
      wrapText: tb === WrapStrategy.WRAP,
      textRotation: tr?.v ? "vertical" : -(tr?.a ?? 0) || undefined,
    },
  };
  const fgColor = storedColour(bg);
  if (fgColor) style.fill = { type: "pattern", pattern: "solid", fgColor };
  for (const edge of EDGES) {
    const line = bd?.[EDGE_KEYS[edge]];
    if (line?.s) (style.border ??= {})[edge] = { style: wordFor(line.s, LINES), color: storedColour(line.cl) };
  }
  return style;
}

function wordFor<Word extends string, T>(value: Nullable<T>, words: Partial<Record<Word, T>>): Word | undefined {
  return (Object.keys(words) as Word[]).find((word) => words[word] === value);
}

function storedColour(colour: Nullable<IColorStyle>): Partial<Color> | undefined {
  const kit = colour?.rgb ? new ColorKit(colour.rgb) : undefined;
  if (!kit?.isValid || kit.getAlpha() === 0) return undefined;
  return { argb: `FF${kit.toHexString().slice(1, 7).toUpperCase()}` };
}
