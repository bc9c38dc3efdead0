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
