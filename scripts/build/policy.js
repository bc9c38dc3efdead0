const NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'";

// Fluent and Univer write their styles into the page, and charts are saved through data: and blob: images.
const APP = `${NOTHING_ELSE}; connect-src 'self'; worker-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:`;

// office.js loads its host's script from its own CDN, and frames a page from there when Excel on the web runs on a
// domain that it does not know. Some of its versions also wait for MicrosoftAjax.js. Its telemetry stays blocked.
const OFFICE_CDN = "https://appsforoffice.microsoft.com";
const MICROSOFT_AJAX = "https://ajax.aspnetcdn.com/ajax/3.5/MicrosoftAjax.js";

/** The Content-Security-Policy of each kind of page. */
const POLICIES = {
  sheet: `${APP}; script-src 'self'`,
  taskpane: `${APP}; script-src 'self' ${OFFICE_CDN} ${MICROSOFT_AJAX}; frame-src ${OFFICE_CDN}`,
  manual: `${NOTHING_ELSE}; style-src 'self'; img-src 'self'`,
};

/**
 * Puts the policy first in the page's head, since it governs only what follows it.
 * @type {(html: string, kind: keyof typeof POLICIES) => string}
 */
function withPolicy(html, kind) {
  if (!html.includes("<head>")) throw new Error(`The ${kind} page has no <head> to hold its Content-Security-Policy.`);
  return html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICIES[kind]}">`);
}

module.exports = { withPolicy };
