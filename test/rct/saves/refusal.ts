import { Failure } from "../../../src/cells";
import { importSave } from "../../../src/rct/saves";

/** The Failure that a file gets, with the fault that its message names; undefined if it is read. Any other error flies on. */
export function refusalOf(bytes) {
  try {
    importSave(bytes, "en");
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    const [named] = /truncated|too new|too large|damaged|not a RollerCoaster/.exec(thrown.message);
    return { kind: named.startsWith("not") ? "foreign" : named, text: thrown.text, message: thrown.message };
  }
}
