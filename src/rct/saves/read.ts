import { checkFileSize } from "./limits";
import { startsLikePark } from "./park/container";
import { readPark } from "./park/read";
import type { Progress, SavedGame } from "./saved-game";
import { readSv6 } from "./sv6/read";

/** Reads a .sv6, .sc6 or .park file, told apart by content. Throws a Failure. */
export function readSave(bytes: Uint8Array, onProgress: Progress = () => {}): SavedGame {
  checkFileSize(bytes.length);
  return startsLikePark(bytes) ? readPark(bytes, onProgress) : readSv6(bytes, onProgress);
}
