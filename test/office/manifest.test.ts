import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { version } from "../../package.json";
import { DIST } from "../../scripts/project";
import { readManifest } from "./support/manifest";

const { all, values } = readManifest(path.join(DIST, "manifest.xml"));
const one = (name) => all(name)[0];
const resource = (id) => all("*").find((element) => element.getAttribute("id") === id);
const valuesOf = (element) =>
  [element, ...element.children].map((at) => at.getAttribute(at === element ? "DefaultValue" : "Value"));
const base = one("SourceLocation")
  .getAttribute("DefaultValue")
  .replace(/taskpane\.html$/, "");
const fileAt = (url) => path.join(DIST, url.slice(base.length));

test("the id is the one that workbooks have recorded", () => {
  expect(one("Id").textContent).toBe("2bce3a5c-ae7e-4332-bab1-b323399732ea");
});

test("the version follows the package's", () => {
  expect(one("Version").textContent).toBe(`${/^\d+\.\d+\.\d+/.exec(version)}.0`);
});

test("every resource that is used is defined once, and every one defined is used", () => {
  const defined = ["Images", "Urls", "ShortStrings", "LongStrings"].flatMap((list) =>
    [...one(list).children].map((element) => element.getAttribute("id")),
  );
  expect(defined.sort()).toEqual([...new Set(values("resid"))].sort());
  for (const id of defined) expect(id.length).toBeLessThanOrEqual(32);
});

test("every URL is HTTPS, and is a file of the build", () => {
  const urls = [...values("DefaultValue"), ...values("Value")].filter((value) => value.includes("://"));
  expect(base).toMatch(/^https:\/\/.+\/$/);
  expect(urls).toContain(`${base}docs/index.html`);
  expect(urls.filter((url) => !url.startsWith(base) || !existsSync(fileAt(url)))).toEqual([]);
});

test("each icon is a PNG of the size that it is declared to be", () => {
  const sized = all("Image").filter((image) => image.hasAttribute("size"));
  const icons = [
    [one("IconUrl"), 32],
    [one("HighResolutionIconUrl"), 64],
    ...sized.map((image) => [resource(image.getAttribute("resid")), Number(image.getAttribute("size"))]),
  ];
  for (const [element, size] of icons) {
    const png = readFileSync(fileAt(element.getAttribute("DefaultValue")));
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", size, size]);
  }
});

test("the functions and the pane share one long-lived page, with no namespace", () => {
  const runtime = one("Runtime");
  expect(one("Runtimes").parentNode.children[0]).toBe(one("Runtimes"));
  expect(runtime.getAttribute("lifetime")).toBe("long");
  const users = [one("Page").children[0], one("FunctionFile"), one("Action").children[0]];
  for (const user of users) expect(user.getAttribute("resid")).toBe(runtime.getAttribute("resid"));
  expect(valuesOf(resource(runtime.getAttribute("resid")))).toEqual([`${base}taskpane.html`]);
  expect([...all("Namespace"), ...all("TaskpaneId")]).toEqual([]);
});

test("a Korean Office gets Korean help and Korean words", () => {
  expect(new Set(values("Locale"))).toEqual(new Set(["ko-KR"]));
  const metadata = resource(one("Metadata").children[0].getAttribute("resid"));
  expect(valuesOf(metadata)).toEqual([`${base}functions.json`, `${base}functions.ko.json`]);
  for (const link of [one("SupportUrl"), resource(one("LearnMoreUrl").getAttribute("resid"))]) {
    expect(valuesOf(link)).toEqual([`${base}docs/index.html`, `${base}docs/index.ko.html`]);
  }
  const texts = [one("Description"), ...all("String")].map(valuesOf);
  expect(texts.filter(([english, korean]) => english !== "Theorycraft" && !/[가-힣]/.test(korean))).toEqual([]);
});

test("texts are within the schema's lengths", () => {
  const short = [one("DisplayName"), ...one("ShortStrings").children].flatMap(valuesOf);
  const long = [one("Description"), ...one("LongStrings").children].flatMap(valuesOf);
  expect([...short.filter((text) => text.length > 125), ...long.filter((text) => text.length > 250)]).toEqual([]);
});
