import { currentTheme, onThemeChange } from "../../taskpane/excel/theme";
import { useOffice } from "./support/office";
import { StandInExcel } from "./support/stand-in";

const setBrowserTheme = (theme) => (globalThis.matchMedia = (query) => ({ matches: query.includes(theme) }));

afterEach(() => jest.useRealTimers());

test.each([
  [0xffffff, "light", "dark"],
  [0xe6e6e6, "light", "dark"],
  [0x666666, "dark", "light"],
  [0x262626, "dark", "light"],
  [0x000000, "dark", "light"],
])("Office's background %i is %s, though the browser is %s", async (background, theme, browser) => {
  await useOffice(new StandInExcel({ background }));
  setBrowserTheme(browser);
  expect(currentTheme()).toBe(theme);
});

test("without an Office theme it follows the browser, and says when that changes", async () => {
  await useOffice(new StandInExcel());
  jest.useFakeTimers();
  setBrowserTheme("light");
  const themes = [];
  const stop = onThemeChange(() => themes.push(currentTheme()));
  for (const theme of ["light", "dark", "dark", "light"]) {
    setBrowserTheme(theme);
    jest.advanceTimersByTime(5000);
  }
  stop();
  setBrowserTheme("dark");
  jest.advanceTimersByTime(5000);
  expect(themes).toEqual(["dark", "light"]);
});
