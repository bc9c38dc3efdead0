import { figureColumns, plainTextOf, verdictLine } from "../../taskpane/share/post";
import { inputLines } from "../../taskpane/share/source";
import { ELSWORD, ROLLERCOASTER } from "./games";
import { inputsOf } from "./support";

// Expected texts are written out by hand.

test("plain text lines up in a fixed-width font, where a Korean letter takes two places", () => {
  const rows = [
    ["Build", "Expected"],
    ["크리 빌드", "1,200"],
    ["B", "–"],
  ];
  expect(
    plainTextOf({
      title: "Side by side",
      subject: "B",
      conclusion: "B wins.",
      rows,
      lines: ["B: attack 1"],
      link: "https://example.org/#x",
    }),
  ).toBe(
    [
      "Side by side: B",
      "B wins.",
      "",
      "Build      Expected",
      "---------  --------",
      "크리 빌드     1,200",
      "B                 –",
      "",
      "B: attack 1",
      "https://example.org/#x",
    ].join("\n"),
  );
});

test("a verdict is one line, with what decides it and the link", () => {
  const verdict = { headline: "A\nwins.", deciders: ["A: critical 80%", "B: critical 20%"] };
  expect(verdictLine(verdict, "https://example.org/#x")).toBe(
    "A wins. (A: critical 80%; B: critical 20%) https://example.org/#x",
  );
  expect(verdictLine({ headline: "A wins.", deciders: [] })).toBe("A wins.");
});

test("the inputs are a line for each record, with all that is set in it", () => {
  const builds = [
    { name: "A", attack: "17373", buff: ["10", "5"], critical: "" },
    { attack: "9", ignoreReduction: "yes" },
  ];
  expect(inputLines(ELSWORD, inputsOf({ builds }), "en")).toEqual([
    "A: attack 17,373, buff 10%, buff 5%",
    "Build 2: attack 9, ignore reduction",
  ]);
});

test("a long table says how many records it leaves to the link", () => {
  const rides = new Array(40).fill({ type: "Toilets" });
  const lines = inputLines(ROLLERCOASTER, inputsOf({ parks: [{ name: "P", rating: "700", fee: "2.5" }], rides }), "en");
  expect([lines[0], lines.at(-1)]).toEqual(["P: rating 700, fee $2.50", "Rides: 28 more"]);
});

test("a long list is counted, and no word is said twice", () => {
  const park = { name: "P", award: ["Best value award"], awardMonths: ["4"], buildable: new Array(30).fill("Twist") };
  expect(inputLines(ROLLERCOASTER, inputsOf({ parks: [park] }), "en")).toEqual([
    "P: Best value award, award months 4, buildable (30)",
  ]);
  expect(inputLines(ROLLERCOASTER, inputsOf({ parks: [{ name: "P", stay: "20" }] }), "ko")).toEqual([
    "P: 체류 기간 20개월",
  ]);
});

test("a column of changing counts lines up as figures do", () => {
  expect(
    figureColumns([
      ["Stone", "A"],
      ["Critical", "10 → 11"],
      ["Maximize", "8 → 0"],
    ]),
  ).toEqual([false, true]);
});
