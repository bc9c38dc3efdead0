import type { ThemeName } from "../contract";

const PREFERS_DARK = "(prefers-color-scheme: dark)";
/** Excel has no event for a change of theme, so we look this often. */
const POLL_MILLISECONDS = 2000;

/** The theme's background as "#RRGGBB". Older hosts lack the theme, and some throw when asked for it. */
function officeBackground(): string | undefined {
  try {
    return Office.context.officeTheme.bodyBackgroundColor;
  } catch {
    return undefined;
  }
}

/** Office's theme, or else the browser's. Judged by colour, since few hosts have `isDarkTheme`. */
export function currentTheme(): ThemeName {
  const channels = /^#(\w\w)(\w\w)(\w\w)$/.exec(officeBackground() ?? "")?.slice(1);
  const dark = channels ? channels.every((hex) => parseInt(hex, 16) < 128) : matchMedia(PREFERS_DARK).matches;
  return dark ? "dark" : "light";
}

export function onThemeChange(listener: () => void): () => void {
  let known = currentTheme();
  const timer = setInterval(() => {
    if (currentTheme() === known) return;
    known = currentTheme();
    listener();
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
