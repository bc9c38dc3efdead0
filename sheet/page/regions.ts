import type { FUniver } from "@univerjs/core/facade";
import { element } from "./dom";

/** In the grid, Tab moves between cells. So F6 moves between the page's regions, as it does in Office. */
export function moveBetweenRegions(event: KeyboardEvent): void {
  if (event.key !== "F6" || document.querySelector("[aria-modal=true]")) return;
  event.preventDefault();
  const regions = [element("controls"), element("sheet"), element("pane")].filter(
    (region) => region.offsetParent && getComputedStyle(region).visibility === "visible",
  );
  const current = regions.findIndex((region) => region.contains(document.activeElement));
  const next = regions.at((current + (event.shiftKey ? -1 : 1)) % regions.length);
  const first = next?.id === "sheet" ? '[contenteditable="true"]' : "button, a[href], input";
  (next?.querySelector<HTMLElement>(first) ?? next)?.focus();
}

/**
 * Univer takes the keyboard as it starts, which would send what is being typed in the pane into a cell. A grid that is
 * inert meanwhile accepts no typing afterwards, so the keyboard is handed back instead, until the user goes to the grid.
 */
export function keepKeyboardFromGrid(api: FUniver): void {
  const starting = new AbortController();
  const options = { signal: starting.signal, capture: true };
  const handBack = ({ relatedTarget: previous }: FocusEvent): void => {
    if (previous instanceof HTMLElement && element("pane").contains(previous)) queueMicrotask(() => previous.focus());
  };
  element("grid").addEventListener("focusin", handBack, options);
  element("grid").addEventListener("pointerdown", () => starting.abort(), options);
  addEventListener("keydown", ({ key }) => (key === "F6" || key === "Tab") && starting.abort(), options);
  api.addEvent(
    api.Event.LifeCycleChanged,
    ({ stage }) => stage === api.Enum.LifecycleStages.Steady && starting.abort(),
  );
}
