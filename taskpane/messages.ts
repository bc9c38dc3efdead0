import type { Notice } from "./contract/notice";
import { CellError, Failure, inEachLanguage, type Wording } from "../src/cells";

/** Words for anything thrown: our own refusals, or a failure of the spreadsheet or the browser. */
export function messageOf(thrown: unknown): Wording {
  if (thrown instanceof CellError) return inEachLanguage((language) => thrown.message(language));
  if (thrown instanceof Failure) return thrown.text;
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return {
    en: `That did not work (${cause}). If a cell is being edited, finish it, and try again.`,
    ko: `작업을 마치지 못했습니다(${cause}). 편집 중인 셀이 있으면 입력을 끝낸 뒤 다시 시도하세요.`,
  };
}

export function errorNotice(thrown: unknown): Notice {
  return { intent: "error", text: messageOf(thrown) };
}
