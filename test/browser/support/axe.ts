import axe from "axe-core";

// Univer draws its own toolbar and tabs, and Fluent's focus traps are hidden from screen readers on purpose.
const NOT_OURS = ["#grid", "[data-tabster-dummy]"];

/** One line for each way in which the page, or `within` it, fails WCAG 2.1 AA. */
export async function accessibilityFaults(page, within = "html") {
  // Evaluated, since the page's Content-Security-Policy allows no injected script.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((motion) => motion.effect.getComputedTiming().endTime < Infinity)
        .map((motion) => motion.finished),
    ),
  );
  const { violations } = await page.evaluate(
    (context) =>
      globalThis.axe.run(context, {
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
        resultTypes: ["violations"],
        preload: false,
      }),
    { include: [within], exclude: NOT_OURS },
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
