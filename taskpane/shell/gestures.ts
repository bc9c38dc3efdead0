import type { DOMAttributes, DragEvent, KeyboardEventHandler, MouseEvent } from "react";

/**
 * Makes a double click on a button count once. Its first click often moves the controls, and the second would land on
 * another, such as Remove. A button that is meant to be pressed many times has `data-repeats`.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Ctrl+Z, Ctrl+Y and Ctrl+Shift+Z. A dialog or a search box keeps the browser's own undo. */
export function undoKeys(travel: (to: "past" | "future") => void): KeyboardEventHandler {
  return (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if ((event.target as Element).closest("[role=dialog], [role=combobox], textarea")) return;
    // A Korean keyboard sends its own letters, and so only the key's place tells.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
    if (letter !== "y" && letter !== "z") return;
    event.preventDefault();
    event.stopPropagation();
    travel(letter === "z" && !event.shiftKey ? "past" : "future");
  };
}

/** Takes a file that is dropped on an element, which has `data-dragging` while one is over it. */
export function dropZone(onFile: (file: File | undefined) => void): DOMAttributes<HTMLElement> {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.currentTarget.toggleAttribute("data-dragging", event.type === "dragover");
    if (event.type === "drop") onFile(event.dataTransfer.files[0]);
  }
  return { onDragOver: onDrag, onDragLeave: onDrag, onDrop: onDrag };
}

/** When the focused control is removed, focuses what held it, so that the keyboard goes on from there. */
export function keepFocusWithin(pane: HTMLElement): void {
  /** The focused control, then each element around it. */
  let path: HTMLElement[] = [];
  function forgetIfLeft(): void {
    if (path[0]?.isConnected && path[0] !== document.activeElement) path = [];
  }
  pane.addEventListener("focusin", (event) => (path = event.composedPath().filter((at) => at instanceof HTMLElement)));
  // Some browsers report a removal as leaving, just before the control goes.
  pane.addEventListener("focusout", () => queueMicrotask(forgetIfLeft));
  new MutationObserver(() => {
    const holder = path.find((element) => element.isConnected);
    if (!holder || holder === path[0]) return;
    path = [];
    if (document.activeElement !== document.body) return;
    if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(pane, { childList: true, subtree: true });
}
