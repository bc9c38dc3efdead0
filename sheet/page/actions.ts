import { Failure, type Say, sayIn } from "../../src/cells";
import { checkBytes } from "../../src/text-files";
import { AmbiguousNumber, type DecimalMark } from "../files/decimal-mark";
import { type FileTable, readTables } from "../files/read-tables";
import { tableSheet } from "../files/table-sheet";
import { writeCsv } from "../files/write-csv";
import { Cells } from "../grid/cells";
import type { Grid } from "../grid/start";
import type { Session } from "../session";
import { download } from "./download";
import type { Keeping } from "./keeping";
import type { Notice } from "./notice";
import type { Ask } from "./question";

interface Page {
  session: Session;
  grid: Grid;
  keeping: Keeping;
  ask: Ask;
  tell(notice?: Notice): void;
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
      if (isWorkbook) return await this.page.keeping.openWorkbook(file);
      checkBytes(file.size);
      await this.openTables(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (thrown) {
      const text = thrown instanceof Failure ? thrown.text[this.page.session.language] : String(thrown);
      this.page.tell({
        intent: "error",
        title: this.say(`${file.name} was not opened.`, `${file.name} 파일을 열지 못했습니다.`),
        text,
      });
    }
  }

  async exportCsv(): Promise<void> {
    await this.page.grid.finishTyping();
    const sheet = this.page.grid.spreadsheet.book.getActiveSheet();
    const rows = new Cells(sheet).values();
    if (rows.length === 0)
      this.page.tell({
        intent: "info",
        text: this.say("This sheet has no values to export.", "이 시트에는 내보낼 값이 없습니다."),
      });
    else download(`${sheet.getSheetName()}.csv`, writeCsv(rows), "text/csv");
  }

  private async openTables(fileName: string, bytes: Uint8Array): Promise<void> {
    const { workbook } = this.page.grid;
    const tables = await this.readAskingIfUnsure(bytes);
    if (!tables) return;
    await this.page.grid.finishTyping();
    const names: string[] = [];
    for (const { name, rows } of tables) {
      const wanted = name !== undefined && tables.length > 1 ? name : fileName.replace(/\.\w+$/, "");
      const plan = tableSheet(wanted, rows, await workbook.sheetNames());
      await workbook.addSheet(plan);
      names.push(`"${plan.name}"`);
    }
    this.page.showSheet();
    const sheets = names.join(", ");
    const text = this.say(`Opened ${fileName} as ${sheets}.`, `${fileName} 파일을 ${sheets} 시트로 열었습니다.`);
    this.page.tell({ intent: "success", text });
  }

  private async readAskingIfUnsure(bytes: Uint8Array): Promise<FileTable[] | undefined> {
    try {
      return await readTables(bytes);
    } catch (thrown) {
      if (!(thrown instanceof AmbiguousNumber)) throw thrown;
      const decimalTitle = this.say("Decimal point or comma?", "소수점이 마침표인가요, 쉼표인가요?");
      const decimalPoint = this.say("Point (12.5)", "마침표 (12.5)");
      const decimalComma = this.say("Comma (12,5)", "쉼표 (12,5)");
      const choices = { ".": decimalPoint, ",": decimalComma };
      const mark = await this.page.ask<DecimalMark>(decimalTitle, thrown.text[this.page.session.language], choices);
      return mark && readTables(bytes, mark);
    }
  }
}
