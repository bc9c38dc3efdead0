import { run } from "./ranges";

const listeners = new Set<() => void>();
let registered = false;

async function notify(): Promise<void> {
  for (const listener of [...listeners]) listener();
}

/**
 * Excel's handlers are added once and stay. Removing one takes a round trip, and if another is added meanwhile, the
 * removal silences that one too.
 */
function register(): void {
  registered = true;
  run(async (context) => {
    const sheets = context.workbook.worksheets;
    sheets.onChanged.add(notify);
    sheets.onCalculated.add(notify);
    sheets.onDeleted.add(notify);
    await context.sync();
  }).catch((error: unknown) => {
    registered = false;
    console.error(error);
  });
}

export function onChange(listener: () => void): () => void {
  if (!registered) register();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
