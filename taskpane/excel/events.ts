import { run } from "./ranges";

type Listen = (listener: () => void) => () => void;

/**
 * Excel's handlers are added once and stay. Removing one takes a round trip, and if another is added meanwhile, the
 * removal silences that one too.
 */
function lastingEvent(addHandler: (sheets: Excel.WorksheetCollection, handler: () => Promise<void>) => void): Listen {
  const listeners = new Set<() => void>();
  let adding: Promise<void> | undefined;
  const tellListeners = async (): Promise<void> => [...listeners].forEach((listener) => listener());
  return (listener) => {
    adding ??= run(async ({ worksheets }) => addHandler(worksheets, tellListeners)).catch((error: unknown) => {
      adding = undefined;
      console.error(error);
    });
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
}

export const onChange = lastingEvent((sheets, handler) => {
  sheets.onChanged.add(handler);
  sheets.onCalculated.add(handler);
  sheets.onDeleted.add(handler);
});

export const onSelect = lastingEvent((sheets, handler) => {
  sheets.onSelectionChanged.add(handler);
  sheets.onActivated.add(handler);
});
