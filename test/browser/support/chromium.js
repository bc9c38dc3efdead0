// Plain JavaScript, because the benchmarks use it too.
const { accessSync, constants } = require("node:fs");
const path = require("node:path");
const { chromium } = require("playwright-core");

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const UNWANTED_FEATURES = [
  // Each new window would spend a second of CPU on its hidden address bar.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, which has these.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning",
  "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate",
];
const QUIET = [
  ...["--disable-gpu", "--disable-software-rasterizer"],
  ...["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function launchChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const setting = process.env.CHROMIUM_PATH;
  const executablePath = (setting ? [setting] : onPath).find(isProgram);
  if (executablePath) return chromium.launch({ executablePath, args: QUIET });
  const problem = setting ? `CHROMIUM_PATH is ${setting}, which is not a program.` : "Chromium is not on PATH.";
  throw new Error(`${problem} Install Chromium or Chrome, or set CHROMIUM_PATH to its full path.`);
}

module.exports = { launchChromium };
