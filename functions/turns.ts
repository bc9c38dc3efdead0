/** In milliseconds. A call that starts at the end of a turn still ends within Excel's 5 s, since it is stopped after 4. */
const TURN = 500;

const waiting: (() => void)[] = [];
let turnEnds: number | undefined;

function startTurn(): number {
  setTimeout(() => {
    turnEnds = undefined;
    if (waiting.length === 0) return;
    turnEnds = startTurn();
    let done = 0;
    while (done < waiting.length && Date.now() < turnEnds) waiting[done++]!();
    waiting.splice(0, done);
  });
  return Date.now() + TURN;
}

/**
 * office.js runs a whole batch of calls without a pause, and Excel on the desktop restarts an add-in that has not
 * responded for 5 s. So once calls have held the thread for a turn, the rest wait until the page has had its own.
 */
export function inTurn<T>(calculate: () => T): T | Promise<T> {
  turnEnds ??= startTurn();
  if (Date.now() < turnEnds) return calculate();
  return new Promise((resolve, reject) => {
    waiting.push(() => {
      try {
        resolve(calculate());
      } catch (error) {
        reject(error);
      }
    });
  });
}
