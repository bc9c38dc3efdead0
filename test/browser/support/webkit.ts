import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import sirv from "sirv";
import { DIST } from "../../../scripts/project";
import { installExternal } from "../../office/support/external";
import { OFFICE_CDN, officeFile } from "../../office/support/office";
import { TOO_NEW } from "../../office/support/safari";
import { eventually } from "./browser";

/** Runs first in the page and in each worker, and takes away what the oldest Safari lacks. */
function makeOlder(names) {
  if (self.madeOlder) return;
  self.madeOlder = true;
  for (const [owner, member] of names.map((name) => name.split("."))) {
    if (!member) delete self[owner];
    else
      for (const holder of [self[owner], self[owner]?.prototype, owner === "Window" && self]) delete holder?.[member];
  }
}

/** Runs in the page: reaches the stand-in through the server, and keeps what goes wrong. */
function connectPage(window) {
  window.standIn = async (...call) => (await fetch("/stand-in", { method: "POST", body: JSON.stringify(call) })).json();
  window.problems = [];
  window.console.error = (...parts) => window.problems.push(parts.join(" "));
  window.addEventListener("error", ({ message }) => window.problems.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
}

/** The build, with office.js from the npm package. WebDriver cannot add scripts or answer requests, so this does. */
function serveAddIn(excelOf) {
  const files = sirv(DIST, { dev: true });
  const older = `(${makeOlder})(${JSON.stringify(TOO_NEW)});`;
  return createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const send = (type, body) => response.setHeader("Content-Type", `${type}; charset=utf-8`).end(body);
    const built = () => readFileSync(path.join(DIST, url.pathname), "utf8");
    if (url.pathname === "/stand-in") {
      const [method, ...args] = await json(request);
      send("application/json", JSON.stringify(await excelOf()[method](...args)));
    } else if (url.pathname === "/host.js") {
      const setup = JSON.stringify(excelOf().setup);
      send("text/javascript", `${older}(${connectPage})(window);(${installExternal})(window, ${setup});`);
    } else if (url.pathname === "/taskpane.html") {
      send(
        "text/html",
        built().replace(OFFICE_CDN, "/hosted/").replace("<script", '<script src="/host.js"></script>$&'),
      );
    } else if (url.pathname.startsWith("/hosted/")) send("text/javascript", readFileSync(officeFile(url.href)));
    else if (url.pathname.endsWith(".js")) send("text/javascript", older + built());
    else files(request, response);
  }).listen(0, "127.0.0.1");
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Runs WebKitGTK, on a display of its own, for one test file. A test fails if its page threw or logged an error. */
export function useWebKit() {
  let server, driver, address, excel;

  async function command(method, route, body) {
    const response = await fetch(address + route, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }
  const element = async (selector) => {
    const using = selector.startsWith("//") ? "xpath" : "css selector";
    const found = await eventually(() => command("POST", "/element", { using, value: selector }));
    return `/element/${Object.values(found)[0]}`;
  };

  const webkit = {
    async open(standIn) {
      excel = standIn;
      excel.send = (entries) => webkit.evaluate((sent) => void window.receiveFromExcel(sent), entries);
      await command("POST", "/url", { url: `http://127.0.0.1:${server.address().port}/taskpane.html` });
    },
    evaluate: (script, ...args) =>
      command("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    /** A selector is CSS, or XPath if it starts with "//". */
    click: (selector) => eventually(async () => command("POST", `${await element(selector)}/click`, {})),
    type: async (selector, text) => command("POST", `${await element(selector)}/value`, { text }),
    text: async (selector) => command("GET", `${await element(selector)}/text`),
  };

  beforeAll(async () => {
    server = serveAddIn(() => excel);
    const port = await freePort();
    // In a group of its own, so that the display and the browser end with it.
    driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    await once(driver, "spawn");
    address = `http://127.0.0.1:${port}`;
    await eventually(() => command("GET", "/status")).catch(() => {
      throw new Error("WebKitWebDriver did not start. On Debian, install webkit2gtk-driver, xvfb and xauth.");
    });
    address += `/session/${(await command("POST", "/session", { capabilities: {} })).sessionId}`;
  });

  afterEach(async () => expect(await webkit.evaluate(() => window.problems)).toEqual([]));

  afterAll(async () => {
    await command("DELETE", "").catch(() => {});
    if (driver.pid) process.kill(-driver.pid);
    server.close().closeAllConnections();
  });

  return webkit;
}
