const { spawn } = require("node:child_process");

/**
 * Shows `url` in the default browser, where there is one. The address is printed anyway, so a failure says nothing.
 * @param {string} url
 * @returns {void}
 */
function openBrowser(url) {
  const opener = { darwin: "open", win32: "explorer.exe" }[String(process.platform)];
  // Without a display, xdg-open would start a text browser that nobody sees.
  if (!opener && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(opener ?? "xdg-open", [url], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}

module.exports = { openBrowser };
