import { type IWorksheetData, mergeWorksheetSnapshotWithDefault } from "@univerjs/core";
import type { Language, Wording } from "../src/cells";
import type { Block, CellStyle, SheetCell } from "../taskpane/contract";
import { addressOf } from "../taskpane/workbook/addresses";
import { CHANGE_AN_INPUT } from "../taskpane/workbook/banner";
import type { SavedWorkbook } from "./files/saved-workbook";
import { sheetDataOf } from "./grid/cell-data";
import { type Comparison, COMPARISONS } from "./welcome-comparisons";

export const WELCOME_ID = "welcome";

const NAME: Wording = { en: "Welcome", ko: "시작" };
const HINT: Wording = {
  en: "Type =ELS. or =MTW. or =RCT. in any empty cell to see every function. The calculator pane answers more, and makes sheets of its own.",
  ko: "빈 셀에 =ELS. 또는 =MTW. 또는 =RCT.을 입력하면 함수 목록이 나옵니다. 계산기 창은 더 많은 질문에 답하고 시트도 만들어 줍니다.",
};

/** In pixels, for both languages. A wide sheet has the comparisons side by side, and a narrow one has them stacked. */
const WIDTHS = { wide: [116, 90, 90, 20, 116, 90, 90, 20, 116, 90, 90], narrow: [100, 80, 80] };
const HEIGHTS: Partial<Record<CellStyle, number>> = { title: 40, heading: 30, answer: 72, note: 40 };
/** A grid of fewer pixels gets the narrow sheet. */
const LEAST_WIDE = 700;

type Layout = keyof typeof WIDTHS;

function comparisonBlock(
  { game, sides, lines, verdict }: Comparison,
  corner: Omit<Block, "cells">,
  language: Language,
): Block {
  const span = { rows: 1, columns: 3 };
  const headerRow = corner.row + 2;
  const cellOf =
    (side: number) =>
    (line: number): string =>
      addressOf({ row: headerRow + 1 + line, column: corner.column + 1 + side, rows: 1, columns: 1 });
  const [left, right] = [cellOf(0), cellOf(1)];
  const rows = lines.map(({ label, format, inputs, formula }): SheetCell[] => [
    { value: label[language], style: "label" },
    ...[formula?.(left, right), formula?.(right, left)].map((text, side): SheetCell =>
      text
        ? { formula: `=${text}`, format, style: "result", align: "center" }
        : { value: inputs?.[side], format, style: "input" },
    ),
  ]);
  const main = lines.findIndex(({ formula }) => formula);
  const says = (own: typeof left, other: typeof left): string =>
    `${own(-1)}&"${verdict[language].replace("…", `"&TEXT(${own(main)}/${other(main)}-1,"0%")&"`)}"`;
  const tie = { en: "They are level.", ko: "둘이 같습니다." }[language];
  const answer = `IF(${left(main)}=${right(main)},"${tie}",IF(${left(main)}>${right(main)},${says(left, right)},${says(right, left)}))`;
  const cells: SheetCell[][] = [
    [{ value: game[language], style: "heading", span }],
    [{ formula: `=IFERROR(${answer},"–")`, style: "answer", span }],
    ["", ...sides.map((side) => side[language])].map((value) => ({ value, style: "header" })),
    ...rows,
    ...lines.flatMap(({ formula }, line): SheetCell[][] =>
      formula ? [[{ formula: `=FORMULATEXT(${left(line)})`, style: "note", span }]] : [],
    ),
  ];
  return { ...corner, cells };
}

function welcomeSheet(language: Language, layout: Layout): Partial<IWorksheetData> {
  const [columnWidths, isWide] = [WIDTHS[layout], layout === "wide"];
  const span = { rows: 1, columns: columnWidths.length };
  const top: SheetCell[][] = [
    [{ value: isWide ? "Theorycraft for Excel" : "Theorycraft", style: "title", span }],
    [{ value: CHANGE_AN_INPUT[language], style: "note", span }],
  ];
  const blocks: Block[] = [{ row: 0, column: 0, cells: top }];
  const end = (): number => Math.max(...blocks.map(({ row, cells }) => row + cells.length));
  COMPARISONS.forEach((comparison, index) => {
    const corner = isWide ? { row: top.length, column: 4 * index } : { row: end(), column: 0 };
    blocks.push(comparisonBlock(comparison, corner, language));
  });
  const hint: SheetCell = { value: HINT[language], style: "note", span: { ...span, rows: isWide ? 1 : 4 } };
  blocks.push({ row: end() + 1, column: 0, cells: [[hint]] });
  const tallRows = blocks.flatMap(({ row, column, cells }) =>
    cells.flatMap(([first], down) => {
      const height = HEIGHTS[first?.style ?? "label"];
      return height && column === 0 ? { row: row + down, height } : [];
    }),
  );
  const plan = { name: NAME[language], blocks, columnWidths, tallRows, charts: [], hidesGridlines: true };
  return mergeWorksheetSnapshotWithDefault({ ...sheetDataOf(plan), id: WELCOME_ID, custom: { layout } });
}

function isGridNarrow(): boolean {
  return (globalThis.document?.getElementById("grid")?.clientWidth ?? Infinity) < LEAST_WIDE;
}

/** A workbook that holds only the welcome sheet. */
export function welcomeWorkbook(language: Language, isNarrow = isGridNarrow()): SavedWorkbook {
  const sheets = { [WELCOME_ID]: welcomeSheet(language, isNarrow ? "narrow" : "wide") };
  const workbook = { name: "Theorycraft", sheetOrder: [WELCOME_ID], sheets, styles: {}, resources: [] };
  return { untouchedWelcome: language, workbook };
}

/** The workbook with its welcome sheet in `language`, unless the user has changed that sheet or may refer to it. */
export function withWelcomeIn(language: Language, saved: SavedWorkbook): SavedWorkbook {
  const { untouchedWelcome, workbook } = saved;
  const { [WELCOME_ID]: welcome, ...others } = workbook.sheets;
  // That of an earlier release has other cells, and so cannot be reworded where it stands.
  const layout = welcome?.custom?.layout as Layout | undefined;
  if (!layout || !untouchedWelcome || untouchedWelcome === language) return saved;
  const isReferredTo = new RegExp(`${NAME[untouchedWelcome]}'?!`, "i").test(
    JSON.stringify([others, workbook.resources]),
  );
  const isNameTaken = Object.values(others).some(({ name }) => name?.toLowerCase() === NAME[language].toLowerCase());
  if (isReferredTo || isNameTaken) return saved;
  // It keeps its layout, whatever the screen is now, so that it can be reworded where it stands.
  const sheets = { ...others, [WELCOME_ID]: welcomeSheet(language, layout) };
  return { ...saved, untouchedWelcome: language, workbook: { ...workbook, sheets } };
}
