import { Failure, type Say, sayIn } from "../../src/cells";
import { checkBytes } from "../../src/text-files";
import { AmbiguousNumber, type DecimalMark } from "../files/decimal-mark";
import { type FileTable, readTables } from "../files/read-tables";
import { packWorkbook, unpackWorkbook } from "../files/saved-workbook";
import { tableSheet } from "../files/table-sheet";
import { writeCsv } from "../files/write-csv";
import { Cells } from "../grid/cells";
import type { Session } from "../session";
import { welcomeWorkbook } from "../welcome";
import { download } from "./download";
import type { Notice } from "./notice";
import type { Ask } from "./question";

/** What the page's buttons do. */
export class Actions {
  constructor(
    private readonly session: Session,
    private readonly ask: Ask,
    private readonly tell: (notice?: Notice) => void,
    private readonly showSheet: () => void,
  ) {}

  private get say(): Say {
    return sayIn(this.session.language);
  }

  async open(file: File): Promise<void> {
    this.tell();
    try {
      checkBytes(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const isWorkbook = /\.json$/i.test(file.name) || new TextDecoder().decode(bytes.subarray(0, 64)).startsWith('{"');
      await (isWorkbook ? this.openWorkbook(bytes) : this.openTables(file.name, bytes));
    } catch (thrown) {
      const text = thrown instanceof Failure ? thrown.text[this.session.language] : String(thrown);
      this.tell({
        intent: "error",
        title: this.say(`${file.name} was not opened.`, `${file.name} 파일을 열지 못했습니다.`),
        text,
      });
    }
  }

  async downloadWorkbook(): Promise<void> {
    await this.session.finishTyping();
    download("workbook.theorycraft.json", packWorkbook(this.session.save()), "application/json");
  }

  async exportCsv(): Promise<void> {
    await this.session.finishTyping();
    const sheet = this.session.spreadsheet.book.getActiveSheet();
    const rows = new Cells(sheet).values();
    if (rows.length === 0)
      this.tell({
        intent: "info",
        text: this.say("This sheet has no values to export.", "이 시트에는 내보낼 값이 없습니다."),
      });
    else download(`${sheet.getSheetName()}.csv`, writeCsv(rows), "text/csv");
  }

  async startOver(): Promise<void> {
    if (await this.mayReplace()) this.session.replaceWorkbook(welcomeWorkbook(this.session.language));
  }

  async takeOtherTab(): Promise<void> {
    if (!this.session.autosave.isBehind || (await this.mayReplace())) this.session.takeStoredWorkbook();
  }

  async discardStored(): Promise<void> {
    const discardTitle = this.say("Discard the saved workbook?", "저장된 통합 문서를 버릴까요?");
    const discardBody = this.say(
      "It will be replaced by the workbook that is open now. That cannot be undone.",
      "지금 열려 있는 통합 문서로 덮어씁니다. 되돌릴 수 없습니다.",
    );
    const discardStored = this.say("Discard it", "저장본 버리기");
    if (await this.ask(discardTitle, discardBody, { discard: discardStored })) this.session.autosave.overwrite();
  }

  private async openWorkbook(bytes: Uint8Array): Promise<void> {
    const saved = unpackWorkbook(new TextDecoder().decode(bytes));
    if (await this.mayReplace()) this.session.replaceWorkbook(saved);
  }

  private async openTables(fileName: string, bytes: Uint8Array): Promise<void> {
    const { workbook } = this.session;
    const tables = await this.readAskingIfUnsure(bytes);
    if (!tables) return;
    await this.session.finishTyping();
    const names: string[] = [];
    for (const { name, rows } of tables) {
      const wanted = name !== undefined && tables.length > 1 ? name : fileName.replace(/\.\w+$/, "");
      const plan = tableSheet(wanted, rows, await workbook.sheetNames());
      await workbook.addSheet(plan);
      names.push(`"${plan.name}"`);
    }
    this.showSheet();
    const sheets = names.join(", ");
    const text = this.say(`Opened ${fileName} as ${sheets}.`, `${fileName} 파일을 ${sheets} 시트로 열었습니다.`);
    this.tell({ intent: "success", text });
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
      const mark = await this.ask<DecimalMark>(decimalTitle, thrown.text[this.session.language], choices);
      return mark && readTables(bytes, mark);
    }
  }

  private async mayReplace(): Promise<boolean> {
    await this.session.finishTyping();
    const replaceTitle = this.say("Replace the open workbook?", "열려 있는 통합 문서를 바꿀까요?");
    const replaceBody = this.say(
      "Its sheets and the calculator's inputs will be gone unless you download it first.",
      "먼저 내려받지 않으면 시트와 계산기 입력값이 사라집니다.",
    );
    const downloadAndReplace = this.say("Download, then replace", "내려받고 바꾸기");
    const replace = this.say("Replace", "바꾸기");
    const choice = await this.ask(replaceTitle, replaceBody, { downloadAndReplace, replace });
    if (choice === "downloadAndReplace") await this.downloadWorkbook();
    return choice !== undefined;
  }
}
