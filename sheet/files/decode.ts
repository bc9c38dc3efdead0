import { FileProblem } from "./problem";

/** The text of a file in UTF-8, UTF-16 or the Korean Windows encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = [utf16(bytes), "utf-8", "euc-kr"].reduce<string | undefined>(
    (found, encoding) => found ?? (encoding && decoded(bytes, encoding)),
    undefined,
  );
  // eslint-disable-next-line no-control-regex -- these characters are what marks a file as binary
  if (text !== undefined && !/[\0-\x08\x0e-\x19]/.test(text)) return text;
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
  bytes.subarray(0, 4096).forEach((byte, index) => {
    if (byte === 0) lean += index % 2 === 1 ? 1 : -1;
  });
  if (lean === 0) return undefined;
  return lean > 0 ? "utf-16le" : "utf-16be";
}
