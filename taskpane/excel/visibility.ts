import { Signal } from "../signal";

let isShown = true;
export const paneOpened = new Signal();

/** The page goes on running behind a closed pane, for the formulas' sake. */
export function isPaneShown(): boolean {
  return isShown;
}

function setShown(shown: boolean): void {
  const opens = shown && !isShown;
  isShown = shown;
  if (opens) paneOpened.raise();
}

/** Resolves once the pane is in view. A workbook's formulas start the page with it closed. */
export async function whenShown(startsHidden: boolean): Promise<void> {
  isShown = !startsHidden;
  Office.addin
    .onVisibilityModeChanged(({ visibilityMode }) => setShown(visibilityMode === Office.VisibilityMode.taskpane))
    .catch(() => setShown(true));
  // The pane may have opened before Excel had the handler, and must not stay blank then.
  for (const type of ["focus", "pointermove"]) addEventListener(type, () => setShown(true));
  if (startsHidden) await new Promise<void>(paneOpened.listen);
}
