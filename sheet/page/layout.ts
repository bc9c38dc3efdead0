import { useEffect, useState, useSyncExternalStore } from "react";
import { element } from "./element";

export type PaneSize = "closed" | "normal" | "wide";

/** As in page.css: below this the pane lies over the sheet. */
const narrow = matchMedia("(max-width: 759px)");

export function isNarrow(): boolean {
  return narrow.matches;
}

function onWidthChange(listener: () => void): () => void {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

export function useIsNarrow(): boolean {
  return useSyncExternalStore(onWidthChange, isNarrow);
}

export function usePaneSize(): [PaneSize, (size: PaneSize) => void] {
  const [size, setSize] = useState<PaneSize>("normal");
  useEffect(() => {
    element("page").dataset.pane = size;
  }, [size]);
  return [size, setSize];
}
