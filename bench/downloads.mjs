// What the packaged command sends to Chromium, headers included, for three kinds of visit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { DIST, ROOT } from "../scripts/project.js";
import { launchChromium } from "../test/browser/support/chromium.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };
/** One frozen share link for each game. */
const LINKS = new Map(
  JSON.parse(readFileSync(path.join(ROOT, "test/frozen/links-v1.json"), "utf8")).map(({ game, link }) => [
    game,
    new URL(link).hash,
  ]),
);

/** @type {import("./runner/kinds.mjs").Download[]} */
export const downloads = [
  ...[...LINKS].map(([game, hash]) => ({
    name: `a share link (${game}) on a phone, until its first chart`,
    limit: 700_000,
    measure: () =>
      visit(PHONE, async (page, url) => {
        await page.goto(url + hash);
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
    return typeof sheet?.getRange("D7").getRawValue() === "number";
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
