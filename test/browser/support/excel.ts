import { readFileSync } from "node:fs";
import { installExternal } from "../../office/support/external";
import { OFFICE_CDN, officeFile } from "../../office/support/office";
import { StandInExcel } from "../../office/support/stand-in";

/** A window whose requests to Microsoft's CDN are answered from the npm package. */
export async function officeContext(site, options) {
  const context = await site.newContext({ width: 350, height: 800, ...options });
  await context.route(`${OFFICE_CDN}**`, (route) => route.fulfill({ path: officeFile(route.request().url()) }));
  return context;
}

/**
 * Opens the add-in's page as Excel does, in `context` or a new window. Pass `excel` for another language or theme, or
 * to reopen a workbook. The stand-in keeps what the pane writes, and calculates only what `excel.call` asks for.
 */
export async function openInExcel(site, { excel = new StandInExcel(), context = undefined } = {}) {
  const page = await (context ?? (await officeContext(site))).newPage();
  await page.exposeFunction("standIn", (method, ...args) => excel[method](...args));
  await page.addInitScript(`(${installExternal})(window, ${JSON.stringify(excel.setup)})`);
  excel.send = (entries) => page.evaluate((sent) => window.receiveFromExcel(sent), entries);
  await page.goto(`${site.url}taskpane.html`, { waitUntil: "commit" });
  return { page, excel };
}

/**
 * Adds the key handling of Excel on the web, cut from its own script, to a page in the stand-in for Windows. Each time
 * that it would hand the focus back to Excel, the action's name is added to `window.exits`.
 */
export function handleKeysAsOnTheWeb(page) {
  const source = readFileSync(officeFile(`${OFFICE_CDN}excel-web-16.00.debug.js`), "utf8");
  const listen = /addOrRemoveEventListenersForWindow = (function [^]*?\n\});/.exec(source)[1];
  const tabbable = /this\._tabbableElements = (.*);/.exec(source)[1];
  return page.evaluate(`(${listen}).call({
    _tabbableElements: ${tabbable},
    _appContext: {},
    _hostInfo: {},
    _webAppState: { clientEndPoint: { invoke(method, callback, [id, action]) {
      const name = Object.keys(OSF.AgaveHostAction).find((key) => OSF.AgaveHostAction[key] === action);
      if (name.includes("Exit")) exits.push(name);
    } } },
  }, Boolean((window.exits = [])))`);
}
