const path = require("node:path").posix;
const { withPolicy } = require("../build/policy");
const { sitePath } = require("./pages");

const PRODUCT = "Theorycraft for Excel";

const WORDS = {
  en: {
    contents: "Contents",
    functions: "Functions",
    sheet: "Open the spreadsheet",
    other: "한국어",
    notice: "Credits and licences",
  },
  ko: { contents: "목차", functions: "함수", sheet: "스프레드시트 열기", other: "English", notice: "출처와 라이선스" },
};

/**
 * Markdown as HTML, with the anchors that GitHub gives its headings, so that one link works in both places.
 * @param {string} markdown
 * @returns {Promise<string>}
 */
async function toHtml(markdown) {
  const [{ Marked }, { gfmHeadingId }] = await Promise.all([import("marked"), import("marked-gfm-heading-id")]);
  const html = await new Marked(gfmHeadingId()).parse(markdown);
  // A wide table scrolls by itself, by keyboard too.
  return html.replaceAll("<table>", '<div class="table" tabindex="0"><table>').replaceAll("</table>", "</table></div>");
}

/**
 * Points a page's links and pictures at their places in the site. A link to a file that is not there becomes text.
 * @param {string} html
 * @param {string} source the page's path in the project
 * @param {(target: string) => string} linkTo the page's address for a path in the site
 * @returns {string}
 */
function relink(html, source, linkTo) {
  return html.replace(
    /(<(?:a|img)\b[^>]*?) (href|src)="(?![a-z]+:|#)([^"#]*)([^"]*)"/g,
    (_, tag, name, file, anchor) => {
      const target = sitePath(path.join(path.dirname(source), file));
      return target ? `${tag} ${name}="${linkTo(target)}${anchor}"` : tag;
    },
  );
}

/**
 * One page of the manual.
 * @param {{ source: string, target: string, markdown: string }} page its paths in the project and in the site
 * @param {string[]} targets every page's path in the site
 * @returns {Promise<string>}
 */
async function renderPage({ source, target, markdown }, targets) {
  /** @type {(file: string) => string} */
  const linkTo = (file) => path.relative(`/${path.dirname(target)}`, `/${file}`);
  /** @type {(file: string, language: string) => string} */
  const inLanguage = (file, language) => file.replace(/(\.ko)?\.html$/, language === "ko" ? ".ko.html" : ".html");

  const [language, other] = /** @type {["en" | "ko", string]} */ (
    source.endsWith(".ko.md") ? ["ko", "en"] : ["en", "ko"]
  );
  const words = WORDS[language];
  const twin = inLanguage(targets.includes(inLanguage(target, other)) ? target : "docs/index.html", other);
  const body = relink(await toHtml(markdown), source, linkTo);
  const heading = /<h1.*?>(.*?)<\/h1>/s.exec(body)?.[1]?.replace(/<.*?>/g, "") ?? PRODUCT;
  const html = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading.includes(PRODUCT) ? heading : `${heading} · ${PRODUCT}`}</title>
<link rel="icon" href="${linkTo("assets/icon.svg")}">
<link rel="stylesheet" href="${linkTo("docs/manual.css")}">
</head>
<body>
<nav>
<a class="home" href="${linkTo(inLanguage("docs/index.html", language))}">${PRODUCT}</a>
<a href="${linkTo(inLanguage("docs/index.html", language))}#${words.contents.toLowerCase()}">${words.contents}</a>
<a href="${linkTo(inLanguage("docs/functions.html", language))}">${words.functions}</a>
<a href="${linkTo("index.html")}?lang=${language}">${words.sheet}</a>
<a href="${linkTo(twin)}" lang="${other}">${words.other}</a>
</nav>
<main>
${body}</main>
<footer>
<a href="${linkTo("docs/notice.html")}">${words.notice}</a>
<a href="${linkTo("functions.licenses.txt")}">functions.licenses.txt</a>
<a href="${linkTo("site.licenses.txt")}">site.licenses.txt</a>
</footer>
</body>
</html>
`;
  return withPolicy(html, "manual");
}

module.exports = { renderPage, toHtml };
