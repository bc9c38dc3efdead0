import { createContext, useContext, useState } from "react";
import type { Host, Notice } from "./contract";
import { errorNotice } from "./messages";

/** What the pane's page offers to every part within it. */
interface Page extends Pick<Host, "workbook" | "canDownload"> {
  notify(notice: Notice): void;
  chartSelection(): Promise<void>;
  /** Throws a Failure if it cannot be read. */
  openLink(link: string): void;
  /** Takes a file to the tab that opens it, which finds it as `waitingFile` and then offers none. */
  offerFile(file: File | undefined): void;
  waitingFile?: File;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext)!;
}

/** Runs one piece of work on the workbook at a time, and announces its failure. */
export function useTask(notify: (notice: Notice) => void): { isBusy: boolean; run(work: () => Promise<void>): void } {
  const [isBusy, setIsBusy] = useState(false);
  function run(work: () => Promise<void>): void {
    setIsBusy(true);
    work()
      .catch((thrown: unknown) => notify(errorNotice(thrown)))
      .finally(() => setIsBusy(false));
  }
  return { isBusy, run };
}
