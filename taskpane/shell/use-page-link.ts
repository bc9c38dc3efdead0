import { useEffect, useEffectEvent } from "react";
import type { Notice } from "../contract";
import { errorNotice } from "../messages";
import { LINK_MARK } from "../state/link";

/** Opens the share link in the page's own address, now and whenever the address changes. */
export function usePageLink(isOn: boolean, open: (link: string) => void, notify: (notice: Notice) => void): void {
  const openPageLink = useEffectEvent((): void => {
    const { hash } = location;
    if (!hash.startsWith(LINK_MARK)) return;
    // Left in the address, the link would open again at every reload, over the player's changes.
    history.replaceState(history.state, "", location.pathname + location.search);
    try {
      open(hash);
    } catch (thrown) {
      notify(errorNotice(thrown));
    }
  });
  useEffect(() => {
    if (!isOn) return;
    const listener = (): void => openPageLink();
    listener();
    addEventListener("hashchange", listener);
    return () => removeEventListener("hashchange", listener);
  }, [isOn]);
}
