import { readFileSync, writeFileSync } from "node:fs";
import { currentSurface } from "./surface";

// The expected values are the released surface. To record an addition, run this test with RECORD_SURFACE=1, which
// writes the file only if nothing released has changed. For a break that the changelog explains, first delete its line
// from the file.

const FROZEN = "test/frozen/surface.json";

/** What `current` does to `released` besides adding to it. */
function breaks(released, current) {
  const ordered = Object.entries(released.ordered).flatMap(([key, list]) => {
    const now = current.ordered[key] ?? [];
    const isKept = list.every((entry, index) => now[index] === entry);
    const areOptional = !key.endsWith("arguments") || now.slice(list.length).every((name) => name.startsWith("["));
    return isKept && areOptional ? [] : `${key}: ${list} became ${now}`;
  });
  const unordered = Object.entries(released.unordered).flatMap(([key, list]) =>
    list.filter((entry) => !current.unordered[key]?.includes(entry)).map((entry) => `${key}: ${entry} is gone`),
  );
  return [...ordered, ...unordered];
}

test("nothing that a released formula may use has changed", () => {
  const current = currentSurface();
  expect(breaks(JSON.parse(readFileSync(FROZEN, "utf8")), current)).toEqual([]);
  if (!process.env.RECORD_SURFACE) return;
  const lines = (lists) =>
    Object.entries(lists)
      .map(([key, list]) => `    ${JSON.stringify(key)}: ${JSON.stringify(list)}`)
      .join(",\n");
  writeFileSync(
    FROZEN,
    `{\n  "ordered": {\n${lines(current.ordered)}\n  },\n  "unordered": {\n${lines(current.unordered)}\n  }\n}\n`,
  );
});

test.each([
  [["a", "[b]", "[c]"], ["z", "x", "y"], 0],
  [["a", "[b]", "c"], ["x", "y"], 1],
  [["[b]", "a"], ["x", "y"], 1],
  [["a", "b"], ["x"], 2],
])("arguments %j and labels %j are %d breaks", (args, labels, count) => {
  const surface = (args, labels) => ({ ordered: { "F arguments": args }, unordered: { labels } });
  expect(breaks(surface(["a", "[b]"], ["x", "y"]), surface(args, labels))).toHaveLength(count);
});
