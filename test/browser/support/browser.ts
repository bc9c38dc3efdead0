import { existsSync } from "node:fs";
import { serve } from "../../../bin/server";
import { DIST } from "../../../scripts/project";
import { launchChromium } from "./chromium";

/**
 * Serves the build and runs Chromium for one test file. Each test's windows are closed after it, and it fails if a
 * page threw, logged an error or asked for anything outside the site. A test that expects such a problem takes it out
 * of `site.problems`.
 */
export function useSite(root = DIST) {
  let server, browser;
  const site = {
    url: "",
    problems: [] as string[],
    /** Windows that stay open for the file's next test. */
    kept: new Set(),

    /** A window with storage of its own. `locale` is the browser's language. */
    async newContext({ theme = "light", width = 1440, height = 900, locale = "en-US", hasTouch = false } = {}) {
      const viewport = { width, height };
      const context = await browser.newContext({
        colorScheme: theme,
        viewport,
        locale,
        hasTouch,
        reducedMotion: "reduce",
      });
      context.setDefaultTimeout(60_000);
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await context.route(
        (url) => !url.href.startsWith(site.url),
        (route) => {
          site.problems.push(`Outside request: ${route.request().url()}`);
          return route.abort();
        },
      );
      context.on("weberror", (thrown) => site.problems.push(`Uncaught: ${thrown.error().stack}`));
      context.on("console", (line) => line.type() === "error" && site.problems.push(`Console: ${line.text()}`));
      return context;
    },
  };

  beforeAll(async () => {
    if (!existsSync(root)) throw new Error(`${root} is missing. Run "npm run build" first.`);
    server = await serve({ root, port: 0 });
    site.url = `http://127.0.0.1:${server.address().port}/`;
    browser = await launchChromium();
  });

  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => site.kept.has(context) || context.close()) ?? []);
    expect(site.problems.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return site;
}

/** Repeats `check` until it stops throwing, for what a page does in its own time. */
export async function eventually(check, timeout = 30_000) {
  const deadline = Date.now() + timeout;
  for (let pause = 10; ; pause = Math.min(2 * pause, 160)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** The file that `act` makes the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), buffer: Buffer.concat(chunks) };
}
