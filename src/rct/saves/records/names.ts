import { clip, isBlank } from "../../../cells";

const LONGEST_NAME = 100;
/** A doubled brace is the game's way to write a plain one. */
const TOKEN = /\{\{|\}\}|\{[A-Z][A-Z0-9_]*\}/g;

/** A name as a cell can hold it, or "" if nothing that a table could tell from a blank is left. */
export function cleanName(stored: string): string {
  const name = stored
    .replace(TOKEN, (token) => (token.length === 2 ? token.slice(1) : token.startsWith("{NEWLINE") ? " " : ""))
    // Neither a workbook's XML nor a link can hold these.
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, " ")
    .trim();
  return isBlank(name) ? "" : clip(name, LONGEST_NAME);
}
