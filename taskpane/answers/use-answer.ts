import { useEffect, useRef, useState } from "react";
import { messageOf } from "../shell/notice";
import type { Asking } from "./asking";

export interface Outcome<T> {
  value?: T;
  /** Why there is no value. */
  problem?: string;
  /** The value is for earlier inputs, and a newer one is on its way. */
  isPending: boolean;
}

/** The latest answer to a question. With no `asking` (the form has a fault) the last one stays. */
export function useAnswer<T>(asking: Asking | undefined, question: (asking: Asking) => Promise<T>): Outcome<T> {
  const [settled, setSettled] = useState<Omit<Outcome<T>, "isPending"> & { asking?: Asking }>({});
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!asking) return;
    let isWanted = true;
    // One at a time, so that keystrokes made during a slow answer cost one more answer, not one each.
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      try {
        setSettled({ asking, value: await question(asking) });
      } catch (thrown) {
        setSettled({ asking, problem: messageOf(thrown)[asking.language] });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [asking, question]);

  return {
    value: settled.value,
    problem: settled.problem,
    isPending: asking !== undefined && settled.asking !== asking,
  };
}
