import { type IWorksheetData, mergeWorksheetSnapshotWithDefault } from "@univerjs/core";
import type { Language, Wording } from "../src/cells";
import type { Block, SheetCell } from "../taskpane/contract";
import { addressOf, extentOf } from "../taskpane/workbook/areas";
import { CHANGE_AN_INPUT } from "../taskpane/workbook/banner";
import type { SavedWorkbook } from "./files/saved-workbook";
import { sheetDataOf } from "./grid/cell-data";
import { type Comparison, COMPARISONS } from "./welcome-comparisons";

export const WELCOME_ID = "welcome";

const NAME: Wording = { en: "Welcome", ko: "시작" };
const TIE: Wording = { en: "They are level.", ko: "둘이 같습니다." };
const HINT: Wording = {
  en: "Type =ELS. or =MTW. or =RCT. in any empty cell to see every function. The calculator pane answers more, and makes sheets of its own.",
  ko: "빈 셀에 =ELS. 또는 =MTW. 또는 =RCT.을 입력하면 함수 목록이 나옵니다. 계산기 창은 더 많은 질문에 답하고 시트도 만들어 줍니다.",
};

/** In pixels, for both languages. A wide sheet has the comparisons side by side, and a narrow one has them stacked. */
const WIDTHS = { wide: [116, 90, 90, 20, 116, 90, 90, 20, 116, 90, 90], narrow: [100, 80, 80] };
const HEIGHTS = { top: 40, game: 30, verdict: 72 };
/** A grid of fewer pixels gets the narrow sheet. */
const LEAST_WIDE = 700;

type Layout = keyof typeof WIDTHS;

/** The game's name, a live verdict, the table of both sides, and the text of its formulas. */
function comparisonCells(comparison: Comparison, row: number, column: number, language: Language): SheetCell[][] {
  const { game, sides, inputs, results, verdict } = comparison;
  const span = { rows: 1, columns: 3 };
  // Lines count from the header, which holds the sides' names.
  const at = (side: number, line: number): string =>
    addressOf({ row: row + 2 + line, column: column + 1 + side, rows: 1, columns: 1 });
  const inputsOf = (side: number): string[] => inputs.map((_, index) => at(side, 1 + index));
  const result = (side: number, index = 0): string => at(side, 1 + inputs.length + index);
  const lead = (side: number): string => `TEXT(${result(side)}/${result(1 - side)}-1,"0%")`;
  const wins = (side: number): string => `${at(side, 0)}&"${verdict[language].replace("…", `"&${lead(side)}&"`)}"`;
  const answer = `IF(${result(0)}=${result(1)},"${TIE[language]}",IF(${result(0)}>${result(1)},${wins(0)},${wins(1)}))`;
  const line = (label: Wording, cellOf: (side: number) => SheetCell): SheetCell[] => [
    { value: label[language], style: "label" },
    ...[0, 1].map(cellOf),
  ];
  return [
    [{ value: game[language], style: "heading", span }],
    [{ formula: `=IFERROR(${answer},"–")`, style: "answer", span }],
    ["", ...sides.map((side) => side[language])].map((value) => ({ value, style: "header" })),
    ...inputs.map(({ label, format, values }) =>
      line(label, (side) => ({ value: values[side], format, style: "input" })),
    ),
    ...results.map(({ label, format, formula }) =>
      line(label, (side) => ({
        formula: `=${formula(inputsOf(side), inputsOf(1 - side))}`,
        format,
        style: "result",
        align: "center",
      })),
    ),
    ...results.map((_, index): SheetCell[] => [{ formula: `=FORMULATEXT(${result(0, index)})`, style: "note", span }]),
  ];
}

function welcomeSheet(language: Language, layout: Layout): Partial<IWorksheetData> {
  const [columnWidths, isWide] = [WIDTHS[layout], layout === "wide"];
  const span = { rows: 1, columns: columnWidths.length };
  const top: SheetCell[][] = [
    [{ value: isWide ? "Theorycraft for Excel" : "Theorycraft", style: "title", span }],
    [{ value: CHANGE_AN_INPUT[language], style: "note", span }],
  ];
  const blocks: Block[] = [{ row: 0, column: 0, cells: top }];
  const tallRows = top.map((_, row) => ({ row, height: HEIGHTS.top }));
  COMPARISONS.forEach((comparison, index) => {
    const [row, column] = isWide ? [top.length, 4 * index] : [extentOf(blocks).rows, 0];
    blocks.push({ row, column, cells: comparisonCells(comparison, row, column, language) });
    tallRows.push({ row, height: HEIGHTS.game }, { row: row + 1, height: HEIGHTS.verdict });
  });
  const hint: SheetCell = { value: HINT[language], style: "note", span: { ...span, rows: isWide ? 2 : 5 } };
  blocks.push({ row: extentOf(blocks).rows + 1, column: 0, cells: [[hint]] });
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
