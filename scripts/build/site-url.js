/** Where the dev server runs, and so the address that manifest.xml is written for. */
const DEV_URL = "https://localhost:3000/";

/**
 * The address that the site is built for, ending in a slash.
 * @param {unknown} given the value of `--env url=...`
 * @returns {string}
 */
function siteUrl(given = DEV_URL) {
  const url = URL.canParse(String(given)) ? new URL(String(given)) : undefined;
  if (url?.protocol !== "https:" || url.href !== url.origin + url.pathname) {
    throw new Error(
      `Cannot build for "${given}". Excel needs an https address with no login, query or fragment, ` +
        "such as --env url=https://example.org/theorycraft/",
    );
  }
  return url.href.replace(/\/*$/, "/");
}

module.exports = { DEV_URL, siteUrl };
