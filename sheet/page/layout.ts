import { useLayoutEffect, useSyncExternalStore } from "react";
import { readLocal, writeLocal } from "../files/browser-storage";
import { Signal } from "../signal";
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

/** In localStorage. A closed pane is not remembered, or a share link would open unseen. */
const WIDE_KEY = "theorycraft-excel.wide-pane";

const resized = new Signal();
let size: PaneSize = readLocal(WIDE_KEY) ? "wide" : "normal";

function setSize(next: PaneSize): void {
  // A closed pane opens as wide as it was.
  size = size === "closed" && next === "normal" && readLocal(WIDE_KEY) ? "wide" : next;
  if (size !== "closed") writeLocal(WIDE_KEY, size === "wide" ? "yes" : undefined);
  resized.raise();
}

export function openPane(): void {
  if (size === "closed") setSize("normal");
}

export function usePaneSize(): [PaneSize, (size: PaneSize) => void] {
  const current = useSyncExternalStore(resized.listen, () => size);
  useLayoutEffect(() => {
    element("page").dataset.pane = current;
  }, [current]);
  return [current, setSize];
}
