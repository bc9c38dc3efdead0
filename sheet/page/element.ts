/** One of the fixed parts of index.html. */
export function element(id: "page" | "controls" | "sheet" | "starting" | "grid" | "overlay" | "pane"): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}
