import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { readFileSync } from "node:fs";

/** Parses a manifest, and throws unless it is well-formed. */
export function readManifest(file) {
  const parser = new DOMParser({ onError: onWarningStopParsing });
  const document = parser.parseFromString(readFileSync(file, "utf8"), "text/xml");
  const all = (name) => [...document.getElementsByTagNameNS("*", name)];
  return {
    all,
    /** Every value that any element has for an attribute. */
    values: (attribute) => all("*").flatMap((element) => element.getAttribute(attribute) ?? []),
    /** The least version of each requirement set, by name. */
    requirements: Object.fromEntries(
      all("Set").map((set) => [set.getAttribute("Name"), set.getAttribute("MinVersion")]),
    ),
  };
}

/** Whether requirement set version `a` is `b` or earlier: 1.9 comes before 1.13. */
export const isAtMost = (a, b) => a.localeCompare(b, "en", { numeric: true }) <= 0;
