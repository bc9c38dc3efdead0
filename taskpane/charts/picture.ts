import { Chart as Drawing } from "chart.js";
import { widthInLetters } from "../../src/cells";
import type { Chart } from "../contract/chart";
import type { ThemeName } from "../contract/host";
import { fontOf, inkOf } from "./axes";
import { configurationOf, heightOf } from "./draw";

const PNG = { width: 800, leastHeight: 450, pixelRatio: 2 };
const CAPTION = { letters: 115, lineHeight: 14 };

/** The chart as a PNG's data URL, under its title and over its inputs, at a size fit for a forum whatever the pane's. */
export function pictureOf(chart: Chart, theme: ThemeName, inputs: readonly string[]): string {
  const [ink, caption] = [inkOf(theme), inputs.flatMap(wrapped)];
  const height = Math.max(PNG.leastHeight, heightOf(chart) + 80) + caption.length * CAPTION.lineHeight;
  const canvas = Object.assign(document.createElement("canvas"), { width: PNG.width, height });
  const { options, ...configuration } = configurationOf(chart, theme);
  const drawing = new Drawing(canvas, {
    ...configuration,
    options: {
      ...options,
      responsive: false,
      devicePixelRatio: PNG.pixelRatio,
      layout: { padding: 16 },
      plugins: {
        ...options?.plugins,
        title: { display: true, text: chart.title, color: ink.text, font: fontOf(ink, 16) },
        subtitle: {
          display: true,
          text: caption,
          position: "bottom",
          align: "start",
          color: ink.text,
          font: fontOf(ink),
        },
      },
    },
  });
  const picture = drawing.toBase64Image();
  drawing.destroy();
  return picture;
}

export function savePicture(picture: string, title: string): void {
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .slice(0, 80);
  Object.assign(document.createElement("a"), { href: picture, download: `${name}.png` }).click();
}

/** Breaks a line of inputs between two of them. */
function wrapped(line: string): string[] {
  const [first = "", ...parts] = line.split(", ");
  const lines = [first];
  for (const part of parts) {
    const last = lines.pop();
    lines.push(
      ...(widthInLetters(`${last}, ${part}`) <= CAPTION.letters ? [`${last}, ${part}`] : [`${last},`, `    ${part}`]),
    );
  }
  return lines;
}
