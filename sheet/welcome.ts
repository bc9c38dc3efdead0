import { type IWorksheetData, mergeWorksheetSnapshotWithDefault } from "@univerjs/core";
import type { Language, Wording } from "../src/cells";
import type { CellStyle, SheetCell } from "../taskpane/contract/workbook";
import type { SavedWorkbook } from "./files/saved-workbook";
import { sheetDataOf } from "./grid/cell-data";

export const WELCOME_ID = "welcome";

const NAME: Wording = { en: "Welcome", ko: "시작" };
const [WHOLE, TENTHS, PERCENT] = ["#,##0", "0.0", "0.00%"];

/** In pixels. A wide sheet has the label, two inputs, the result and the formula; a narrow one has labels above. */
const WIDE = { columns: [375, 105, 80, 90, 290], toResult: 650 };
const NARROW = { columns: [104, 72, 84, 290], lineHeight: 18, lettersInLine: 30 };
/** The row numbers and the scroll bar. */
const GRID_MARGINS = 60;

/** A label in English and Korean, the inputs, a formula on them (@1 is the first input's cell), and its format. */
type Example = [en: string, ko: string, inputs: (number | Wording)[], formula: string, format: string];

// prettier-ignore
const ELSWORD: Example[] = [
  ["Critical shown for these points, at this level", "크리티컬 수치와 레벨에 따른 확률", [17000, 80], "=ELS.STAT(@1,@2)", PERCENT],
  ["The same, before diminishing returns", "같은 수치의 효율 감소 전 값", [17000, 80], '=ELS.STAT(@1,@2,"raw")', PERCENT],
  ["A normal hit, by attack and skill", "공격력과 퍼뎀에 따른 일반 타격", [17373, 14.52], "=ELS.DAMAGE(@1,@2)", WHOLE],
  ["The same hit, critical", "같은 타격이 크리티컬일 때", [17373, 14.52], "=ELS.DAMAGE(@1,@2,100%)", WHOLE],
  ["Chance of the maximum roll with no Maximize", "극대화가 없을 때 최대 데미지 확률", [0], "=ELS.MAXPROB(@1)", PERCENT],
  ["And with this much Maximize", "극대화가 이만큼일 때", [0.5], "=ELS.MAXPROB(@1)", PERCENT],
];

// prettier-ignore
const MEDIEVAL: Example[] = [
  ["Chance to kill in a cycle, attack against defense", "공격과 방어에 따른 주기당 살상 확률", [7, 2], "=MTW.CTK(@1,@2)", PERCENT],
  ["Evenly matched", "공격과 방어가 같을 때", [3, 3], "=MTW.CTK(@1,@2)", PERCENT],
  ["Evenly matched, two on one", "같은 조건에서 둘이 하나를 칠 때", [3, 3], "=MTW.CTK(@1,@2,0,2)", PERCENT],
  ["Rule of thumb: cycles to kill at this chance", "어림셈: 이 확률로 죽이는 데 드는 주기", [0.06], "=MTW.CYCLES(@1)", WHOLE],
  ["Rule of thumb: damage taken meanwhile", "어림셈: 그동안 받는 피해", [0.06, 0.05], "=MTW.DAMAGETAKEN(@1,@2)", PERCENT],
  ["Exact chance to kill and survive", "죽이고 살아남을 정확한 확률", [0.06, 0.05], "=MTW.WINPROB(@1,@2)", PERCENT],
];

// prettier-ignore
const ROLLERCOASTER: Example[] = [
  ["Guest threshold at this park rating", "공원 등급에 따른 손님 생성 기준값", [850], "=RCT.SPAWNTHRESH(@1)", WHOLE],
  ["The same, with these guests over this capacity", "손님 수가 수용량을 넘을 때", [171, 170], "=RCT.SPAWNTHRESH(850,@1,@2)", WHOLE],
  ["Chance of a guest in each frame", "프레임마다 손님이 생길 확률", [700], '=RCT.ARRIVALS(@1,"frame")', PERCENT],
  ["Seconds between guests", "손님이 오는 간격(초)", [700], "=RCT.INTERVAL(@1)", TENTHS],
  ["Guests that this ride makes room for", "놀이기구가 늘려 주는 수용량", [{ en: "Giga Coaster", ko: "기가 코스터" }], "=RCT.BONUS(@1)", WHOLE],
];

const GAMES: [Wording, Example[]][] = [
  [{ en: "Elsword", ko: "엘소드" }, ELSWORD],
  [{ en: "Medieval: Total War", ko: "미디블: 토탈 워" }, MEDIEVAL],
  [{ en: "RollerCoaster Tycoon 2", ko: "롤러코스터 타이쿤 2" }, ROLLERCOASTER],
];

const INTRO: Wording = {
  en: "The three guides' worked examples, as live formulas. Change a blue input and watch its result.",
  ko: "세 공략의 예제를 실제 수식으로 옮겼습니다. 파란 입력값을 바꾸면 결과가 바로 바뀝니다.",
};
const HINT: Wording = {
  en: "Type =ELS. or =MTW. or =RCT. in any empty cell to see every function, or use the calculator pane.",
  ko: "빈 셀에 =ELS. 또는 =MTW. 또는 =RCT.을 입력하면 함수 목록이 나옵니다. 계산기 창을 써도 됩니다.",
};
const TRY_IT: Wording = {
  en: "Try it: type =MTW.CTK(7,2) in the next cell",
  ko: "해 보기: 다음 셀에 =MTW.CTK(7,2) 입력",
};
const HEADERS = { en: ["Input 1", "Input 2", "Result", "Formula"], ko: ["입력 1", "입력 2", "결과", "수식"] };

/** An example's inputs, result and formula, from the cell at `row` and `column` on. */
function figures([, , inputs, pattern, format]: Example, row: number, column: number, language: Language): SheetCell[] {
  const address = (across: number): string => `${"ABCD"[column + across]}${row + 1}`;
  const [first = {}, second = {}] = inputs.map((input): SheetCell => {
    if (typeof input !== "number") return { value: input[language], style: "input" };
    const isShare = input === 0 || !Number.isInteger(input);
    return { value: input, format: isShare ? "0%" : WHOLE, style: "input" };
  });
  const result: SheetCell = {
    formula: pattern.replace("@1", address(0)).replace("@2", address(1)),
    format,
    style: "label",
  };
  return [first, second, result, { formula: `="  "&FORMULATEXT(${address(2)})`, style: "note" }];
}

function welcomeSheet(language: Language, isNarrow: boolean): Partial<IWorksheetData> {
  const cells: SheetCell[][] = [[{ value: "Theorycraft for Excel", style: "title" }]];
  const tallRows: { row: number; height: number }[] = [];
  /** A narrow sheet gives the text a row of its own, and the rest the next. Heights suit both languages. */
  function add(text: Wording, style?: CellStyle, rest?: (row: number, column: number) => SheetCell[]): void {
    const label = { value: text[language], style };
    if (!isNarrow) return void cells.push([label, ...(rest?.(cells.length, 1) ?? [])]);
    const lines = Math.ceil(Math.max(text.en.length, 1.7 * text.ko.length) / NARROW.lettersInLine);
    tallRows.push({ row: cells.length, height: (lines + 0.5) * NARROW.lineHeight });
    cells.push([label]);
    if (rest) cells.push(rest(cells.length, 0));
  }

  add(INTRO, "paragraph");
  add(HINT, "paragraph");
  add(TRY_IT, undefined, () => [{ format: PERCENT, style: "input" }]);
  for (const [game, examples] of GAMES) {
    cells.push([]);
    add(game, "header", () => HEADERS[language].map((value) => ({ value, style: "header" })));
    for (const example of examples) {
      add({ en: example[0], ko: example[1] }, undefined, (row, column) => figures(example, row, column, language));
    }
  }
  const columnWidths = (isNarrow ? NARROW : WIDE).columns;
  const plan = { name: NAME[language], blocks: [{ row: 0, column: 0, cells }], columnWidths, tallRows, charts: [] };
  const mergeData = tallRows.map(({ row }) => ({ startRow: row, endRow: row, startColumn: 0, endColumn: 2 }));
  return mergeWorksheetSnapshotWithDefault({ ...sheetDataOf(plan), id: WELCOME_ID, mergeData });
}

/** Whether the results of a wide welcome sheet would lie past the edge of the grid on this page. */
function isGridNarrow(): boolean {
  return (globalThis.document?.getElementById("grid")?.clientWidth ?? Infinity) < WIDE.toResult + GRID_MARGINS;
}

/** A workbook that holds only the welcome sheet. */
export function welcomeWorkbook(language: Language, isNarrow = isGridNarrow()): SavedWorkbook {
  const sheets = { [WELCOME_ID]: welcomeSheet(language, isNarrow) };
  const workbook = { name: "Theorycraft", sheetOrder: [WELCOME_ID], sheets, styles: {}, resources: [] };
  return { untouchedWelcome: language, workbook };
}

/** The workbook with its welcome sheet in `language`, unless the user has changed that sheet or may refer to it. */
export function withWelcomeIn(language: Language, saved: SavedWorkbook): SavedWorkbook {
  const { untouchedWelcome, workbook } = saved;
  const { [WELCOME_ID]: welcome, ...others } = workbook.sheets;
  if (!welcome || !untouchedWelcome || untouchedWelcome === language) return saved;
  const isReferredTo = new RegExp(`${NAME[untouchedWelcome]}'?!`, "i").test(
    JSON.stringify([others, workbook.resources]),
  );
  const isNameTaken = Object.values(others).some(({ name }) => name?.toLowerCase() === NAME[language].toLowerCase());
  if (isReferredTo || isNameTaken) return saved;
  // It keeps its layout, whatever the screen is now, so that it can be reworded where it stands.
  const sheets = { ...others, [WELCOME_ID]: welcomeSheet(language, !!welcome.mergeData?.length) };
  return { ...saved, untouchedWelcome: language, workbook: { ...workbook, sheets } };
}
