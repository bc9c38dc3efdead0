import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { manualSources, sitePath, toHtml } from "../../scripts/manual/pages";
import { DIST, ROOT } from "../../scripts/project";

const PAGES = manualSources().filter((file) => file.endsWith(".md"));

async function htmlOf(file) {
  const text = readFileSync(file, "utf8");
  return file.endsWith(".md") ? toHtml(text) : text;
}

/** Whether `link`, from the page `from`, leads to a file under `root` and to an anchor that is in it. */
async function leadsSomewhere(root, from, link) {
  const [, name, anchor] = /^([^?#]*)[^#]*#?(.*)/.exec(decodeURI(link));
  const file = name ? posix.join(posix.dirname(from), name) : from;
  if (name.startsWith("/") || file.startsWith("..") || !existsSync(join(root, file))) return false;
  return !anchor || (await htmlOf(join(root, file))).includes(` id="${anchor}"`);
}

async function brokenLinks(root, page) {
  const html = await htmlOf(join(root, page));
  const broken = [];
  for (const [, link] of html.matchAll(/<\w+[^>]* (?:href|src)="(?![a-z]+:)([^"]*)"/g)) {
    if (!(await leadsSomewhere(root, page, link))) broken.push(link);
  }
  return broken;
}

test.each(PAGES)("the links of %s work in the project and in the site", async (page) => {
  expect(await brokenLinks(ROOT, page)).toEqual([]);
  expect(await brokenLinks(DIST, sitePath(page))).toEqual([]);
});

test.each([
  ["functions.json", "docs/functions.html"],
  ["functions.ko.json", "docs/functions.ko.html"],
])("each help link of %s opens its function in %s", (metadata, page) => {
  const html = readFileSync(join(DIST, page), "utf8");
  for (const { id, helpUrl } of JSON.parse(readFileSync(join(DIST, metadata), "utf8")).functions) {
    const [address, anchor] = helpUrl.split("#");
    expect(address).toMatch(new RegExp(`^https://.*/${page}$`));
    expect(html).toContain(`<h3 id="${anchor}">${id}</h3>`);
  }
});

test.each(PAGES.filter((page) => page.endsWith(".ko.md")))("%s leads to Korean pages where there are any", (page) => {
  const ownTwin = page.replace(".ko.md", ".md");
  const linked = [...readFileSync(page, "utf8").matchAll(/\]\(([\w./-]+\.md)/g)].map(([, link]) =>
    posix.join(posix.dirname(page), link),
  );
  expect(linked.filter((file) => file !== ownTwin && PAGES.includes(file.replace(/\.md$/, ".ko.md")))).toEqual([]);
});

test.each(["docs/index.md", "docs/index.ko.md"])("%s lists every page", (index) => {
  const topicOf = (file) => posix.basename(file).replace(/(\.ko)?\.md$/, "");
  const listed = [...readFileSync(index, "utf8").matchAll(/\]\(([\w./-]+\.md)/g)].map(([, link]) => topicOf(link));
  expect(PAGES.map(topicOf).filter((topic) => topic !== "index" && !listed.includes(topic))).toEqual([]);
});
