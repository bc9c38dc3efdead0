const WIDE_CHARACTER = 255;
const FORMATTING = { first: 123, last: 156 };
const CUSTOM_IDS = { first: 0x8000, last: 0x8fff };
const STRING_SIZE = 32;
const STRING_COUNT = 1024;

export const STRINGS_SIZE = STRING_SIZE * STRING_COUNT;

/** The game's text, read as Latin-1 with escapes for wider characters. */
export function decodeText(field: Uint8Array): string {
  const codes: number[] = [];
  for (let at = 0; at < field.length && field[at] !== 0; at++) {
    let code = field[at] ?? 0;
    if (code === WIDE_CHARACTER) {
      if (at + 2 >= field.length) break;
      code = ((field[++at] ?? 0) << 8) | (field[++at] ?? 0);
      // Some versions wrote a Latin-1 letter as a negative 16-bit number.
      if (code >= 0xff80) code &= 0xff;
    }
    if (code < FORMATTING.first || code > FORMATTING.last) codes.push(code);
  }
  return String.fromCharCode(...codes);
}

/** The name that a string id stands for, or "" if it is one of the game's own texts. */
export function customText(strings: Uint8Array, id: number): string {
  if (id < CUSTOM_IDS.first || id > CUSTOM_IDS.last) return "";
  const start = (id % STRING_COUNT) * STRING_SIZE;
  return decodeText(strings.subarray(start, start + STRING_SIZE));
}
