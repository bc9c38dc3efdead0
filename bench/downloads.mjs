// What the packaged command sends to Chromium, headers included, for three kinds of visit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/project.js";
import { launchChromium } from "../test/browser/support/chromium.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };
/** Each game loads its own rules, so each has a link. */
const LINKED_TABLES = {
  elsword: {
    builds: ["80", "40"].map((critical) => ({ attack: "17373", weaponAttack: "7000", skill: "1452", critical })),
  },
  mtw: { soldiers: [{ unit: "Feudal Knights" }, { unit: "Peasants" }] },
  rct: { parks: [{ rating: "780", guests: "580", stay: "never" }], rides: [] },
};

/** @type {import("./runner/kinds.mjs").Download[]} */
export const downloads = [
  ...Object.entries(LINKED_TABLES).map(([game, tables]) => ({
    name: `a share link (${game}) on a phone, until its first chart`,
    limit: 700_000,
    measure: () =>
      visit(PHONE, async (page, url) => {
        const shared = JSON.stringify({ game, inputs: { tables, settings: {}, selected: 0 } });
        await page.goto(`${url}#share=1.${gzipSync(shared).toString("base64url")}`);
        await page.getByText("Opened the link.").first().waitFor();
        await firstChart(page);
        await page.waitForLoadState("networkidle");
        return (await hasGrid(page)) ? "the grid was loaded" : undefined;
      }),
  })),
  {
    name: "the sheet, first visit",
    limit: 3_500_000,
    measure: () =>
      visit(DESKTOP, async (page, url) => {
        await page.goto(url);
        await page.locator(".tc-headline").first().waitFor();
        const wasGridFirst = await hasGrid(page);
        await whollyLoaded(page);
        return wasGridFirst ? "the grid came before the pane's answer" : undefined;
      }),
  },
  {
    name: "the sheet, a reload",
    limit: 50_000,
    measure: () =>
      visit(DESKTOP, async (page, url, countFromHere) => {
        await page.goto(url);
        await whollyLoaded(page);
        countFromHere();
        await page.reload();
        await whollyLoaded(page);
      }),
  },
];

const hasGrid = (page) => page.evaluate(() => Boolean(globalThis.theorycraft?.univer));
const firstChart = (page) => page.locator('.tc-pane [aria-busy="false"] canvas').first().waitFor();

/** Until the pane has its chart and the welcome sheet its results, and nothing more is on its way. */
async function whollyLoaded(page) {
  await firstChart(page);
  await page.waitForFunction(() => {
    const sheet = globalThis.theorycraft?.univer?.getActiveWorkbook()?.getActiveSheet();
    return /hits \d+% harder/.test(sheet?.getDataRange().getDisplayValues().join() ?? "");
  });
  await page.waitForTimeout(1000);
}

/** Counts at a relay between the browser and the command, so that no worker's request is missed. */
async function visit(device, act) {
  const command = spawn(process.execPath, [path.join(DIST, "command.js"), "--port", "0", "--no-open"]);
  let [bytes, browser, relay] = [0];
  try {
    const [greeting] = await once(command.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const port = Number(/localhost:(\d+)/.exec(String(greeting))[1]);
    relay = createServer((client) => {
      const server = connect(port, "127.0.0.1").on("data", (chunk) => (bytes += chunk.length));
      client.pipe(server).pipe(client);
      for (const socket of [client, server]) socket.on("error", () => socket.destroy());
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    browser = await launchChromium();
    const page = await browser.newPage(device);
    page.setDefaultTimeout(120_000);
    const fault = await act(page, `http://127.0.0.1:${relay.address().port}/`, () => (bytes = 0));
    return { bytes, fault };
  } finally {
    await browser?.close();
    relay?.close();
    command.kill();
  }
}
