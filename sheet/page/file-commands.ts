// The File menu's commands that read or write a file of cells.
import type { Wording } from "../../src/cells";
import { checkBytes } from "../../src/text-files";
import { AmbiguousNumber, type DecimalMark } from "../files/decimal-mark";
import { isXlsx, readTable, tableSheet } from "../files/read-table";
import { readWorkbookFile } from "../files/saved-workbook";
import { writeCsv } from "../files/write-csv";
import { valuesWithDates } from "../grid/dates";
import { tabWorkbook } from "../tab-workbook";
import type { Opened } from "../xlsx/open";
import type { XlsxContents } from "../xlsx/write";
import { download } from "./dom";
import { replaceWorkbook } from "./keeping";
import { ask, isNarrow, page, reasonFor, say, tell, update } from "./state";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const ADVICE: Record<XlsxContents, Wording> = {
  formulas: {
    en: 'In Excel, open the Theorycraft add-in once and its formulas will calculate. For LibreOffice, use "Download values as .xlsx".',
    ko: 'Excel에서 Theorycraft 추가 기능을 한 번 열면 수식이 계산됩니다. LibreOffice에는 "값만 .xlsx로 내려받기"를 쓰세요.',
  },
  values: {
    en: "Its results cannot follow their inputs, so its sheets are locked, with no password.",
    ko: "입력값을 바꿔도 결과가 바뀌지 않으므로 시트를 암호 없이 잠가 두었습니다.",
  },
};

export async function openFile(file: File): Promise<void> {
  tell();
  try {
    const isWorkbook = /\.json$/i.test(file.name) || (await file.slice(0, 64).text()).startsWith('{"');
    if (isWorkbook) return await replaceWorkbook(await readWorkbookFile(file));
    checkBytes(file.size);
    tell({ intent: "info", text: say(`Opening ${file.name}…`, `${file.name} 파일을 여는 중…`) });
    const opened = await addSheetsOf(file).catch((thrown) => askForDecimalMark(file, thrown));
    if (!opened) return tell();
    if (isNarrow()) update({ isPaneOpen: false });
    const sheets = opened.sheets.map((name) => `"${name}"`).join(", ");
    tellOutcome(
      say(`Opened ${file.name} as ${sheets}.`, `${file.name} 파일을 ${sheets} 시트로 열었습니다.`),
      opened.notes,
    );
  } catch (thrown) {
    const title = say(`${file.name} was not opened.`, `${file.name} 파일을 열지 못했습니다.`);
    tell({ intent: "error", title, text: reasonFor(thrown) });
  }
}

async function addSheetsOf(file: File, decimalMark?: DecimalMark): Promise<Opened> {
  const { spreadsheet, workbook } = await tabWorkbook.settledGrid();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const fileName = file.name.replace(/\.\w+$/, "");
  if (isXlsx(bytes)) return (await import("../xlsx/open")).openXlsx(bytes, spreadsheet, { fileName, decimalMark });
  const plan = tableSheet(fileName, await readTable(bytes, decimalMark), await workbook.sheetNames());
  await workbook.addSheets([plan]);
  return { sheets: [plan.name], notes: [] };
}

async function askForDecimalMark(file: File, thrown: unknown): Promise<Opened | undefined> {
  if (!(thrown instanceof AmbiguousNumber)) throw thrown;
  const title = say("Decimal point or comma?", "소수점이 마침표인가요, 쉼표인가요?");
  const choices = { ".": say("Point (12.5)", "마침표 (12.5)"), ",": say("Comma (12,5)", "쉼표 (12,5)") };
  const mark = await ask<DecimalMark>(title, reasonFor(thrown), choices);
  return mark && addSheetsOf(file, mark);
}

export async function downloadXlsx(contents: XlsxContents): Promise<void> {
  tell({ intent: "info", text: say("Making the .xlsx file…", ".xlsx 파일을 만드는 중…") });
  const { spreadsheet } = await tabWorkbook.settledGrid();
  try {
    const { bytes, notes } = await (await import("../xlsx/write")).writeXlsx(spreadsheet, contents);
    const name = contents === "values" ? "Theorycraft values.xlsx" : "Theorycraft.xlsx";
    download(name, bytes, XLSX_TYPE);
    tellOutcome(say(`Downloaded ${name}.`, `${name} 파일을 내려받았습니다.`), notes, ADVICE[contents]);
  } catch (thrown) {
    const title = say("The .xlsx file was not made.", ".xlsx 파일을 만들지 못했습니다.");
    const otherWay = say(
      '"Download workbook" still saves everything.',
      '"통합 문서 내려받기"로는 모두 저장할 수 있습니다.',
    );
    tell({ intent: "error", title, text: `${reasonFor(thrown)} ${otherWay}` });
  }
}

export async function exportCsv(): Promise<void> {
  const sheet = (await tabWorkbook.settledGrid()).spreadsheet.book.getActiveSheet();
  const rows = valuesWithDates(sheet);
  if (rows.length > 0) return download(`${sheet.getSheetName()}.csv`, writeCsv(rows), "text/csv");
  tell({ intent: "info", text: say("This sheet has no values to export.", "이 시트에는 내보낼 값이 없습니다.") });
}

/** `notes` say what was dropped or changed, and make the notice a warning. */
function tellOutcome(done: string, notes: Wording[], ...advice: Wording[]): void {
  const sentences = [done, ...[...notes, ...advice].map((wording) => wording[page.language])];
  tell({ intent: notes.length > 0 ? "warning" : "success", text: sentences.join(" ") });
}
