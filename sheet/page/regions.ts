import type { FUniver } from "@univerjs/core/facade";
import { element } from "./element";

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
 * Univer takes the keyboard as it starts, which would send what is being typed in the pane into a cell. So once the
 * focus is elsewhere on the page, the grid is inert until it has settled or is pressed.
 */
export function keepKeyboardFromGrid(api: FUniver): void {
  const starting = new AbortController();
  const { signal } = starting;
  const followFocus = (): void => {
    const focused = document.activeElement;
    element("grid").inert = focused !== document.body && !element("sheet").contains(focused);
  };
  const release = (): void => {
    starting.abort();
    element("grid").inert = false;
  };
  followFocus();
  addEventListener("focusin", followFocus, { signal });
  element("sheet").addEventListener("pointerdown", release, { signal });
  api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => stage === api.Enum.LifecycleStages.Steady && release());
}
