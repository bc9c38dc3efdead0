import { Failure } from "../cells";

/** jschardet's name for each encoding that players' files come in, and TextDecoder's. */
const LABELS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp949: "euc-kr",
  cp1252: "windows-1252",
};

/** The text of a file in UTF-8, UTF-16, or the Korean or Western Windows encoding. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(sampleOf(bytes), { includeEncodings: Object.keys(LABELS), compatNames: false });
  // "utf-16" stands for either byte order, which the file's mark gives.
  const label = encoding === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : LABELS[encoding ?? "utf-8"];
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // As a stream, because Node 20 otherwise reads Windows-1252 as Latin-1.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch {
    // The same advice serves for bytes that do not fit the encoding.
  }
  throw new Failure({
    en: "It is damaged or is not text: it holds NUL characters or bytes that spell nothing. Save it again as CSV UTF-8.",
    ko: "널(NUL) 문자나 읽을 수 없는 바이트가 있어, 손상되었거나 텍스트가 아닙니다. CSV UTF-8로 다시 저장하세요.",
  });
}

/**
 * Each run of bytes beyond ASCII, once, with the letters beside it. Shown a whole table, jschardet takes a few Korean
 * names among English ones, or one name many times, for Western letters. It knows UTF-16 by the zero bytes.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const end = start + 50_000;
  const runs = String.fromCharCode(...bytes.subarray(start, end)).match(/[A-Za-z]?[\x80-\xff]+[A-Za-z]{0,20}/g) ?? [];
  // The last may be cut in the middle of a letter.
  if (end < bytes.length && runs.length > 1) runs.pop();
  return Uint8Array.from([...new Set(runs)].join(" "), (letter) => letter.charCodeAt(0));
}
