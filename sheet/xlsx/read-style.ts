import type { Font, Style, WorkbookModel } from "@cj-tech-master/excelts";
import { parseXml, query, type XmlElement } from "@cj-tech-master/excelts/xml";
import { BooleanNumber, ColorKit, type IColorStyle, type IStyleData, type Styles, WrapStrategy } from "@univerjs/core";
import { ACROSS, DOWN, EDGES, FONT, LINES, PIXELS } from "./style-names";

interface StoredColour {
  argb?: string;
  theme?: number;
  /** From -1, black, to 1, white. */
  tint?: number;
  indexed?: number;
}

/** In the order in which a style numbers them, which is not the theme's own. */
const THEME_COLOURS = ["lt1", "dk1", "lt2", "dk2", ...[1, 2, 3, 4, 5, 6].map((n) => `accent${n}`), "hlink", "folHlink"];
/** The start of the palette of old workbooks, which gives these twice. */
const PALETTE = ["000000", "FFFFFF", "FF0000", "00FF00", "0000FF", "FFFF00", "FF00FF", "00FFFF"];
/** The library's pattern for the date that Excel shows in each country's own way. */
const LOCAL_DATE = "mm-dd-yy";

/** Turns a file's styles into Univer's, leaving out what is only the file's default. */
export class StyleReader {
  private readonly known = new Map<object, string | undefined>();
  private readonly theme: (string | undefined)[];
  private readonly usual: Partial<Font>;

  constructor(
    { themes, defaultFont }: WorkbookModel,
    private readonly styles: Styles,
  ) {
    const [xml] = Object.values((themes ?? {}) as Record<string, string>);
    const root = xml === undefined ? undefined : parseXml(xml).root;
    this.theme = THEME_COLOURS.map((name) => root && themeColour(root, name));
    this.usual = defaultFont ?? FONT;
  }

  /** The style's id in the open workbook. In a file a cell does not take its row's wrapping, but here it would. */
  idOf(stored: Partial<Style> | undefined, isInWrappedRow = false): string | undefined {
    if (!stored) return undefined;
    if (isInWrappedRow)
      return this.styles.setValue({ tb: WrapStrategy.OVERFLOW, ...this.convert(stored) }) ?? undefined;
    if (!this.known.has(stored)) {
      const style = this.convert(stored);
      this.known.set(stored, Object.keys(style).length > 0 ? (this.styles.setValue(style) ?? undefined) : undefined);
    }
    return this.known.get(stored);
  }

  private convert({ numFmt, font = {}, fill, alignment = {}, border = {} }: Partial<Style>): IStyleData {
    const pattern = typeof numFmt === "object" ? numFmt.formatCode : numFmt;
    const { horizontal, vertical, wrapText, textRotation, indent } = alignment;
    const isFilled = fill?.type === "pattern" && fill.pattern === "solid";
    const [cl, bg] = [this.colour(font.color), isFilled ? this.colour(fill.fgColor) : undefined];
    const on = { s: BooleanNumber.TRUE };
    const style: IStyleData = {
      ...(pattern && pattern !== "General" && { n: { pattern: pattern.replace(LOCAL_DATE, "yyyy-mm-dd") } }),
      ...(font.name && font.name !== this.usual.name && { ff: font.name }),
      ...(font.size && font.size !== this.usual.size && { fs: font.size }),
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
    for (const [edge, key] of EDGES) {
      const { style: line, color } = border[edge] ?? {};
      const s = line && LINES[line];
      if (s) (style.bd ??= {})[key] = { s, cl: this.colour(color) ?? { rgb: "#000000" } };
    }
    return style;
  }

  private colour({ argb, theme = -1, indexed = -1, tint }: StoredColour = {}): IColorStyle | undefined {
    const hex = argb?.slice(-6) ?? this.theme[theme] ?? (indexed < 16 ? PALETTE[indexed % 8] : undefined);
    if (!hex || !/^[\da-f]{6}$/i.test(hex)) return undefined;
    const kit = tint ? ColorKit.mix(`#${hex}`, tint > 0 ? "#FFFFFF" : "#000000", Math.abs(tint)) : undefined;
    return { rgb: (kit?.toHexString() ?? `#${hex}`).toUpperCase() };
  }
}

function themeColour(theme: XmlElement, name: string): string | undefined {
  const path = `a:themeElements/a:clrScheme/a:${name}`;
  return query(theme, `${path}/a:srgbClr`)?.attributes.val ?? query(theme, `${path}/a:sysClr`)?.attributes.lastClr;
}
