import { Failure, type Say, sayIn, type Wording } from "../../src/cells";
import { checkBytes } from "../../src/text-files";
import { AmbiguousNumber, type DecimalMark } from "../files/decimal-mark";
import { isXlsx, readTable, tableSheet } from "../files/read-table";
import { writeCsv } from "../files/write-csv";
import { valuesWithDates } from "../grid/dates";
import type { Grid } from "../grid/start";
import type { Session } from "../session";
import type { Opened } from "../xlsx/open";
import type { XlsxContents } from "../xlsx/write";
import { download } from "./download";
import type { Keeping } from "./keeping";
import type { PageNotice } from "./notice";
import type { Ask } from "./question";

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

interface Page {
  session: Session;
  grid: Grid;
  keeping: Keeping;
  ask: Ask;
  tell(notice?: PageNotice): void;
  showSheet(): void;
}

/** The File menu's commands that read or write a file of cells. */
export class Actions {
  constructor(private readonly page: Page) {}

  private get say(): Say {
    return sayIn(this.page.session.language);
  }

  async open(file: File): Promise<void> {
    this.page.tell();
    try {
      const isWorkbook = /\.json$/i.test(file.name) || (await file.slice(0, 64).text()).startsWith('{"');
      await (isWorkbook ? this.page.keeping.openWorkbook(file) : this.openSheets(file));
    } catch (thrown) {
      const title = this.say(`${file.name} was not opened.`, `${file.name} 파일을 열지 못했습니다.`);
      this.page.tell({ intent: "error", title, text: this.reasonFor(thrown) });
    }
  }

  async downloadXlsx(contents: XlsxContents): Promise<void> {
    const { grid, tell } = this.page;
    tell({ intent: "info", text: this.say("Making the .xlsx file…", ".xlsx 파일을 만드는 중…") });
    try {
      const [{ writeXlsx }] = await Promise.all([import("../xlsx/write"), grid.finishTyping()]);
      const { bytes, notes } = await writeXlsx(grid.spreadsheet, contents);
      const name = contents === "values" ? "Theorycraft values.xlsx" : "Theorycraft.xlsx";
      download(name, bytes, XLSX_TYPE);
      this.tellOutcome(this.say(`Downloaded ${name}.`, `${name} 파일을 내려받았습니다.`), notes, ADVICE[contents]);
    } catch (thrown) {
      const title = this.say("The .xlsx file was not made.", ".xlsx 파일을 만들지 못했습니다.");
      const otherWay = this.say(
        '"Download workbook" still saves everything.',
        '"통합 문서 내려받기"로는 모두 저장할 수 있습니다.',
      );
      tell({ intent: "error", title, text: `${this.reasonFor(thrown)} ${otherWay}` });
    }
  }

  async exportCsv(): Promise<void> {
    const { grid, tell } = this.page;
    await grid.finishTyping();
    const sheet = grid.spreadsheet.book.getActiveSheet();
    const rows = valuesWithDates(sheet);
    if (rows.length > 0) return download(`${sheet.getSheetName()}.csv`, writeCsv(rows), "text/csv");
    tell({
      intent: "info",
      text: this.say("This sheet has no values to export.", "이 시트에는 내보낼 값이 없습니다."),
    });
  }

  private async openSheets(file: File): Promise<void> {
    const { grid, tell, showSheet } = this.page;
    checkBytes(file.size);
    tell({ intent: "info", text: this.say(`Opening ${file.name}…`, `${file.name} 파일을 여는 중…`) });
    const bytes = new Uint8Array(await file.arrayBuffer());
    const fileName = file.name.replace(/\.\w+$/, "");
    await grid.finishTyping();
    const opened = await this.askingIfUnsure(async (decimalMark) => {
      if (!isXlsx(bytes)) return this.openTable(bytes, fileName, decimalMark);
      const { openXlsx } = await import("../xlsx/open");
      return openXlsx(bytes, grid.spreadsheet, { fileName, decimalMark });
    });
    if (!opened) return tell();
    showSheet();
    const sheets = opened.sheets.map((name) => `"${name}"`).join(", ");
    const done = this.say(`Opened ${file.name} as ${sheets}.`, `${file.name} 파일을 ${sheets} 시트로 열었습니다.`);
    this.tellOutcome(done, opened.notes);
  }

  private async openTable(bytes: Uint8Array, fileName: string, decimalMark?: DecimalMark): Promise<Opened> {
    const { workbook } = this.page.grid;
    const plan = tableSheet(fileName, await readTable(bytes, decimalMark), await workbook.sheetNames());
    await workbook.addSheets([plan]);
    return { sheets: [plan.name], notes: [] };
  }

  private async askingIfUnsure(open: (decimalMark?: DecimalMark) => Promise<Opened>): Promise<Opened | undefined> {
    try {
      return await open();
    } catch (thrown) {
      if (!(thrown instanceof AmbiguousNumber)) throw thrown;
      const title = this.say("Decimal point or comma?", "소수점이 마침표인가요, 쉼표인가요?");
      const choices = { ".": this.say("Point (12.5)", "마침표 (12.5)"), ",": this.say("Comma (12,5)", "쉼표 (12,5)") };
      const mark = await this.page.ask<DecimalMark>(title, this.reasonFor(thrown), choices);
      return mark && open(mark);
    }
  }

  /** `notes` say what was dropped or changed, and make the notice a warning. */
  private tellOutcome(done: string, notes: Wording[], ...advice: Wording[]): void {
    const sentences = [done, ...[...notes, ...advice].map(({ en, ko }) => this.say(en, ko))];
    this.page.tell({ intent: notes.length > 0 ? "warning" : "success", text: sentences.join(" ") });
  }

  private reasonFor(thrown: unknown): string {
    return thrown instanceof Failure ? thrown.text[this.page.session.language] : String(thrown);
  }
}
