import type { FUniver } from "@univerjs/core/facade";
import { SheetPasteShortKeyCommand } from "@univerjs/preset-sheets-core";
import { hasDecimalComma, isMisgrouped } from "./typed-numbers";

/** A number as a spreadsheet with decimal commas shows it, such as 17.373 or 12,50 €. */
const COMMA_NUMBER = /^[^\p{L}\d]*(\d+|\d{1,3}([. \u00a0\u202f]\d{3})+)(,\d+)?[^\p{L}\d]*$/u;

/** Univer reads the formatted cells of another spreadsheet before any hook sees them, and takes 12,50% for 1250%. */
export function readPastedCommas(api: FUniver): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    const paste = params as { htmlContent?: string };
    if (id !== SheetPasteShortKeyCommand.id || !paste.htmlContent || !/\d,\d/.test(paste.htmlContent)) return;
    const page = new DOMParser().parseFromString(paste.htmlContent, "text/html");
    const cells = [...page.querySelectorAll("td, th")].map((cell) => ({ cell, text: cell.textContent.trim() }));
    // One spreadsheet writes all its numbers alike, so one sure comma settles 1,125 and 17.373 too.
    const hasCommas = cells.some(({ text }) => hasDecimalComma(text));
    for (const { cell, text } of cells) {
      if (hasCommas && COMMA_NUMBER.test(text)) {
        cell.textContent = text.replace(/(\d)[. \u00a0\u202f](?=\d)/g, "$1").replace(",", ".");
      } else if (isMisgrouped(text)) {
        // Without its number format it stays text, as it does when typed.
        for (const name of ["class", "style"]) cell.removeAttribute(name);
      }
    }
    if (hasCommas || cells.some(({ text }) => isMisgrouped(text))) paste.htmlContent = page.documentElement.outerHTML;
  });
}
