import { createContext, useContext } from "react";
import type { Host, Notice } from "./contract";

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
