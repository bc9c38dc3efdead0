import { Failure } from "../../src/cells";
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
import { WORDS } from "./words";

/** What the page's buttons do. */
export class Actions {
  constructor(
    private readonly session: Session,
    private readonly ask: Ask,
    private readonly tell: (notice?: Notice) => void,
    private readonly showSheet: () => void,
  ) {}

  private get words(): typeof WORDS.en {
    return WORDS[this.session.language];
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
      this.tell({ intent: "error", title: this.words.cannotOpen(file.name), text });
    }
  }

  async downloadWorkbook(): Promise<void> {
    await this.session.finishTyping();
    download("workbook.theorycraft.json", packWorkbook(this.session.spreadsheet.save()), "application/json");
  }

  async exportCsv(): Promise<void> {
    await this.session.finishTyping();
    const sheet = this.session.spreadsheet.book.getActiveSheet();
    const rows = new Cells(sheet).values();
    if (rows.length === 0) this.tell({ intent: "info", text: this.words.emptySheet });
    else download(`${sheet.getSheetName()}.csv`, writeCsv(rows), "text/csv");
  }

  async startOver(): Promise<void> {
    if (await this.mayReplace()) this.session.replaceWorkbook(welcomeWorkbook(this.session.language));
  }

  async takeOtherTab(): Promise<void> {
    if (!this.session.autosave.isBehind || (await this.mayReplace())) this.session.takeStoredWorkbook();
  }

  async discardStored(): Promise<void> {
    const { discardTitle, discardBody, discardStored } = this.words;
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
    this.tell({ intent: "success", text: this.words.opened(fileName, names.join(", ")) });
  }

  private async readAskingIfUnsure(bytes: Uint8Array): Promise<FileTable[] | undefined> {
    try {
      return await readTables(bytes);
    } catch (thrown) {
      if (!(thrown instanceof AmbiguousNumber)) throw thrown;
      const { decimalTitle, decimalPoint, decimalComma } = this.words;
      const choices = { ".": decimalPoint, ",": decimalComma };
      const mark = await this.ask<DecimalMark>(decimalTitle, thrown.text[this.session.language], choices);
      return mark && readTables(bytes, mark);
    }
  }

  private async mayReplace(): Promise<boolean> {
    await this.session.finishTyping();
    const { replaceTitle, replaceBody, downloadAndReplace, replace } = this.words;
    const choice = await this.ask(replaceTitle, replaceBody, { downloadAndReplace, replace });
    if (choice === "downloadAndReplace") await this.downloadWorkbook();
    return choice !== undefined;
  }
}
