/** Thrown by a slow loop once its call has had its time. */
export class OutOfTime extends Error {}

let deadline = Infinity;

/** Runs `work`, whose slow loops throw OutOfTime after `milliseconds`. */
export function withinTime<T>(milliseconds: number, work: () => T): T {
  deadline = Date.now() + milliseconds;
  try {
    return work();
  } finally {
    deadline = Infinity;
  }
}

/** Call it in each loop that can run for seconds. Outside `withinTime` it does nothing. */
export function checkDeadline(): void {
  if (deadline < Infinity && Date.now() > deadline) throw new OutOfTime();
}
