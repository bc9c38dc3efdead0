import { useState } from "react";
import type { Notice } from "./contract";
import { errorNotice } from "./messages";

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
