import { type RefObject, useEffect } from "react";

/** When the focused control is removed, focuses what held it, so that the keyboard goes on from there. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const pane = root.current;
    if (!pane) return;
    /** The focused control, then each element around it. */
    let path: HTMLElement[] = [];
    const listening = new AbortController();
    const { signal } = listening;
    pane.addEventListener(
      "focusin",
      (event) => (path = event.composedPath().filter((target) => target instanceof HTMLElement)),
      { signal },
    );
    // Some browsers report a removal as leaving, just before the control goes.
    pane.addEventListener(
      "focusout",
      () =>
        queueMicrotask(() => {
          if (path[0]?.isConnected && path[0] !== document.activeElement) path = [];
        }),
      { signal },
    );
    const observer = new MutationObserver(() => {
      const holder = path.find((element) => element.isConnected);
      if (!holder || holder === path[0]) return;
      path = [];
      if (document.activeElement !== document.body) return;
      if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
      holder.focus({ preventScroll: true });
    });
    observer.observe(pane, { childList: true, subtree: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [root]);
}
