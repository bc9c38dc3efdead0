import { webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { colorIn } from "../../taskpane/charts/colors";
import { ELSWORD } from "./games";

// Relative luminance and contrast ratio as WCAG 2.1 defines them. Graphics need 3:1.
function luminance(color) {
  const [red, green, blue] = [1, 3, 5]
    .map((start) => parseInt(color.slice(start, start + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const [darker, lighter] = colors.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each([
  ["light", webLightTheme],
  ["dark", webDarkTheme],
])("in the %s theme, every build has a colour of its own that stands out", (theme, { colorNeutralBackground1 }) => {
  const colors = Array.from({ length: ELSWORD.tables[0].most }, (_, build) => colorIn(theme, build));
  expect(new Set(colors).size).toBe(20);
  expect(colors.filter((color) => contrast(color, colorNeutralBackground1) < 3)).toEqual([]);
});
