import { mergeWorksheetSnapshotWithDefault } from "@univerjs/core";
import { type Language, type Say, sayIn, type Wording } from "../src/cells";
import type { SheetCell, SheetPlan } from "../taskpane/workbook/workbook";
import type { SavedWorkbook } from "./files/saved-workbook";
import { sheetDataOf } from "./grid/cell-data";

export const WELCOME_ID = "welcome";

const NAME: Wording = { en: "Welcome", ko: "시작" };
const [WHOLE, TENTHS, PERCENT] = ["#,##0", "0.0", "0.00%"];

/** In pixels: the label, the two inputs and the result. */
const WIDTHS = [375, 105, 80, 90] as const;
const NARROW_FIGURES = [58, 54, 62];
const [NARROWEST_LABEL, FORMULA_WIDTH, LINE_HEIGHT] = [86, 290, 17];
/** The row numbers and the scroll bar. */
const GRID_MARGINS = 60;

const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width);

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

function exampleRow([en, ko, inputs, pattern, format]: Example, row: number, language: Language): SheetCell[] {
  const formula = pattern.replace("@1", `B${row + 1}`).replace("@2", `C${row + 1}`);
  const [first = {}, second = {}] = inputs.map((input): SheetCell => {
    if (typeof input !== "number") return { value: input[language], style: "input" };
    const isShare = input === 0 || !Number.isInteger(input);
    return { value: input, format: isShare ? "0%" : WHOLE, style: "input" };
  });
  const result: SheetCell = { formula, format, style: "label" };
  return [
    { value: { en, ko }[language] },
    first,
    second,
    result,
    { formula: `="  "&FORMULATEXT(D${row + 1})`, style: "note" },
  ];
}

/** The first lines, which are short on a narrow screen. */
function introduction(say: Say, isNarrow: boolean): SheetCell[][] {
  const notes = isNarrow
    ? [
        say("Change a blue input. Its result follows.", "파란 입력값을 바꾸면 결과가 바뀝니다."),
        say("Type =ELS. or =MTW. or =RCT. for more.", "함수 목록: =ELS. =MTW. =RCT. 입력"),
      ]
    : [
        say(
          "The three guides' worked examples, as live formulas. Change a blue input and watch its result.",
          "세 공략의 예제를 실제 수식으로 옮겼습니다. 파란 입력값을 바꾸면 결과가 바로 바뀝니다.",
        ),
        say(
          "Type =ELS. or =MTW. or =RCT. in any empty cell to see every function, or use the calculator pane.",
          "빈 셀에 =ELS. 또는 =MTW. 또는 =RCT.을 입력하면 함수 목록이 나옵니다. 계산기 창을 써도 됩니다.",
        ),
      ];
  const tryIt = say("Try it: type =MTW.CTK(7,2) in the next cell", "해 보기: 옆 셀에 =MTW.CTK(7,2) 입력");
  return [
    [{ value: "Theorycraft for Excel", style: "title" }],
    ...notes.map((value): SheetCell[] => [{ value, style: "note" }]),
    [{ value: tryIt }, { format: PERCENT, style: "input" }],
  ];
}

/** The pixels that the grid has for its columns. A hidden pane or a grid without a screen leaves enough. */
function roomOnScreen(): number {
  return (globalThis.document?.getElementById("grid")?.clientWidth || Infinity) - GRID_MARGINS;
}

/** Where `room` is too little, the labels wrap, so that each result is in view beside its inputs. */
function welcomePlan(language: Language, room: number): SheetPlan {
  const say = sayIn(language);
  const isNarrow = room < sum(WIDTHS);
  const cells = introduction(say, isNarrow);
  const wrapped = [cells.length - 1];
  const headers = [say("Input 1", "입력 1"), say("Input 2", "입력 2"), say("Result", "결과"), say("Formula", "수식")];
  for (const [game, examples] of GAMES) {
    cells.push(
      [],
      [game[language], ...headers].map((value) => ({ value, style: "header" })),
    );
    wrapped.push(cells.length - 1);
    for (const example of examples) {
      wrapped.push(cells.length);
      cells.push(exampleRow(example, cells.length, language));
    }
  }
  const plan = { name: NAME[language], blocks: [{ row: 0, column: 0, cells }], charts: [] };
  if (!isNarrow) return { ...plan, columnWidths: [...WIDTHS, FORMULA_WIDTH] };
  const labelWidth = Math.max(NARROWEST_LABEL, room - sum(NARROW_FIGURES));
  const height = LINE_HEIGHT * (Math.ceil(WIDTHS[0] / labelWidth) + 0.5);
  const tallRows = wrapped.map((row) => ({ row, height }));
  return { ...plan, columnWidths: [labelWidth, ...NARROW_FIGURES, FORMULA_WIDTH], tallRows };
}

/** A workbook that holds only the welcome sheet, laid out for `room` pixels. */
export function welcomeWorkbook(language: Language, room = roomOnScreen()): SavedWorkbook {
  const sheet = mergeWorksheetSnapshotWithDefault({ ...sheetDataOf(welcomePlan(language, room)), id: WELCOME_ID });
  const workbook = { name: "Theorycraft", sheetOrder: [WELCOME_ID], sheets: { [WELCOME_ID]: sheet } };
  return { untouchedWelcome: language, workbook: { ...workbook, styles: {}, resources: [] } };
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
  const sheets = { ...others, ...welcomeWorkbook(language).workbook.sheets };
  return { ...saved, untouchedWelcome: language, workbook: { ...workbook, sheets } };
}
