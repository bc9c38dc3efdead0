// The site as it is published: built for an address of its own, and served under a path.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/project";
import { accessibilityFaults } from "./support/axe";
import { downloaded, eventually, useSite } from "./support/browser";
import { officeContext, openInExcel } from "./support/excel";
import { openSheet, readCell, typeInCell } from "./support/sheet";

const ADDRESS = "https://example.org/theorycraft";
const HOST = path.join(ROOT, "node_modules/.cache/hosted");
const OUT = path.join(HOST, "theorycraft");
const STALE = path.join(OUT, "app/stale.js");
/** The guide's rule: 1.9% between equals, and a fifth more for each of the five points. */
const CTK_7_2 = expect.closeTo(0.019 * 1.2 ** 5, 12);

beforeAll(() => {
  mkdirSync(path.dirname(STALE), { recursive: true });
  for (const file of [STALE, path.join(OUT, "taskpane.html")]) writeFileSync(file, "from an earlier build");
  const args = [require.resolve("webpack/bin/webpack.js"), "--env", `url=${ADDRESS}`, "--env", `out=${OUT}`];
  execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
}, 600_000);

const host = useSite(HOST);
const site = () => ({ ...host, url: `${host.url}theorycraft/` });
const built = (name) => readFileSync(path.join(OUT, name), "utf8");

/** Makes a failure of whatever the policy blocks, even if a library would catch it and say nothing. */
async function watchingPolicy(context) {
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`),
    ),
  );
  return context;
}

test("nothing is left of an earlier build, or of the dev server's address", () => {
  expect(existsSync(STALE)).toBe(false);
  const files = readdirSync(OUT, { recursive: true }).filter((name) => statSync(path.join(OUT, name)).isFile());
  // Univer's own check of whether a cell's text is a link has the word, and loads nothing from it.
  const UNIVERS_CHECK = 'startsWith("http://localhost:5173")';
  const trace = (name) => (/^app./.test(name) && built(name).includes(UNIVERS_CHECK) ? /localhost:3000/ : /localhost/);
  expect(files.filter((name) => trace(name).test(built(name)))).toEqual([]);
});

test("every address in the manifest and the help is a file of the site", () => {
  const text = ["manifest.xml", "functions.json", "functions.ko.json"].map(built).join();
  const addresses = [...text.matchAll(/"(https:[^"#]*)/g)].map(([, address]) => address);
  const isServed = (address) => address.startsWith(`${ADDRESS}/`) && existsSync(OUT + address.slice(ADDRESS.length));
  expect(addresses).toContain(`${ADDRESS}/taskpane.html`);
  expect(addresses.filter((address) => !isServed(address))).toEqual([]);
});

test("the embedded sheet calculates, and offers this site's manifest", async () => {
  const page = await openSheet(site(), { context: await watchingPolicy(await host.newContext()) });
  await typeInCell(page, "B25", "=MTW.CTK(7,2)");
  await eventually(async () => expect(await readCell(page, "B25")).toEqual(CTK_7_2));

  await page.getByText("Install in Excel").first().click();
  const manifest = await downloaded(page, () => page.getByText("Download manifest.xml").click());
  expect(String(manifest.buffer)).toContain(`"${ADDRESS}/functions.js"`);
});

test("the add-in calculates and shows its pane, without loading the embedded sheet's code", async () => {
  const context = await watchingPolicy(await officeContext(site()));
  const scripts = [];
  context.on("request", (request) => scripts.push(...(/\/(app\/.*\.js)$/.exec(request.url())?.slice(1) ?? [])));
  const { page, excel } = await openInExcel(site(), { context });
  expect(await excel.call("MTW.CTK", [[7]], [[2]])).toEqual({ value: [[CTK_7_2]] });
  await page.locator("#pane > :not(.notice)").first().waitFor();
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((name) => /univer(?!s)/i.test(built(name)))).toEqual([]);
});

test("a function's help link opens its entry in the manual, which leads back to the sheet", async () => {
  const page = await (await watchingPolicy(await host.newContext({ width: 320 }))).newPage();
  const { helpUrl } = JSON.parse(built("functions.ko.json")).functions.find(({ id }) => id === "MTW.CTK");
  await page.goto(helpUrl.replace(`${ADDRESS}/`, site().url));
  expect(await page.locator(":target").innerText()).toBe("MTW.CTK");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("link", { name: "스프레드시트 열기" }).click();
  await page.waitForURL(`${site().url}index.html?lang=ko`);
});
