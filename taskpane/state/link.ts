import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { Failure, showNumber } from "../../src/cells";
import type { GameModel, Inputs } from "../contract";
import { inputsSchema } from "./inputs-schema";

/** A link ends in #share=<version>.<base64url of gzipped JSON>. A change needs the next version and a frozen sample. */
export const LINK_MARK = "#share=";
const VERSION = 3;

const LONGEST_LINK = 100_000;
const LARGEST_JSON = 2_000_000;
/** gzip ends with a CRC-32 and the unpacked size. */
const TRAILER = 8;

/** `page` is the embedded sheet's address. Throws a Failure if the inputs are too large for a link. */
export function writeLink(page: string, { game, inputs }: { game: GameModel; inputs: Inputs }): string {
  const json = strToU8(JSON.stringify({ game: game.id, inputs }));
  const base64 = btoa(strFromU8(gzipSync(json, { level: 9, mtime: 0 }), true));
  const packed = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "");
  if (json.length > LARGEST_JSON || packed.length > LONGEST_LINK) throw OVERSIZED;
  return `${page}${LINK_MARK}${VERSION}.${packed}`;
}

/** Throws a Failure unless the whole of the link can be read. */
export function readLink<Game extends GameModel>(link: string, games: readonly Game[]): { game: Game; inputs: Inputs } {
  const start = link.indexOf(LINK_MARK);
  if (start < 0) throw FOREIGN;
  if (link.length - start > 2 * LONGEST_LINK) throw OVERSIZED;
  const [, version, rest = ""] = /^\s*(\d+)\s*\.([\s\w-]*)/.exec(link.slice(start + LINK_MARK.length)) ?? [];
  if (Number(version) > VERSION) throw TOO_NEW;
  // Mail and chat programs wrap long links, and people go on writing after them.
  const pieces = rest.trim().split(/\s+/);
  if (pieces.join("").length > LONGEST_LINK) throw OVERSIZED;
  const json = unpacked(pieces.join("")) || unpacked(pieces[0] ?? "");

  const schemas = games.map((game) => v.object({ game: v.literal(game.id), inputs: inputsSchema(game) }));
  const shared = v.safeParse(v.pipe(v.string(), v.parseJson(), v.union(schemas)), json);
  if (!(Number(version) >= 1) || !shared.success) throw DAMAGED;
  return { ...shared.output, game: games.find(({ id }) => id === shared.output.game)! };
}

/** The link's JSON, or "" if it is not intact. */
function unpacked(packed: string): string {
  try {
    const bytes = strToU8(atob(packed.replace(/-/g, "+").replace(/_/g, "/")), true);
    const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
    if (size > LARGEST_JSON) return "";
    const json = gunzipSync(bytes, { out: new Uint8Array(size) });
    // fflate does not check the CRC, and one changed letter could otherwise turn into another number.
    const expected = gzipSync(json, { level: 0 }).slice(-TRAILER);
    return bytes.slice(-TRAILER).every((byte, index) => byte === expected[index]) ? strFromU8(json) : "";
  } catch {
    return "";
  }
}

const FOREIGN = new Failure({
  en: `That is not a Theorycraft link: it has no "${LINK_MARK}". Paste the whole link, as Copy link gave it.`,
  ko: `Theorycraft 링크가 아닙니다("${LINK_MARK}" 부분이 없음). 링크 복사로 받은 링크 전체를 붙여 넣으세요.`,
});

const DAMAGED = new Failure({
  en: "The link is damaged or cut short, so nothing was changed. Ask for it again, and copy all of it.",
  ko: "링크가 손상되었거나 잘려서 아무것도 바꾸지 않았습니다. 링크를 다시 받아 끝까지 복사하세요.",
});

const TOO_NEW = new Failure({
  en: "The link comes from a newer version, so nothing was changed. Update Theorycraft to open it.",
  ko: "더 새로운 버전에서 만든 링크여서 아무것도 바꾸지 않았습니다. Theorycraft를 업데이트하세요.",
});

const OVERSIZED = new Failure({
  en: `That is too much for a link, which holds up to ${showNumber(LONGEST_LINK)} characters. Nothing was changed. Share the workbook instead.`,
  ko: `링크에 담기에는 너무 큽니다(한도 ${showNumber(LONGEST_LINK)}자). 아무것도 바꾸지 않았습니다. 대신 통합 문서를 공유하세요.`,
});
