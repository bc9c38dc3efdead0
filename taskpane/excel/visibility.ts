let isShown = true;

/** The page goes on running behind a closed pane, for the formulas' sake. */
export function isPaneShown(): boolean {
  return isShown;
}

/** Resolves once the pane is in view. A workbook's formulas start the page with it closed. */
export function whenShown(startsHidden: boolean): Promise<void> {
  isShown = !startsHidden;
  return new Promise((resolve) => {
    function setShown(shown: boolean): void {
      isShown = shown;
      if (shown) resolve();
    }
    Office.addin
      .onVisibilityModeChanged(({ visibilityMode }) => setShown(visibilityMode === Office.VisibilityMode.taskpane))
      .catch(() => setShown(true));
    // The pane may have opened before Excel had the handler, and must not stay blank then.
    for (const type of ["focus", "pointermove"]) addEventListener(type, () => setShown(true));
    setShown(isShown);
  });
}
