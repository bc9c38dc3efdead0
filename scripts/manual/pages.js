// The manual as the site has it: the READMEs and docs/ as HTML, with their pictures and style.
const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");
const { withPolicy } = require("../build/policy");
const { ROOT, exists, readText } = require("../project");

const PRODUCT = "Theorycraft for Excel";

/** @type {Record<string, string>} The project's top-level files that the site has too, and where. */
const TOP_LEVEL = {
  "README.md": "docs/readme.html",
  "README.ko.md": "docs/readme.ko.html",
  "CHANGELOG.md": "docs/changelog.html",
  "NOTICE.md": "docs/notice.html",
  LICENSE: "license.txt",
  "manifest.xml": "manifest.xml",
};

/** @type {() => string[]} The files that the manual is made of, pictures included, by their paths in the project. */
function manualSources() {
  const docs = readdirSync(path.join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .map((name) => `docs/${name.replaceAll(path.sep, "/")}`)
    .filter((name) => path.extname(name) !== "");
  return [...Object.keys(TOP_LEVEL).filter((name) => name.endsWith(".md")), ...docs].sort();
}

/** @type {(source: string) => string | undefined} Where a file of the project is in the site. Source code is not. */
function sitePath(source) {
  return /^(docs|assets)\/.*\.\w+$/.test(source) ? source.replace(/\.md$/, ".html") : TOP_LEVEL[source];
}

/** @type {() => Promise<import("../build/plugins").Files>} */
async function manualFiles() {
  /** @type {import("../build/plugins").Files} */
  const files = { "docs/manual.css": readText("scripts/manual/manual.css"), "license.txt": readText("LICENSE") };
  for (const source of manualSources()) {
    const content = readFileSync(path.join(ROOT, source));
    files[sitePath(source) ?? source] = source.endsWith(".md") ? await renderPage(source, String(content)) : content;
  }
  return files;
}

/**
 * Markdown as HTML, with the anchors that GitHub gives its headings, so that one link works in both places.
 * @type {(markdown: string) => Promise<string>}
 */
async function toHtml(markdown) {
  const [{ Marked }, { gfmHeadingId }] = await Promise.all([import("marked"), import("marked-gfm-heading-id")]);
  const html = await new Marked(gfmHeadingId()).parse(markdown);
  // A wide table scrolls by itself, by keyboard too.
  return html.replaceAll("<table>", '<div class="table" tabindex="0"><table>').replaceAll("</table>", "</table></div>");
}

/**
 * One page of the manual, from its path in the project and its text.
 * @type {(source: string, markdown: string) => Promise<string>}
 */
async function renderPage(source, markdown) {
  const [language, other] = source.endsWith(".ko.md") ? ["ko", "en"] : ["en", "ko"];
  /** @type {(en: string, ko: string) => string} */
  const say = (en, ko) => (language === "ko" ? ko : en);
  /** @type {(file: string | undefined) => string} Every page lies in docs/. */
  const linkTo = (file) => path.posix.relative("/docs", `/${file}`);

  // A link to a file that is not in the site becomes text.
  const links = /(<(?:a|img)\b[^>]*?) (href|src)="(?![a-z]+:|#)([^"#]*)([^"]*)"/g;
  const body = (await toHtml(markdown)).replace(links, (_, tag, name, file, anchor) => {
    const target = sitePath(path.posix.join(path.posix.dirname(source), file));
    return target ? `${tag} ${name}="${linkTo(target)}${anchor}"` : tag;
  });
  const heading = /<h1.*?>(.*?)<\/h1>/s.exec(body)?.[1]?.replace(/<.*?>/g, "") ?? PRODUCT;
  const twin = source.replace(/(\.ko)?\.md$/, say(".ko.md", ".md"));
  const html = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading.includes(PRODUCT) ? heading : `${heading} · ${PRODUCT}`}</title>
<link rel="icon" href="../assets/icon.svg">
<link rel="stylesheet" href="manual.css">
</head>
<body>
<nav>
<a class="home" href="${say("index.html", "index.ko.html")}">${PRODUCT}</a>
<a href="${say("index.html#contents", "index.ko.html#목차")}">${say("Contents", "목차")}</a>
<a href="${say("functions.html", "functions.ko.html")}">${say("Functions", "함수")}</a>
<a href="../index.html?lang=${language}">${say("Open the spreadsheet", "스프레드시트 열기")}</a>
<a href="${exists(twin) ? linkTo(sitePath(twin)) : "index.ko.html"}" lang="${other}">${say("한국어", "English")}</a>
</nav>
<main>
${body}</main>
<footer>
<a href="notice.html">${say("Credits and licences", "출처와 라이선스")}</a>
<a href="../functions.licenses.txt">functions.licenses.txt</a>
<a href="../site.licenses.txt">site.licenses.txt</a>
</footer>
</body>
</html>
`;
  return withPolicy(html, "manual");
}

module.exports = { manualFiles, manualSources, renderPage, sitePath, toHtml };
