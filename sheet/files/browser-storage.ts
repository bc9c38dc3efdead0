import { get, update } from "idb-keyval";
import * as v from "valibot";
import { Failure } from "../../src/cells";
import { damaged, tooNew, unpackWorkbook } from "./saved-workbook";

/** In IndexedDB. The first release kept a packed workbook in localStorage, under the same key. */
export const STORAGE_KEY = "theorycraft-excel.workbook";
/** In localStorage. */
export const DRAFT_KEY = "theorycraft-excel.draft";
/** Version 1 has the same shape, around an older workbook and pane state, which are migrated as they are unpacked. */
const VERSION = 2;

/** The pane's state stands apart from the packed sheets, so that it loads and saves without them. */
export interface Contents {
  /** Without them, the workbook is the welcome sheet. */
  sheets?: string;
  paneState?: string;
}

/**
 * Tells one save from every other: the tab that made it, and which of that tab's saves it was. Its `line` is passed on
 * from save to save, until one is written over work that it was not made from.
 */
export type Revision = v.InferOutput<typeof REVISION>;

type Stored = Contents & { revision: Revision };

/**
 * Work on its way to IndexedDB, kept in localStorage because a closing page cannot wait for a write. It names the tab
 * that left it, and the save that it was made from.
 */
type Draft = Contents & { tab?: string; seen?: Revision };

const REVISION = v.object({ tab: v.string(), count: v.number(), line: v.string() });
const CONTENTS = {
  version: v.picklist([1, VERSION]),
  sheets: v.optional(v.string()),
  paneState: v.optional(v.string()),
};
const STORED = v.object({ ...CONTENTS, revision: REVISION });
const DRAFT = v.pipe(v.string(), v.parseJson(), v.object({ ...CONTENTS, tab: v.string(), seen: v.optional(REVISION) }));

/** Something stored that this version cannot open, with its text for the user to download. */
export class Unreadable extends Failure {
  constructor(
    { text }: Failure,
    readonly stored: string,
  ) {
    super(text);
  }
}

/** Rejects with Unreadable, or with the browser's own error where storage is turned off. */
export async function readStored(): Promise<Stored | undefined> {
  const found: unknown = await get(STORAGE_KEY);
  if (found === undefined || v.is(STORED, found)) return found;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), found);
  throw new Unreadable(isNewer ? tooNew() : damaged(), JSON.stringify(found));
}

/** Looks and writes in one transaction, so that no other tab comes between. Says whether it wrote. */
export async function writeStored(stored: Stored, mayReplace: (present?: Revision) => boolean): Promise<boolean> {
  let isWritten = false;
  await update<Stored>(STORAGE_KEY, (present) => {
    isWritten = !present || mayReplace(present.revision);
    return present && !isWritten ? present : { version: VERSION, ...stored };
  });
  return isWritten;
}

/** What a closing tab left, or else the first release's workbook, with the key that it is under. */
export function readDraft(): (Draft & { key: string }) | undefined {
  const draft = v.safeParse(DRAFT, readLocal(DRAFT_KEY));
  if (draft.success) return { ...draft.output, key: DRAFT_KEY };
  const sheets = readLocal(STORAGE_KEY);
  if (sheets === undefined) return undefined;
  try {
    return { sheets, paneState: unpackWorkbook(sheets).paneState, key: STORAGE_KEY };
  } catch {
    // It is kept all the same. Opening its sheets says what is wrong.
    return { sheets, key: STORAGE_KEY };
  }
}

/** Says whether there was room. */
export function writeDraft(draft: Draft): boolean {
  return writeLocal(DRAFT_KEY, JSON.stringify({ version: VERSION, ...draft }));
}

/** Even looking localStorage up throws where it is turned off. */
export function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** No text removes the key. Says whether the browser allowed it. */
export function writeLocal(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
