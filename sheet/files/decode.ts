import { FileProblem } from "./problem";

/** The text of a file in UTF-8, UTF-16 or the Korean Windows encoding. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16(bytes);
  const text = wide ? decoded(bytes, wide) : (decoded(bytes, "utf-8") ?? decoded(bytes, "euc-kr"));
  if (text?.includes("\0")) {
    throw new FileProblem(
      "It holds NUL characters, so it is damaged or is not text. Save it again as CSV or as .xlsx.",
      "널(NUL) 문자가 들어 있어, 손상되었거나 텍스트가 아닙니다. CSV나 .xlsx로 다시 저장하세요.",
    );
  }
  if (text !== undefined) return text;
  throw new FileProblem(
    "It is not text in UTF-8, UTF-16 or the Korean Windows encoding. Save it as CSV UTF-8 or as .xlsx.",
    "UTF-8, UTF-16, 한국어 Windows 인코딩으로 된 텍스트가 아닙니다. CSV UTF-8이나 .xlsx로 저장하세요.",
  );
}

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte-order mark, or else by the side on which the zero halves of ASCII characters fall. */
function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let lean = 0;
  const start = bytes.subarray(0, 4096);
  start.forEach((byte, index) => {
    if (byte === 0) lean += index % 2 === 1 ? 1 : -1;
  });
  // One stray zero byte is damage, not an encoding.
  if (Math.abs(lean) <= Math.max(1, start.length / 50)) return undefined;
  return lean > 0 ? "utf-16le" : "utf-16be";
}
