import { importSave, SaveError } from "../../../src/rct/saves";

/** The SaveError that a file gets, or undefined if it is read. Any other error flies on. */
export function refusalOf(bytes) {
  try {
    importSave(bytes, "en");
    return undefined;
  } catch (thrown) {
    if (thrown instanceof SaveError) return thrown;
    throw thrown;
  }
}
