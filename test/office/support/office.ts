import { readFileSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { installExternal } from "./external";
import { StandInExcel } from "./stand-in";

export const OFFICE_CDN = "https://appsforoffice.microsoft.com/lib/1/hosted/";
const PACKAGE = path.join(path.dirname(require.resolve("@microsoft/office-js/package.json")), "dist");

/** The npm package's copy of a file on Microsoft's CDN. */
export const officeFile = (url) => path.join(PACKAGE, new URL(url).pathname.split("/hosted/")[1].toLowerCase());

const scripts = new Map();

function runScript(file, window) {
  if (!scripts.has(file)) scripts.set(file, new vm.Script(readFileSync(file, "utf8"), { filename: file }));
  scripts.get(file).runInContext(window);
}

/** As much of a browser as office.js needs. Its timers never keep the tests from ending. */
function bareWindow() {
  const storage = () => ({ getItem: () => null, setItem() {}, removeItem() {} });
  const ignore = () => {};
  const head = {
    appendChild: (script) =>
      setImmediate(() => {
        runScript(officeFile(script.src), window);
        script.onload();
      }),
  };
  const window = vm.createContext({
    console,
    performance,
    TextEncoder,
    setTimeout: (...args) => setTimeout(...args).unref(),
    setInterval: (...args) => setInterval(...args).unref(),
    clearTimeout,
    clearInterval,
    addEventListener: ignore,
    location: new URL("https://localhost:3000/taskpane.html"),
    navigator: { userAgent: "Chrome", language: "en-US" },
    history: {},
    localStorage: storage(),
    sessionStorage: storage(),
    document: {
      readyState: "complete",
      body: {},
      addEventListener: ignore,
      createElement: () => ({ setAttribute: ignore }),
      getElementsByTagName: (tag) => (tag === "head" ? [head] : [{ src: `${OFFICE_CDN}office.js` }]),
    },
  });
  vm.runInContext("window = self = top = parent = globalThis", window);
  return window;
}

/** Boots the unmodified office.js against `excel`, with `files` run after it, as a page's script tags would be. */
export async function bootOffice(excel = new StandInExcel(), files = []) {
  const window = bareWindow();
  window.standIn = (method, ...args) => excel[method](...args);
  excel.send = (entries) => window.receiveFromExcel(entries);
  installExternal(window, excel.setup);
  for (const file of [officeFile(`${OFFICE_CDN}office.js`), ...files]) runScript(file, window);
  await window.Office.onReady();
  return window;
}

/** Boots office.js and gives its globals to the source under test. */
export async function useOffice(excel) {
  const window = await bootOffice(excel);
  const events = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
    globalThis[name] = events[name].bind(events);
  }
  Object.assign(globalThis, { Office: window.Office, Excel: window.Excel });
  return window;
}
