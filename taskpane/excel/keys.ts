/** A menu or a dialog says that it took the key. A search box clears itself without saying so. */
function isTaken({ defaultPrevented, target }: KeyboardEvent): boolean {
  return defaultPrevented || (target instanceof HTMLInputElement && target.type === "search" && target.value !== "");
}

/**
 * On the web, office.js listens on the window. It moves the focus on Tab by a list of its own, which knows no tab strip
 * or menu, and it leaves the pane on every Escape. So it hears no Tab, and only an Escape that the pane had no use for.
 */
export function keepKeysInPane(): void {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || (event.key === "Escape" && isTaken(event))) event.stopPropagation();
  });
}
