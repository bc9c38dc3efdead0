import { Signal } from "../../taskpane/signal";
import {
  type Contents,
  DRAFT_KEY,
  readDraft,
  readLocal,
  readStored,
  type Revision,
  Unreadable,
  writeDraft,
  writeLocal,
  writeStored,
} from "./browser-storage";

const DELAY_MS = 400;

/** Not randomUUID, which a page served over plain http lacks. */
const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export type SaveStatus =
  | { kind: "saved" | "pending" }
  /** The browser's storage is full or turned off. */
  | { kind: "failed" }
  /** Another tab has saved since this one last looked. */
  | { kind: "conflict" }
  /** What is stored cannot be opened. It stays until the user gives it up. */
  | { kind: "unreadable"; fault: Unreadable };

interface Saveable {
  /** May throw Unreadable. */
  load(contents: Contents): void;
  contents(): Contents;
}

/** Keeps the workbook in the browser, and never writes over anything that this tab has not seen. */
export class Autosave {
  readonly statusChanged = new Signal();
  /** This tab has saved, which the others need to know. */
  readonly wrote = new Signal();
  status: SaveStatus = { kind: "saved" };
  private readonly tab = randomId();
  private edits = 0;
  private savedEdits = 0;
  private writes = 0;
  /** The save that the open workbook comes from. */
  private seen?: Revision;
  /** The draft that the open workbook holds all of: its key, the tab that left it, and our edits by then. */
  private draft?: { key: string; tab?: string; edits: number };
  private timer?: ReturnType<typeof setTimeout>;
  private queue = Promise.resolve();

  constructor(private readonly subject: Saveable) {}

  /** Whether this tab holds work that is stored nowhere. */
  get isBehind(): boolean {
    return this.edits > this.savedEdits;
  }

  /** Opens the latest work in this browser. */
  async start(): Promise<void> {
    await this.takeStored();
    const draft = readDraft();
    if (!draft || this.status.kind === "unreadable") return;
    this.subject.load(draft);
    this.noteEdit();
    this.seen = draft.seen;
    this.draft = { key: draft.key, tab: draft.tab, edits: this.edits };
    await this.flush();
  }

  /** Gives up the open workbook for the stored one. */
  takeStored(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await readStored();
      this.subject.load(stored ?? {});
      this.settle(stored?.revision, this.edits);
    });
  }

  noteEdit(): void {
    this.edits++;
    if (this.status.kind === "saved") this.report({ kind: "pending" });
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      if (this.isBehind && !this.isStopped) await this.write((present) => this.isKnown(present), this.seen?.line);
    });
  }

  /** Saves over whatever is stored. */
  overwrite(): Promise<void> {
    return this.inTurn(() => this.write(() => true));
  }

  /** Finds out whether another tab has saved. */
  checkStorage(): Promise<void> {
    return this.inTurn(async () => {
      const stored = this.isStopped ? undefined : await readStored();
      // Storage that was cleared holds nothing to lose.
      if (!stored || this.isKnown(stored.revision)) return;
      // Where the other tab wrote over this one's work, the only copy is now here.
      if (this.seen && this.seen.line !== stored.revision.line) this.edits++;
      this.report({ kind: "conflict" });
    });
  }

  /** Stops saving, so that what is stored stays as it is. */
  keepUnreadable(fault: Unreadable): void {
    this.report({ kind: "unreadable", fault });
  }

  /** Keeps what it can at once, and says whether closing the page now loses nothing. */
  prepareToClose(): boolean {
    if (!this.isBehind) return true;
    if (this.isStopped) return false;
    void this.flush();
    const isVacant = this.draft?.key === DRAFT_KEY || readLocal(DRAFT_KEY) === undefined;
    if (!isVacant || !writeDraft({ ...this.subject.contents(), tab: this.tab, seen: this.seen })) return false;
    this.draft = { ...this.draft, key: DRAFT_KEY, edits: this.edits };
    return this.status.kind !== "failed";
  }

  private get isStopped(): boolean {
    return this.status.kind === "conflict" || this.status.kind === "unreadable";
  }

  /** A tab may finish one more save after it leaves its draft, which holds all of that save. */
  private isKnown(revision?: Revision): boolean {
    if (!revision) return false;
    return revision.tab === this.draft?.tab || (revision.tab === this.seen?.tab && revision.count === this.seen.count);
  }

  private async write(mayReplace: (present?: Revision) => boolean, line = randomId()): Promise<void> {
    const [edits, revision] = [this.edits, { tab: this.tab, count: ++this.writes, line }];
    if (!(await writeStored({ ...this.subject.contents(), revision }, mayReplace))) {
      return this.report({ kind: "conflict" });
    }
    this.settle(revision, edits);
    this.wrote.raise();
  }

  private settle(revision: Revision | undefined, edits: number): void {
    [this.seen, this.savedEdits] = [revision, edits];
    if (this.draft && this.draft.edits <= edits) {
      writeLocal(this.draft.key);
      this.draft = undefined;
    }
    this.report({ kind: this.isBehind ? "pending" : "saved" });
  }

  /** One use of the storage at a time. Whatever goes wrong becomes the status. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work).catch((thrown: unknown) => {
      if (thrown instanceof Unreadable) this.keepUnreadable(thrown);
      else if (!this.isStopped) this.report({ kind: "failed" });
    }));
  }

  private report(status: SaveStatus): void {
    this.status = status;
    this.statusChanged.raise();
  }
}
