const NUMBER = /^([-−+]?)\$?((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(\d+))?)(?:E([-+]?\d+))?(%?)/i;

/** The number that `text` starts with, what one step of its last digit is worth, and the text after it. */
function leadingNumber(text) {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [whole, sign, digits, decimals = "", exponent = "0", percent] = match;
  const power = Number(exponent) - (percent ? 2 : 0);
  const size = Number(`${digits.replaceAll(",", "")}e${power}`);
  return {
    value: /[-−]/.test(sign) ? -size : size,
    step: 10 ** (power - decimals.length),
    rest: text.slice(whole.length),
  };
}

/** What a cell holds once `text` is typed into it. */
export function typed(text) {
  const number = leadingNumber(text);
  if (number?.rest === "") return number.value;
  return /^(TRUE|FALSE)$/.test(text) ? text === "TRUE" : text;
}

export function asText(cell) {
  return typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell.code ?? cell);
}

/** What follows the cell's value, if `text` starts with that value to the digits printed. */
function after(cell, text) {
  if (typeof cell !== "number") {
    const spelling = [asText(cell), `"${asText(cell)}"`].find((candidate) => text.startsWith(candidate));
    return spelling === undefined ? undefined : text.slice(spelling.length);
  }
  const number = leadingNumber(text);
  return number && Math.abs(cell - number.value) <= (number.step / 2) * (1 + 1e-9) ? number.rest : undefined;
}

/** Whether a table's cell shows `cell`. */
export function shows(text, cell) {
  return after(cell, text) === "";
}

/** Whether a sentence goes on from `cell`. Text must end at a stop, or a shorter answer would pass for a longer. */
export function startsWithValue(text, cell) {
  const rest = after(cell, text);
  return rest !== undefined && (typeof cell !== "string" || /^($|\s*[.,;:()]|[가-힣])/.test(rest) || text[0] === '"');
}
