import { Signal } from "../signal";
import { run } from "./ranges";

type AddHandler = (sheets: Excel.WorksheetCollection, handler: () => Promise<void>) => void;

/**
 * Excel's handlers are added once and stay. Removing one takes a round trip, and if another is added meanwhile, the
 * removal silences that one too.
 */
function lastingEvent(addHandler: AddHandler): Signal["listen"] {
  const signal = new Signal();
  let adding: Promise<void> | undefined;
  return (listener) => {
    adding ??= run(async ({ worksheets }) => addHandler(worksheets, async () => signal.raise())).catch(
      (error: unknown) => {
        adding = undefined;
        console.error(error);
      },
    );
    return signal.listen(listener);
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
