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
