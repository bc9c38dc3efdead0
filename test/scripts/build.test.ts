import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { licences } from "../../scripts/build/plugins";
import { outputFolder, releaseManifest, siteUrl } from "../../scripts/build/target";
import { renderPage } from "../../scripts/manual/pages";
import { DIST, readText } from "../../scripts/project";

const built = (name) => readFileSync(join(DIST, name), "utf8");
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "theorycraft-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("the site's address", () => {
  test.each([
    [undefined, "https://localhost:3000/"],
    ["https://example.org", "https://example.org/"],
    ["https://example.org/a/b", "https://example.org/a/b/"],
    ["https://example.org:8443/a b/", "https://example.org:8443/a%20b/"],
  ])("%s is %s", (given, url) => {
    expect(siteUrl(given)).toBe(url);
  });

  test.each([
    true,
    "",
    "example.org",
    "http://example.org/",
    "https://example.org/?a",
    "https://example.org/#",
    "https://me@example.org/",
  ])("cannot be %j", (given) => expect(() => siteUrl(given)).toThrow("needs an https address"));

  test("replaces the dev server's in the manifest, whose version follows the package's", () => {
    const manifest = releaseManifest(readText("manifest.xml"), {
      url: "https://example.org/$&/",
      version: "2.3.4-rc.1",
    });
    expect(manifest).toContain('"https://example.org/$&amp;/taskpane.html"');
    expect(manifest).toContain("<Version>2.3.4.0</Version>");
    expect(manifest).not.toContain("localhost");
  });
});

test("the build never empties a folder that holds something else", () => {
  expect(outputFolder(folder)).toBe(folder);
  expect(outputFolder(join(folder, "new"))).toBe(join(folder, "new"));
  writeFileSync(join(folder, "notes.txt"), "");
  expect(() => outputFolder(folder)).toThrow("would be deleted");
});

test.each(["index.html", "taskpane.html", "docs/index.html"])(
  "%s starts with a policy that bars inline scripts",
  (page) => {
    const [, policy] = /<head><meta http-equiv="Content-Security-Policy" content="([^"]*)"/.exec(built(page));
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/script-src[^;]*unsafe|\*/);
    expect(policy.includes("https:")).toBe(page === "taskpane.html");
  },
);

describe("the third-party notices", () => {
  test("list what each bundle holds, and no build tool", () => {
    const listed = (bundle) =>
      [...built(`${bundle}.licenses.txt`).matchAll(/^(\S+) \d\S+ \(.+\)$/gm)].map(([, name]) => name);
    expect(listed("functions")).toEqual(
      expect.arrayContaining(["fastest-levenshtein", "@stdlib/math-base-special-erfc"]),
    );
    expect(listed("functions")).not.toContain("react");
    expect(listed("site")).toEqual(expect.arrayContaining(["react", "@univerjs/core"]));
    expect(listed("command")).toEqual(expect.arrayContaining(["sirv", "open"]));
    expect(listed("site")).not.toContain("webpack");
  });

  /** The errors and the notices of a build whose one package has this licence. */
  async function buildWith(license) {
    const library = join(folder, "node_modules/a");
    mkdirSync(library, { recursive: true });
    const manifest = JSON.stringify({ name: "a", version: "1.0.0", license });
    const files = { "package.json": manifest, "index.js": "a()", "LICENSE.md": "The terms", NOTICE: "The notice" };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(library, name), text);
    const config = {
      mode: "none",
      context: folder,
      entry: "a",
      output: { path: folder },
      plugins: [licences("l.txt")],
    };
    const { compilation } = await promisify(webpack)(config);
    return { errors: compilation.errors.join(), notices: readFileSync(join(folder, "l.txt"), "utf8") };
  }

  test.each(["Apache-2.0 AND BSL-1.0", "(MIT OR GPL-3.0-only)"])("carry the licence and notice of %s", async (name) => {
    const notices = expect.stringContaining(`a 1.0.0 (${name})\n\nThe terms\nThe notice`);
    expect(await buildWith(name)).toEqual({ errors: "", notices });
  });

  test("refuse a licence that binds ours", async () => {
    expect((await buildWith("MIT AND GPL-3.0-only")).errors).toContain("GPL-3.0-only");
  });
});

test("a page of the manual links to the site's files, and shows links to source code as text", async () => {
  const markdown = [
    "# 첫 걸음",
    "[a](docs/rct.md#rules) [b](README.md) [c](src/cells/index.ts) [d](https://example.org/x.md) [e](#첫-걸음)",
    '![f](docs/images/f.png) <img width="9" src="assets/icon.svg">',
  ].join("\n\n");
  const html = await renderPage("README.ko.md", markdown);
  for (const expected of [
    '<html lang="ko">',
    '<h1 id="첫-걸음">',
    '<a href="rct.html#rules">a</a> <a href="readme.html">b</a> <a>c</a> <a href="https://example.org/x.md">d</a>',
    '<img src="images/f.png"',
    '<img width="9" src="../assets/icon.svg">',
  ]) {
    expect(html).toContain(expected);
  }
});
