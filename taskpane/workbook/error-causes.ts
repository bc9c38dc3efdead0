import type { Wording } from "../../src/cells";

/** For errors that come with no message of the add-in's. */
export const ERROR_CAUSES: Readonly<Record<string, Wording>> = {
  "#SPILL!": {
    en: "The result needs more empty cells below or to the right. Clear them, or move the formula.",
    ko: "결과를 펼칠 빈 셀이 아래나 오른쪽에 모자랍니다. 그 셀을 비우거나 수식을 옮기세요.",
  },
  "#NAME?": {
    en: "A name in the formula is unknown. Check the function's spelling, and put text in double quotes.",
    ko: "수식에 알 수 없는 이름이 있습니다. 함수 철자를 확인하고, 텍스트는 큰따옴표로 감싸세요.",
  },
  "#DIV/0!": {
    en: "The formula, or a cell that it uses, divides by zero.",
    ko: "수식이나 수식이 참조하는 셀에서 0으로 나누었습니다.",
  },
  "#REF!": {
    en: "The formula refers to cells that are gone. Select them again.",
    ko: "수식이 없어진 셀을 참조합니다. 범위를 다시 지정하세요.",
  },
};
