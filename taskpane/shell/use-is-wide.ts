import { type RefObject, useLayoutEffect, useState } from "react";

/** In pixels: room for the form with a chart beside it. */
const WIDE = 720;

export function useIsWide(element: RefObject<HTMLElement | null>): boolean {
  const [isWide, setIsWide] = useState(false);
  useLayoutEffect(() => {
    const watched = element.current;
    if (!watched) return;
    const observer = new ResizeObserver(() => setIsWide(watched.clientWidth >= WIDE));
    observer.observe(watched);
    return () => observer.disconnect();
  }, [element]);
  return isWide;
}
