import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../messages";
import type { Question } from "./service";

export interface Outcome<T> {
  value?: T;
  /** Why there is no value. */
  problem?: string;
  /** The value is for earlier inputs, and a newer one is on its way. */
  isPending: boolean;
}

/** The latest answer to a question. With no `question` (the form has a fault) the last one stays. */
export function useAnswer<T>(question: Question | undefined, answerTo: (question: Question) => Promise<T>): Outcome<T> {
  const [settled, setSettled] = useState<Omit<Outcome<T>, "isPending"> & { question?: Question }>({});
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!question) return;
    let isWanted = true;
    // One at a time, so that keystrokes made during a slow answer cost one more answer, not one each.
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      try {
        setSettled({ question, value: await answerTo(question) });
      } catch (thrown) {
        setSettled({ question, problem: messageOf(thrown)[question.language] });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [question, answerTo]);

  return {
    value: settled.value,
    problem: settled.problem,
    isPending: question !== undefined && settled.question !== question,
  };
}
