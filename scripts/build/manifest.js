const { DEV_URL } = require("./site-url");

/**
 * The manifest for a site at `url`. Its version follows the package's, which makes Excel drop its cached help.
 * @param {string} source the text of manifest.xml
 * @param {{ url: string, version: string }} release
 * @returns {string}
 */
function releaseManifest(source, { url, version }) {
  const escaped = url.replaceAll("&", "&amp;");
  const numbers = version.replace(/[-+].*/, "");
  return source
    .replaceAll(DEV_URL, () => escaped)
    .replace(/<Version>[^<]*<\/Version>/, `<Version>${numbers}.0</Version>`);
}

module.exports = { releaseManifest };
