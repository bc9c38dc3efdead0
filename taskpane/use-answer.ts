import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Wording } from "../src/cells";
import { messageOf } from "./messages";

export interface Outcome<T> {
  value?: T;
  /** Why there is no value. */
  problem?: Wording;
  /** The value is for an earlier question, and a newer one is on its way. */
  isPending: boolean;
}

/** The latest answer to a question. With no `question`, as when the form has a fault, the last one stays. */
export function useAnswer<Q, T>(question: Q | undefined, answerTo: (question: Q) => Promise<T>): Outcome<T> {
  const [settled, setSettled] = useState<Partial<Outcome<T>> & { question?: Q }>({});
  const queue = useRef(Promise.resolve());
  const answer = useEffectEvent((asked: Q) =>
    answerTo(asked).then(
      (value) => setSettled({ question: asked, value }),
      (thrown) => setSettled({ question: asked, problem: messageOf(thrown) }),
    ),
  );
  useEffect(() => {
    let isWanted = true;
    // One at a time, so that keystrokes made during a slow answer cost one more answer, not one each.
    if (question) queue.current = queue.current.then(() => (isWanted ? answer(question) : undefined));
    return () => void (isWanted = false);
  }, [question]);
  return { ...settled, isPending: question !== undefined && settled.question !== question };
}
