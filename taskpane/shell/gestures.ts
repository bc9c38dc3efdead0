import type { KeyboardEvent, MouseEvent } from "react";

/**
 * Makes a double click on a button count once. Its first click often moves the controls, and the second would land on
 * another, such as Remove. A button that is meant to be pressed many times has `data-repeats`.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Where Ctrl+Z, Ctrl+Y or Ctrl+Shift+Z goes. A dialog or a search box keeps the browser's own undo. */
export function travelOf(event: KeyboardEvent): "past" | "future" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if ((event.target as Element).closest("[role=dialog], [role=combobox], textarea")) return undefined;
  // A Korean keyboard sends its own letters, and so only the key's place tells.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
  return letter === "y" || (letter === "z" && event.shiftKey) ? "future" : letter === "z" ? "past" : undefined;
}
