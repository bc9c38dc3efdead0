import { type Say, sayIn } from "../../src/cells";
import { readStored } from "../files/browser-storage";
import { packWorkbook, readWorkbookFile, type SavedWorkbook, unpackWorkbook } from "../files/saved-workbook";
import type { Session } from "../session";
import { download } from "./download";
import type { Ask } from "./question";

/** The commands that keep or replace the whole workbook. None drops one without asking, and offering a download. */
export class Keeping {
  constructor(
    private readonly session: Session,
    private readonly ask: Ask,
  ) {}

  private get say(): Say {
    return sayIn(this.session.language);
  }

  async downloadWorkbook(): Promise<void> {
    const { open } = this.session;
    const grid = await this.session.startGrid();
    await grid.finishTyping();
    downloadPacked("workbook", packWorkbook({ ...grid.spreadsheet.save(), paneState: open.paneState }));
  }

  /** Throws a Failure, and changes nothing, unless the file is a whole workbook. */
  async openWorkbook(file: Blob): Promise<void> {
    await this.replaceWith(await readWorkbookFile(file));
  }

  /** Replaces the open workbook with `saved`, or with a new one. */
  async replaceWith(saved?: SavedWorkbook): Promise<void> {
    if (await this.mayDropOpen()) await this.session.replaceWorkbook(saved);
  }

  async takeOtherTab(): Promise<void> {
    const { session } = this;
    await session.open.grid?.finishTyping();
    if (!session.open.autosave.isBehind || (await this.mayDropOpen())) await session.takeStoredWorkbook();
  }

  async keepThisTab(): Promise<void> {
    const { say } = this;
    const title = say("Replace the other tab's workbook?", "다른 탭의 통합 문서를 덮어쓸까요?");
    const body = say(
      "If that tab has been closed, its changes will be gone unless you download them first.",
      "그 탭을 이미 닫았다면, 먼저 내려받지 않은 변경 내용은 사라집니다.",
    );
    if (await this.mayDrop(title, body, () => this.downloadStored())) await this.session.open.autosave.overwrite();
  }

  async discardUnreadable(): Promise<void> {
    const { say } = this;
    const title = say("Discard the saved workbook?", "저장된 통합 문서를 버릴까요?");
    const body = say(
      "It will be replaced by the workbook that is open now. That cannot be undone.",
      "지금 열려 있는 통합 문서로 덮어씁니다. 되돌릴 수 없습니다.",
    );
    const choice = await this.ask(title, body, { discard: say("Discard it", "저장본 버리기") });
    if (choice) await this.session.open.autosave.overwrite();
  }

  private async downloadStored(): Promise<void> {
    const { sheets, paneState } = (await readStored()) ?? {};
    const saved = sheets ? unpackWorkbook(sheets) : (await import("../welcome")).welcomeWorkbook(this.session.language);
    downloadPacked("other-tab", packWorkbook({ ...saved, paneState }));
  }

  private mayDropOpen(): Promise<boolean> {
    const { say } = this;
    const title = say("Replace the open workbook?", "열려 있는 통합 문서를 바꿀까요?");
    const body = say(
      "Its sheets and the calculator's inputs will be gone unless you download it first.",
      "먼저 내려받지 않으면 시트와 계산기 입력값이 사라집니다.",
    );
    return this.mayDrop(title, body, () => this.downloadWorkbook());
  }

  private async mayDrop(title: string, body: string, downloadIt: () => Promise<void>): Promise<boolean> {
    const { say } = this;
    const choices = { download: say("Download, then replace", "내려받고 바꾸기"), replace: say("Replace", "바꾸기") };
    const choice = await this.ask(title, body, choices);
    if (choice === "download") await downloadIt();
    return choice !== undefined;
  }
}

export function downloadPacked(name: string, packed: string): void {
  download(`${name}.theorycraft.json`, packed, "application/json");
}
