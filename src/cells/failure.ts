import type { Wording } from "./wording";

/** Why a file, a saved game, a link or a stored workbook cannot be used, and what to do about it. */
export class Failure extends Error {
  constructor(readonly text: Wording) {
    super(text.en);
  }
}
