import { readText } from "../../scripts/project";
import { labelledPages, TABLE_KINDS, withLabels } from "../../scripts/reference/labels";
import { Vocabulary } from "../../src/cells";

const pages = Object.entries(labelledPages());

test("every table of labels is up to date (`npm run docs` rewrites them)", () => {
  for (const [file, generated] of pages) expect(readText(file)).toBe(generated);
});

test.each(TABLE_KINDS.map((kind) => [kind.argument, kind]))(
  "the labels of %s are in the manual in both languages, each with its meaning",
  (argument, { fields }) => {
    const holders = pages.filter(([, text]) => text.includes(`<!-- labels ${argument} -->`));
    expect(holders.map(([file]) => file.endsWith(".ko.md")).sort()).toEqual([false, true]);
    expect(Object.keys(fields).filter((key) => key !== "name" && !fields[key].hint)).toEqual([]);
  },
);

test("a table says what each field takes, and what its absence means", () => {
  const worded = (en, ko) => ({ en, ko });
  const sizes = new Vocabulary([
    { value: 1, name: worded("small", "소형") },
    { value: 2, name: worded("large", "대형") },
  ]);
  const fields = {
    name: { kind: "text", label: worded("name", "이름") },
    mass: { kind: "number", label: worded("mass", "질량"), above: 0, symbol: worded("kg", "kg") },
    wheels: { kind: "count", label: worded("wheels", "바퀴"), min: 1, max: 8, default: 4, blank: "default" },
    tax: { kind: "percent", label: worded("tax", "세금"), hint: worded("A | B", "가 | 나"), list: true },
    size: { kind: "choice", label: worded("size", "크기"), choices: sizes, default: 2 },
  };
  const kinds = [{ argument: "carts", fields, needs: [["mass"]] }];
  const page = "Before\n<!-- labels carts -->\nstale\n<!-- /labels -->\nAfter";
  expect(withLabels(page, "en", kinds).split("\n")).toEqual([
    "Before",
    "<!-- labels carts -->",
    "",
    "| Label | Korean | Meaning | Values | Default |",
    "| --- | --- | --- | --- | --- |",
    "| name | 이름 |  | text |  |",
    "| mass | 질량 |  | above 0 (kg) | required |",
    "| wheels | 바퀴 |  | 1 to 8 (whole) | 4° |",
    "| tax | 세금 | A \\| B | any percentage; may repeat |  |",
    "| size | 크기 |  | small, large | large |",
    "",
    "° A blank or a 0 also means this default.",
    "",
    "<!-- /labels -->",
    "After",
  ]);
  expect(withLabels(page, "ko", kinds)).toContain("| 크기 | size |  | 소형, 대형 | 대형 |");
  expect(withLabels(page, "en", [{ ...kinds[0], needs: [["size"], ["mass", "wheels"]] }])).toContain(
    "The table needs `size`, or else `mass` and `wheels`.",
  );
  expect(() => withLabels(page, "en", [])).toThrow(/"carts"/);
});
