/** A finger that moves less than this many pixels has tapped. */
const TAP_SLACK = 8;

/** Univer's desktop grid takes a finger's drag for a selection. Turn a drag into scrolling, and a tap into a click. */
export function scrollByTouch(grid: HTMLElement): void {
  let last = { x: 0, y: 0 };
  let isScrolling = false;

  const translate = (event: PointerEvent): void => {
    const { target, type, pointerId, clientX, clientY } = event;
    if (event.pointerType !== "touch" || !(target instanceof HTMLCanvasElement)) return;
    event.stopPropagation();
    const place = { clientX, clientY, bubbles: true, cancelable: true };
    const [deltaX, deltaY] = [last.x - clientX, last.y - clientY];
    if (type === "pointerdown") {
      isScrolling = false;
    } else if (type === "pointermove") {
      isScrolling ||= Math.hypot(deltaX, deltaY) > TAP_SLACK;
      if (!isScrolling) return;
      target.dispatchEvent(new WheelEvent("wheel", { ...place, deltaX, deltaY }));
    } else if (!isScrolling) {
      const mouse = { ...place, pointerId, pointerType: "mouse" };
      target.dispatchEvent(new PointerEvent("pointerdown", { ...mouse, buttons: 1 }));
      target.dispatchEvent(new PointerEvent("pointerup", mouse));
    }
    last = { x: clientX, y: clientY };
  };

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) grid.addEventListener(type, translate, true);
}
