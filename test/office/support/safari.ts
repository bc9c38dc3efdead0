import compatibility from "@mdn/browser-compat-data";
import { isAtMost } from "./manifest";

/** On a Mac, Excel runs the add-in in the system's Safari engine. docs/install.md states this version. */
export const OLDEST_SAFARI = "15.4";

/** Whether a feature of MDN's data came to Safari after the oldest, or never did. */
export function isTooNew(feature) {
  const entries = [feature?.__compat?.support.safari ?? []].flat();
  const had = ({ version_added: since, flags, prefix, alternative_name: alias }) =>
    !flags && !prefix && !alias && /\d/.test(since) && isAtMost(since.replace("≤", ""), OLDEST_SAFARI);
  return entries.length > 0 && !entries.some(had);
}

/** The globals and members that the oldest Safari lacks, such as "Iterator" and "Array.toSorted". */
export const TOO_NEW = Object.entries({ ...compatibility.api, ...compatibility.javascript.builtins }).flatMap(
  ([name, feature]) =>
    isTooNew(feature)
      ? [name]
      : Object.keys(feature)
          .filter((member) => /^[a-z][A-Za-z0-9]*(_static)?$/.test(member) && isTooNew(feature[member]))
          .map((member) => [name, member.replace("_static", "")])
          // Response.json is new, and a response's own json is not.
          .filter(([, member]) => !feature[member] || isTooNew(feature[member]))
          .map((path) => path.join(".")),
);
