const CONSTANT = String.raw`"(?:[^"]|"")*"|[-+]?(?:\d+\.?\d*|\.\d+)(?:E[-+]?\d+)?%?|TRUE|FALSE`;
const ADDRESS = String.raw`\$?[A-Z]+\$?\d+`;
const ARGUMENT = String.raw`${CONSTANT}|\{\s*(?:${CONSTANT})(?:\s*[,;]\s*(?:${CONSTANT}))*\s*\}|${ADDRESS}(?::${ADDRESS})?|`;

/** How a formula of ours starts. */
export const OUR_FORMULA = /=@?(?:ELS|MTW|RCT)\.[A-Z]/i;

function constant(text) {
  if (text.startsWith('"')) return text.slice(1, -1).replaceAll('""', '"');
  if (/^(TRUE|FALSE)$/.test(text)) return text === "TRUE";
  return text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
}

function arrayConstant(text) {
  const rows = [[]];
  for (const [token] of text.matchAll(new RegExp(`${CONSTANT}|;`, "g"))) {
    if (token === ";") rows.push([]);
    else rows.at(-1).push(constant(token));
  }
  if (rows.some((row) => row.length !== rows[0].length)) throw new Error(`Excel refuses the ragged array ${text}`);
  return rows;
}

function argument(text, readRange) {
  if (text === "") return null;
  if (text.startsWith("{")) return arrayConstant(text);
  return new RegExp(`^${ADDRESS}`).test(text) ? readRange(text.replaceAll("$", "")) : constant(text);
}

/** Reads one call whose arguments are constants, array constants or ranges. Throws on anything else. */
export function parseFormula(formula, readRange) {
  const [, id, list] = /^=@?([A-Z]+\.[A-Z0-9]+)\((.*)\)$/.exec(formula) ?? [];
  const matches = list ? [...`${list},`.matchAll(new RegExp(String.raw`\s*(${ARGUMENT})\s*,`, "gy"))] : [];
  if (!id || (list && matches.map(([whole]) => whole).join("") !== `${list},`)) {
    throw new Error("Only one call, of constants, array constants and ranges, can be run");
  }
  return { id, args: matches.map(([, text]) => argument(text, readRange)) };
}
