import { badInput, TableReader, Vocabulary } from "../../src/cells";

// A made-up game, so that these tests say what the shared layer does for any game.

const label = (en, ko) => ({ label: { en, ko } });

const COLOURS = new Vocabulary(
  [
    ["red", "빨강"],
    ["dark colour", "어두운 색"],
  ].map(([en, ko]) => ({ value: en, name: { en, ko } })),
);

const RACES = new Vocabulary([{ value: "elf", name: { en: "elf", ko: "엘프" } }]);

export const FIELDS = {
  name: { kind: "text", ...label("name", "이름") },
  power: { kind: "number", ...label("power", "힘"), aliases: ["pow"], min: 0, blank: "refused" },
  luck: { kind: "chance", ...label("luck", "운"), min: 0, max: 1 },
  luckPoints: { kind: "number", ...label("luck points", "운 수치"), min: 0 },
  level: { kind: "count", ...label("level", "레벨"), min: 1, max: 200, default: 90, blank: "default" },
  charm: { kind: "bonus", ...label("charm", "부적"), list: true, above: -1, below: 1 },
  reach: {
    kind: "number",
    ...label("reach", "사거리"),
    min: 0,
    unit: { symbol: { en: "m", ko: "m" }, sizes: { metres: 1, feet: 0.3048 } },
  },
  toll: { kind: "number", ...label("toll", "통행료"), unit: { symbol: { en: "$", ko: "$" }, sizes: { dollars: 1 } } },
  copies: { kind: "count", ...label("copies", "개수"), min: 1, default: 1, blank: "default", refusesZero: true },
  haste: { kind: "percent", ...label("haste", "가속"), min: 0 },
  race: { kind: "choice", ...label("race", "종족"), choices: RACES, namesRecords: true },
  brave: { kind: "flag", ...label("brave", "용감") },
  colour: { kind: "choice", ...label("colour", "색"), choices: COLOURS, default: "red" },
} as const;

export const HEROES = new TableReader(
  {
    argument: "heroes",
    noun: "Hero",
    fields: FIELDS,
    needs: [["power"]],
    hasHeadings: true,
    ignored: ["faction"],
    ambiguous: [{ names: ["fortune", "luck bonus"], meanings: [FIELDS.luck.label, FIELDS.luckPoints.label] }],
  },
  ({ name, values }) => {
    if (values.luck && values.luckPoints)
      throw badInput({ en: "Give luck or its points.", ko: "운과 운 수치 중 하나만 쓰세요." });
    return { ...values, name };
  },
);
