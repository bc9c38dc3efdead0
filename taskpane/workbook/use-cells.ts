import { useEffect, useState } from "react";
import type { Workbook } from "../contract";

/** In milliseconds. A paste or a recalculation reports many changes at once. */
const SETTLING = 80;

/** What `read` finds in the workbook, read again after each change to it. `take` hears of each reading that is current. */
export function useCells<T>(
  workbook: Pick<Workbook, "onChange">,
  read: (() => Promise<T>) | undefined,
  take?: (found: T) => void,
): T | undefined {
  const [latest, setLatest] = useState<{ read: unknown; found: T }>();
  useEffect(() => {
    if (!read) return;
    let timer: number | undefined;
    let turn = 0;
    function readSoon(): void {
      clearTimeout(timer);
      const own = ++turn;
      timer = window.setTimeout(async () => {
        const found = await read!();
        if (own !== turn) return;
        take?.(found);
        setLatest({ read, found });
      }, SETTLING);
    }
    readSoon();
    const stopListening = workbook.onChange(readSoon);
    return () => {
      turn++;
      clearTimeout(timer);
      stopListening();
    };
  }, [workbook, read, take]);
  return latest && latest.read === read ? latest.found : undefined;
}
