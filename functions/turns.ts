/** In milliseconds. A call that starts at the end of a turn still ends within Excel's 5 s, since it is stopped after 4. */
const TURN = 500;

let turn: { ends: number; next: Promise<void> } | undefined;

/**
 * office.js runs a whole batch of calls without a pause, and Excel on the desktop restarts an add-in that has not
 * responded for 5 s. So once calls have held the thread for a turn, the rest wait until the page has had its own.
 */
export function inTurn<T>(calculate: () => T): T | Promise<T> {
  turn ??= {
    ends: Date.now() + TURN,
    next: new Promise((resume) => setTimeout(resume)).then(() => (turn = undefined)),
  };
  return Date.now() < turn.ends ? calculate() : turn.next.then(() => inTurn(calculate));
}
