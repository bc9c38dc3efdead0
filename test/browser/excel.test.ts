import { readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "../../scripts/project";
import { OFFICE_CDN } from "../office/support/office";
import { StandInExcel } from "../office/support/stand-in";
import { useSite } from "./support/browser";
import { officeContext, openInExcel } from "./support/excel";

const site = useSite();
const html = readFileSync(path.join(DIST, "taskpane.html"), "utf8");

/** The guide's rule: 1.9% between equals, and a fifth more for each of the five points. */
const CTK_7_2 = { value: [[expect.closeTo(0.019 * 1.2 ** 5, 12)]] };

/** A script of ours that the page does not name: one that the loader imports later. */
const isLazy = ({ href }) =>
  href.startsWith(site.url) && href.endsWith(".js") && !html.includes(href.slice(site.url.length));
const paneShown = (page) => page.locator("#pane > :not(.notice)").first().waitFor();

/** Takes the expected failures to load out of the test's problems. */
function forgive(pattern) {
  site.problems.splice(0, Infinity, ...site.problems.filter((problem) => !pattern.test(problem)));
}

test("formulas calculate before any of the pane has loaded, and then the pane mounts within the policy, in Office's language", async () => {
  const context = await officeContext(site);
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(`Blocked: ${event.blockedURI}`)),
  );
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(isLazy, (route) => held.then(() => route.fallback()));
  const { page, excel } = await openInExcel(site, { context, excel: new StandInExcel({ locale: "ko-KR" }) });

  expect(await excel.call("MTW.CTK", [[7]], [[2]])).toEqual(CTK_7_2);
  expect(await page.locator("#pane > *").count()).toBe(0);
  release();
  await paneShown(page);
  expect(await page.locator('meta[http-equiv="Content-Security-Policy"]').count()).toBe(1);
  expect(await page.locator("html").getAttribute("lang")).toBe("ko");
  expect((await excel.call("MTW.CTK", [["sword"]], [[2]])).message).toMatch(/[가-힣]/);
});

test("the scripts that the page names hold neither React nor a chart", () => {
  const [office, functions, ...loader] = [...html.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, source]) => source);
  expect([office, functions]).toEqual([`${OFFICE_CDN}office.js`, "functions.js"]);
  const code = [functions, ...loader].map((file) => readFileSync(path.join(DIST, file), "utf8"));
  // Words that survive the minifying of React and of Chart.js.
  expect(code.filter((text) => /react\.transitional\.element|chartArea/.test(text))).toHaveLength(0);
});

test("Excel is not told that the functions are ready while functions.js is still on its way", async () => {
  const context = await officeContext(site);
  await context.route("**/functions.js", (route) => void setTimeout(() => route.fallback(), 1500));
  const { excel } = await openInExcel(site, { context });
  expect(await excel.call("MTW.CTK", [[7]], [[2]])).toEqual(CTK_7_2);
});

test("when the pane cannot load, formulas still work, and it can be tried again", async () => {
  const context = await officeContext(site);
  await context.route(isLazy, (route) => route.abort());
  const { page, excel } = await openInExcel(site, { context });
  expect(await page.getByRole("alert").textContent()).toContain("The pane did not load");
  expect(await excel.call("MTW.CTK", [[7]], [[2]])).toEqual(CTK_7_2);
  forgive(/ERR_FAILED|ChunkLoadError/);

  await context.unroute(isLazy);
  await page.getByRole("link", { name: "Try again" }).click();
  await paneShown(page);
});

test("without office.js, it says what is missing", async () => {
  const context = await officeContext(site);
  await context.route(`${OFFICE_CDN}**`, (route) => route.abort());
  const { page } = await openInExcel(site, { context });
  expect(await page.getByRole("alert").textContent()).toContain("Office library did not load");
  forgive(/ERR_FAILED|CustomFunctions is not defined/);
});

test("outside Excel, it points to the embedded sheet, in the browser's language", async () => {
  const page = await (await officeContext(site, { locale: "ko-KR" })).newPage();
  await page.goto(`${site.url}taskpane.html`);
  expect(await page.getByRole("alert").textContent()).toContain("Excel 안에서만");
  expect(await page.getByRole("link").getAttribute("href")).toBe("index.html");
});
