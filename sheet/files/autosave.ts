import { Failure, type Wording } from "../../src/cells";
import { Signal } from "../signal";
import { damaged, packWorkbook, type SavedWorkbook, unpackWorkbook } from "./saved-workbook";

export const STORAGE_KEY = "theorycraft-excel.workbook";
const DELAY_MS = 400;

export type SaveStatus =
  | { kind: "saved" | "pending" }
  /** The browser's storage is full or turned off. */
  | { kind: "failed" }
  /** Another tab has saved since this one last looked. */
  | { kind: "conflict" }
  /** What is stored cannot be opened. It stays until the user gives it up. */
  | { kind: "unreadable"; reason: Wording; stored: string };

interface Saveable {
  open(saved: SavedWorkbook): void;
  save(): SavedWorkbook;
}

/** Keeps the workbook in the browser, and never writes over anything that this tab has not seen. */
export class Autosave {
  readonly statusChanged = new Signal();
  status: SaveStatus = { kind: "saved" };
  /** Whether closing the tab now would lose work. */
  isBehind = false;
  private lastSeen: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `storage` is a function because even looking it up throws where it is turned off. */
  constructor(
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
    private readonly subject: Saveable,
  ) {}

  /** Opens the stored workbook, and says whether there was one to open. */
  restore(): boolean {
    const stored = this.read();
    if (stored === undefined) return false;
    try {
      if (stored !== null) this.subject.open(unpackWorkbook(stored));
    } catch (thrown) {
      const { text } = thrown instanceof Failure ? thrown : damaged();
      this.report({ kind: "unreadable", reason: text, stored: String(stored) });
      return false;
    }
    this.settle(stored);
    return stored !== null;
  }

  noteEdit(): void {
    this.isBehind = true;
    if (this.status.kind === "saved") this.report({ kind: "pending" });
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isBehind && this.checkStorage()) this.overwrite();
  }

  /** Whether the storage still holds what this tab last saw there. If not, the status says why. */
  checkStorage(): boolean {
    if (this.status.kind === "unreadable") return false;
    const stored = this.read();
    // Storage that was cleared holds nothing to lose.
    if (stored === null || stored === this.lastSeen) return true;
    if (stored !== undefined) this.report({ kind: "conflict" });
    return false;
  }

  /** Saves over whatever is stored. */
  overwrite(): void {
    try {
      const text = packWorkbook(this.subject.save());
      this.storage().setItem(STORAGE_KEY, text);
      this.settle(text);
    } catch {
      this.report({ kind: "failed" });
    }
  }

  private read(): string | null | undefined {
    try {
      return this.storage().getItem(STORAGE_KEY);
    } catch {
      this.report({ kind: "failed" });
      return undefined;
    }
  }

  private settle(stored: string | null): void {
    this.lastSeen = stored;
    this.isBehind = false;
    this.report({ kind: "saved" });
  }

  private report(status: SaveStatus): void {
    this.status = status;
    this.statusChanged.raise();
  }
}
