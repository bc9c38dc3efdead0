import type { Chart, ThemeName } from "../contract";
import { THEMES } from "../theme";
import { draw, heightOf } from "./draw";

/** In pixels, before `pixelRatio`. */
const PNG = { width: 800, margin: 20, leastChartHeight: 380, pixelRatio: 2 };
const LINE_SPACING = 1.4;

interface Words {
  title: string;
  conclusion?: string;
  /** The inputs. */
  lines: readonly string[];
}

/** The chart as a PNG's data URL, under its conclusion and over its inputs, at a size fit for a forum whatever the pane's. */
export function pictureOf(chart: Chart, theme: ThemeName, { title, conclusion = "", lines }: Words): string {
  const { fontFamilyBase, colorNeutralForeground2: ink, colorNeutralBackground1: paper } = THEMES[theme];
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d")!;
  let bottom = PNG.margin / 2;
  function laidOut(text: string, size: number, weight = 400): { text: string; font: string; y: number }[] {
    const font = (pen.font = `${weight} ${size}px ${fontFamilyBase}`);
    return wrapped(text, pen).map((line) => ({ text: line, font, y: (bottom += size * LINE_SPACING) }));
  }
  const above = [...laidOut(title, 18, 600), ...laidOut(conclusion, 14)];
  const top = bottom + PNG.margin;
  const end = (bottom = top + Math.max(PNG.leastChartHeight, heightOf(chart)));
  const below = lines.flatMap((line) => laidOut(line, 11));

  Object.assign(canvas, { width: PNG.width, height: Math.ceil(bottom + PNG.margin) });
  const padding = { top, left: PNG.margin, right: PNG.margin, bottom: canvas.height - end };
  const options = { responsive: false, devicePixelRatio: PNG.pixelRatio, layout: { padding } };
  const drawing = draw(canvas, chart, theme, options);
  for (const { text, font, y } of [...above, ...below]) {
    Object.assign(pen, { font, fillStyle: ink, textAlign: "left", textBaseline: "alphabetic" });
    pen.fillText(text, PNG.margin, y, PNG.width - 2 * PNG.margin);
  }
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: paper });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const picture = drawing.toBase64Image();
  drawing.destroy();
  return picture;
}

export function savePicture(picture: string, title: string): void {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  Object.assign(document.createElement("a"), { href: picture, download: `${name.slice(0, 80)}.png` }).click();
}

/** Breaks a text between words, into lines that fit the picture in the pen's font. */
function wrapped(text: string, pen: CanvasRenderingContext2D): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && pen.measureText(longer).width <= PNG.width - 2 * PNG.margin;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
