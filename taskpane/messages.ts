import type { Notice } from "./contract";
import { CellError, Failure, inEachLanguage, type Wording } from "../src/cells";

const ACCESS_DENIED: Wording = {
  en: "Excel refused, because the workbook is read-only, or it or the sheet is protected. Enable editing, or take the protection off under Review.",
  ko: "통합 문서가 읽기 전용이거나 통합 문서 또는 시트가 보호되어 있어 Excel이 거부했습니다. 편집을 허용하거나 검토 탭에서 보호를 해제하세요.",
};

/** Words for anything thrown: our own refusals, or a failure of the spreadsheet or the browser. */
export function messageOf(thrown: unknown): Wording {
  if (thrown instanceof CellError) return inEachLanguage((language) => thrown.message(language));
  if (thrown instanceof Failure) return thrown.text;
  if ((thrown as { code?: unknown } | null)?.code === "AccessDenied") return ACCESS_DENIED;
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return { en: `That did not work (${cause}).`, ko: `작업을 마치지 못했습니다(${cause}).` };
}

export function errorNotice(thrown: unknown): Notice {
  return { intent: "error", text: messageOf(thrown) };
}
