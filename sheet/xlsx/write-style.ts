import type { Color, Style } from "@cj-tech-master/excelts";
import { ColorKit, type IColorStyle, type IStyleData, type Nullable, WrapStrategy } from "@univerjs/core";
import { ACROSS, DOWN, EDGES, FONT, LINES, PIXELS } from "./style-names";

/** One of Univer's styles as an .xlsx file holds it. */
export function storedStyle({ n, ff, fs, bl, it, ul, st, cl, bg, bd, ht, vt, tb, tr, pd }: IStyleData): Partial<Style> {
  const font = { name: ff || FONT.name, size: fs || FONT.size, color: colourOf(cl) };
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
  const fgColor = colourOf(bg);
  if (fgColor) style.fill = { type: "pattern", pattern: "solid", fgColor };
  for (const [edge, key] of EDGES) {
    const line = bd?.[key];
    if (line?.s) (style.border ??= {})[edge] = { style: wordFor(line.s, LINES), color: colourOf(line.cl) };
  }
  return style;
}

function wordFor<Word extends string, T>(value: Nullable<T>, words: Partial<Record<Word, T>>): Word | undefined {
  return (Object.keys(words) as Word[]).find((word) => words[word] === value);
}

function colourOf(colour: Nullable<IColorStyle>): Partial<Color> | undefined {
  const kit = colour?.rgb ? new ColorKit(colour.rgb) : undefined;
  if (!kit?.isValid || kit.getAlpha() === 0) return undefined;
  return { argb: `FF${kit.toHexString().slice(1, 7).toUpperCase()}` };
}
