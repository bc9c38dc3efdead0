import type { Language, Wording } from "../../src/cells";
import type { BannerStyle, KeyFigure, Page } from "../contract";
import { excelFormat } from "../number-formats";
import type { Drawing, Drawn } from "./draw";
import { fx } from "./references";
import { HEIGHT, linesFor, sum, WIDTH } from "./sizes";

/** A file of saved values replaces this sentence, wherever it stands. */
export const CHANGE_AN_INPUT: Wording = {
  en: "Change a blue input, and the results follow.",
  ko: "파란 입력값을 고치면 결과가 따라 바뀝니다.",
};

/** An input may be bad, or the add-in missing. */
const NO_ANSWER: Wording = {
  en: "No answer yet. Open the Theorycraft add-in: this sheet needs it, and its pane names any input to correct.",
  ko: "아직 답이 없습니다. 이 시트에 필요한 Theorycraft 추가 기능을 여세요. 고칠 입력이 있으면 계산기 창에 나옵니다.",
};

/** In pixels. */
const HEIGHTS = { title: 40, answer: 54, caption: 26, figure: 42, note: 28, gap: 16 };
/** What a window of 1,400 leaves the grid beside the pane. */
const SCREEN_WIDTH = 940;
/** Room for the longest figure, such as $123,456.50. A number that does not fit shows as ####. */
const FIGURE_WIDTH = 200;

/** The rows at the top of a page, over columns of these widths: its title, its answer and its large figures. */
export function bannerOf(
  { tab, title, answer, figures = [] }: Page,
  widths: readonly number[],
  language: Language,
): { drawings: Drawing[]; heights: number[] } {
  if (title === undefined) return { drawings: [], heights: [] };
  const drawings: Drawing[] = [];
  const heights: number[] = [];
  // A sentence wraps within the screen. Past it, only its colour goes on.
  const pastScreen = widths.findIndex((_, column) => sum(widths.slice(0, column + 1)) > SCREEN_WIDTH);
  function addRow(style: BannerStyle, cells: Drawn[], starts = pastScreen > 0 ? [0, pastScreen] : [0]): void {
    let lines = 1;
    for (const [index, column] of starts.entries()) {
      const span = { rows: 1, columns: (starts[index + 1] ?? widths.length) - column };
      const width = sum(widths.slice(column, column + span.columns));
      lines = Math.max(lines, linesFor({ text: String(cells[index]?.value ?? ""), style }, width));
      drawings.push({ row: heights.length, column, cells: [[{ ...cells[index], style, span }]] });
    }
    heights.push(HEIGHTS[style] + (lines - 1) * HEIGHT.line);
  }

  addRow("title", [{ value: title }]);
  if (answer) addRow("answer", [{ formulaOf: fx`IFERROR(${answer},${NO_ANSWER[language]})` }]);
  const given = figures.filter((figure) => figure !== false);
  const captions = given.map(({ caption }) => ({ value: caption }));
  if (given.length > 0) {
    const starts = figureStarts(widths, given.length);
    addRow("caption", captions, starts);
    addRow("figure", given.map(figureCell), starts);
  }
  if (tab === undefined) addRow("note", [{ value: CHANGE_AN_INPUT[language] }]);
  else heights.push(HEIGHTS.gap);
  return { drawings, heights };
}

function figureCell({ live, format = "auto" }: KeyFigure): Drawn {
  return { formulaOf: fx`IFERROR(${live},"–")`, format: excelFormat(format) };
}

/** The first column of each of `count` figures, which share the screen as evenly as the columns allow. */
function figureStarts(widths: readonly number[], count: number): number[] {
  // None starts in the gap between two stacks, which might then be all the room that it has.
  const columns = [...widths.keys()].filter((column) => widths[column]! >= WIDTH.least);
  const lefts = columns.map((column) => sum(widths.slice(0, column)));
  const room = Math.min(SCREEN_WIDTH, sum(widths));
  const usable = lefts.filter((left) => left <= room - FIGURE_WIDTH).length;
  const starts = [0];
  for (let part = 1; part < count; part++) {
    const miss = (place: number): number => Math.abs(lefts[place]! - (room * part) / count);
    let place = starts[part - 1]! + 1;
    while (place < usable - (count - part) && miss(place + 1) < miss(place)) place++;
    starts.push(place);
  }
  return starts.map((place) => columns[place]!);
}
