// The commands that keep or replace the whole workbook. None drops one without asking, and offering a download.
import { readStored } from "../files/browser-storage";
import { packWorkbook, type SavedWorkbook, unpackWorkbook } from "../files/saved-workbook";
import { tabWorkbook } from "../tab-workbook";
import { withoutPane } from "../pane";
import { download } from "./dom";
import { ask, page, say } from "./state";

const { autosave } = tabWorkbook;

export function downloadPacked(name: string, packed: string): void {
  download(`${name}.theorycraft.json`, packed, "application/json");
}

export async function downloadWorkbook(): Promise<void> {
  const { spreadsheet } = await tabWorkbook.settledGrid();
  downloadPacked("workbook", packWorkbook({ ...spreadsheet.save(), paneState: tabWorkbook.paneState }));
}

async function downloadStored(): Promise<void> {
  const { sheets, paneState } = (await readStored()) ?? {};
  const saved = sheets ? unpackWorkbook(sheets) : (await import("../welcome")).welcomeWorkbook(page.language);
  downloadPacked("other-tab", packWorkbook({ ...saved, paneState }));
}

/** Puts `saved`, or a new workbook, in the open one's place. */
export async function replaceWorkbook(saved?: SavedWorkbook): Promise<void> {
  if (!(await mayDropOpen())) return;
  const grid = await tabWorkbook.startGrid();
  await withoutPane(async () => tabWorkbook.replace(grid, saved));
}

export async function takeOtherTab(): Promise<void> {
  await tabWorkbook.grid?.finishTyping();
  if (!autosave.isBehind || (await mayDropOpen())) await withoutPane(() => autosave.takeStored());
}

export async function keepThisTab(): Promise<void> {
  const title = say("Replace the other tab's workbook?", "다른 탭의 통합 문서를 덮어쓸까요?");
  const body = say(
    "If that tab has been closed, its changes will be gone unless you download them first.",
    "그 탭을 이미 닫았다면, 먼저 내려받지 않은 변경 내용은 사라집니다.",
  );
  if (await mayDrop(title, body, downloadStored)) await autosave.overwrite();
}

export async function discardUnreadable(): Promise<void> {
  const title = say("Discard the saved workbook?", "저장된 통합 문서를 버릴까요?");
  const body = say(
    "It will be replaced by the workbook that is open now. That cannot be undone.",
    "지금 열려 있는 통합 문서로 덮어씁니다. 되돌릴 수 없습니다.",
  );
  if (await ask(title, body, { discard: say("Discard it", "저장본 버리기") })) await autosave.overwrite();
}

function mayDropOpen(): Promise<boolean> {
  const title = say("Replace the open workbook?", "열려 있는 통합 문서를 바꿀까요?");
  const body = say(
    "Its sheets and the calculator's inputs will be gone unless you download it first.",
    "먼저 내려받지 않으면 시트와 계산기 입력값이 사라집니다.",
  );
  return mayDrop(title, body, downloadWorkbook);
}

async function mayDrop(title: string, body: string, downloadIt: () => Promise<void>): Promise<boolean> {
  const choices = { download: say("Download, then replace", "내려받고 바꾸기"), replace: say("Replace", "바꾸기") };
  const choice = await ask(title, body, choices);
  if (choice === "download") await downloadIt();
  return choice !== undefined;
}
