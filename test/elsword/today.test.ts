import fc from "fast-check";
import * as ELS from "../../src/elsword/formulas";
import { errorCell, rowsOf, run, value } from "../support/formulas";
import { between, near } from "./arbitraries";
import { shown, tableOf } from "./reference";

// prettier-ignore
const STATS = [
  "attack", "critical", "maximize", "critical damage", "boss damage", "all skill damage", "strength skill damage",
  "bravery skill damage", "polarize", "continual damage", "damage above half hp", "damage below half hp",
  "damage at any hp", "adaptation", "super adaptation",
];

/** The rules written again, plainly. `more` is added to each stat by its label. */
function powerOf(character, more = {}) {
  const own = (label, blank = 0) => character[label] ?? blank;
  const has = (label, blank?) => own(label, blank) + (more[label] ?? 0);
  const held = (share) => Math.min(1, Math.max(0, share));
  // At level 1 a raw 100% is 950 points.
  const curve = (stat, raw) => shown(stat, 950 * Math.max(0, raw), { level: 1, rules: "v2016.05" });
  const inFight = (stat) => {
    let [low, high] = [0, 2];
    while (high - low > 1e-15) {
      if (curve(stat, (low + high) / 2) >= own(stat)) high = (low + high) / 2;
      else low = (low + high) / 2;
    }
    return curve(stat, high + (more[stat] ?? 0) + own(`${stat} raw buff`)) * (1 + own(`${stat} scale`));
  };
  const usualShare = own("strength skill damage") > own("bravery skill damage") ? 0.65 : 0.15;
  const [critical, on, share] = [inFight("critical"), own("encouragement"), own("strength share", usualShare)];
  const chance = (times) => held(critical * times + own("critical buff") - own("critical resistance"));
  const p = on * chance(1.652) + (1 - on) * chance(1);
  const c =
    (has("critical damage", 1.5) + own("critical damage buff") + 1.5 * own("critical damage scale")) *
    (1 + own("critical final"));
  const width = own("max attack") - own("attack");
  const attack =
    (own("attack") + held(inFight("maximize") + own("maximize buff")) * width) *
    (1 + ((more["attack"] ?? 0) * 0.55 * own("weapon attack")) / width);
  const kept = 1 - Math.max(0, own("debuff") - Math.min(has("adaptation"), 0.6) - has("super adaptation"));
  return [
    ...["boss damage", "all skill damage", "continual damage", "damage at any hp"].map((label) => has(label)),
    Math.min(0.6, has("polarize")),
    (has("damage above half hp") + has("damage below half hp")) / 2,
    share * has("strength skill damage") + (1 - share) * has("bravery skill damage") + (more["both tiers"] ?? 0),
  ].reduce((power, bonus) => power * (1 + bonus), attack * (1 - p + p * c) * kept);
}

const ranges = (min, max, labels) => Object.fromEntries(labels.map((label) => [label, between(min, max)]));

const characters = fc
  .tuple(
    fc.record({
      attack: fc.integer({ min: 50_000, max: 90_000 }),
      "max attack": fc.integer({ min: 100_000, max: 150_000 }),
      "weapon attack": fc.integer({ min: 5_000, max: 15_000 }),
      "critical damage": between(1.3, 2.5),
      ...ranges(0.3, 1, ["critical", "maximize"]),
      ...ranges(0.3, 0.7, STATS.slice(4)),
    }),
    fc.record(
      {
        ...ranges(
          -0.4,
          0.4,
          ["critical", "maximize"].flatMap((stat) => ["raw buff", "scale", "buff"].map((kind) => `${stat} ${kind}`)),
        ),
        ...ranges(-0.3, 0.3, ["critical damage buff", "critical damage scale", "critical final"]),
        ...ranges(0, 1, ["critical resistance", "encouragement", "debuff", "strength share"]),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([window, hidden]) => ({ ...window, ...hidden }));

const BARE = { attack: 1_000, "max attack": 1_400 };

describe("POWER and GAINS", () => {
  test("give the community sheet's figures", () => {
    // The Fatal Phantom of version 3.0.19, as rufan-coder/elsword_calc reports it.
    // prettier-ignore
    const table = [
      ["attack", 170_165], ["max attack", 233_065], ["weapon attack", 56_380.4], ["critical", 0.864],
      ["critical raw buff", 0.05], ["critical raw buff", 0.1], ["critical scale", 0.13], ["critical scale", 0.08],
      ["critical buff", 0.15], ["critical resistance", 0.3], ["encouragement", 6 / 11], ["critical damage", 1.915],
      ["critical damage scale", 0.1], ["critical damage scale", 0.010625], ["maximize", 0.6588],
      ["maximize raw buff", 0.05], ["maximize scale", 0.13], ["maximize scale", 0.08], ["maximize buff", 0.15],
    ];
    expect(rowsOf(ELS.POWER, table)[0]).toMatchObject({
      Critical: near(0.989841, 1e-6),
      "Critical damage": near(2.082531, 1e-6),
      Maximize: near(0.999765, 1e-6),
    });
    expect(run(ELS.GAINS, [table]).slice(0, 5)).toEqual([
      ["Stat", "Character 1"],
      ["Attack", near(0.004929923688, 1e-6)],
      ["Critical", near(0.001159546012, 1e-6)],
      ["Maximize", near(6.3555804e-5, 1e-6)],
      ["Critical damage", near(0.004778299351, 1e-6)],
    ]);
  });

  test("follow the rules for any character", () => {
    fc.assert(
      fc.property(characters, between(0.001, 0.3), (character, amount) => {
        expect(rowsOf(ELS.POWER, tableOf(character))[0].Power).toEqual(near(powerOf(character)));
        const gains = rowsOf(ELS.GAINS, tableOf(character), amount).map((row) => [
          row.Stat.toLowerCase(),
          row["Character 1"],
        ]);
        expect(gains).toEqual(
          STATS.map((stat) => [
            stat,
            expect.closeTo(powerOf(character, { [stat]: amount }) / powerOf(character) - 1, 9),
          ]),
        );
      }),
      { numRuns: 25 },
    );
  });

  test.each([
    [{ strength: 0.5, bravery: 0.4 }, 0.65 * 0.5 + 0.35 * 0.4],
    [{ strength: 0.4, bravery: 0.5 }, 0.15 * 0.4 + 0.85 * 0.5],
    [{ strength: 0.5, bravery: 0.4, "strength share": "" }, 0.4],
    [{ strength: 0.5, bravery: 0.4, "strength share": 0 }, 0.4],
  ])("take the usual strength share only without its label: %j", (skills, bonus) => {
    expect(rowsOf(ELS.POWER, tableOf({ ...BARE, ...skills }))[0].Power).toEqual(near(1_000 * (1 + bonus)));
  });

  test("read a whole Korean window, skipping the lines that add nothing", () => {
    // prettier-ignore
    const window = [
      ["마법 공격력", 1_000], ["최대 공격력", 1_400], ["크리티컬 확률", "50%"], ["극대화", "25%"], ["동작 속도", "20%"],
      ["보스에게 주는 피해 증가", "150%"], ["보스에게 받는 피해 감소", "9%"], ["양극화 (타격/피격 데미지 증가)", "70%"],
      ["체력 50% 초과인 적 공격시 데미지 증가", "20%"], ["강렬한 스킬 재사용 시간 감소", "8%"], ["적 마법 방어력 무시", "30%"],
      ["스킬 사용시 재사용 시간 초기화 확률", "1%"], ["하이퍼 스킬 데미지 증가", "5%"], ["데미지 감소", "45%"], ["MP", 400],
      ["타격시 MP 회복 증가", "7%"], ["ED 획득량 증가", "1%"], ["경험치 획득량 증가", "1%"], ["아이템 드랍률 증가", "1%"],
    ];
    expect(rowsOf(ELS.POWER, window)[0]["실질 전투력"]).toEqual(near(1_100 * 1.25 * 2.5 * 1.6 * 1.1));
  });

  test("have no figure for attack without a weapon, or for a gain over no power", () => {
    expect(run(ELS.GAINS, [tableOf(BARE)])[1]).toEqual(["Attack", errorCell("#N/A", "weapon attack")]);
    expect(rowsOf(ELS.POWER, tableOf({ ...BARE, debuff: 1.1 }, BARE))).toMatchObject([
      { Power: 0 },
      { Gain: errorCell("#N/A") },
    ]);
  });

  test.each([
    [{ "max attack": 1_000 }, "max attack", "1,000"],
    [{ "max attack": "" }, "max attack", "required"],
    [{ critical: 1.2 }, "critical", "100%"],
    [{ "boss damage": 150 }, "150%"],
    [{ "critical damage buff": -1, "critical damage scale": -0.5 }, "critical damage"],
    [{ additional: 0.5 }, "additional", "not a known label"],
  ])("refuse %j", (change, ...words) => {
    expect(value(ELS.POWER, tableOf({ ...BARE, ...change }))).toEqual(errorCell("#VALUE!", ...words));
  });
});

describe("SOCKETS", () => {
  const stones = fc.array(
    fc.record(
      {
        stat: fc.constantFrom(...STATS, "both tiers", "critical", "critical damage"),
        value: between(0.005, 0.06),
        now: fc.nat(1),
        most: fc.nat(3),
      },
      { requiredKeys: ["stat", "value"] },
    ),
    { minLength: 1, maxLength: 5 },
  );

  function* fillings([stone, ...others], slots) {
    if (!stone) return yield [];
    for (let count = 0; count <= Math.min(slots, stone.most || slots); count++) {
      for (const rest of fillings(others, slots - count)) yield [count, ...rest];
    }
  }

  function gainOf(character, kinds, counts) {
    const more = {};
    kinds.forEach(
      ({ stat, value, now = 0 }, index) => (more[stat] = (more[stat] ?? 0) + value * (counts[index] - now)),
    );
    return powerOf(character, more) / powerOf(character) - 1;
  }

  test("equals brute force, and its filling gives its gain", () => {
    fc.assert(
      fc.property(characters, stones, fc.integer({ min: 1, max: 6 }), (character, kinds, slots) => {
        const [, [, gain, ...counts]] = run(ELS.SOCKETS, [tableOf(character), slots, tableOf(...kinds)]);
        const all = [...fillings(kinds, slots)];
        expect(gain).toBeCloseTo(Math.max(...all.map((filling) => gainOf(character, kinds, filling))), 9);
        expect(gain).toBeCloseTo(gainOf(character, kinds, counts), 9);
        expect(all).toContainEqual(counts);
      }),
      { numRuns: 40 },
    );
  });

  test("takes each character's own stones before the table's, and matches them by order", () => {
    const kinds = tableOf(
      { name: "Old", stat: "boss", value: 0.01, now: 1 },
      { name: "New", stat: "boss", value: 0.02 },
    );
    const table = [
      ...tableOf(...["Own", "Table's"].map((name) => ({ name, ...BARE, boss: 0.25 }))),
      ["boss stones", 3, ""],
      ["보스 마법석", 2, ""],
    ];
    // Each Old stone that becomes a New one adds 1% to the 125%.
    expect(run(ELS.SOCKETS, [table, null, kinds]).slice(1)).toEqual([
      ["Own", near(3 / 125), 0, 5],
      ["Table's", near(1 / 125), 0, 1],
    ]);
    expect(value(ELS.SOCKETS, table)).toEqual(errorCell("#VALUE!", "Own", "boss stones", "lacks"));
  });

  test("keeps the stones that are held if no others are stronger, and leaves a character with none as he is", () => {
    const kinds = tableOf({ stat: "boss", value: 0.02 }, { stat: "all skill", value: 0.02 });
    const even = { ...BARE, boss: 0.1, "all skill": 0.12, "all skill stones": 1 };
    expect(run(ELS.SOCKETS, [tableOf(even, BARE), null, kinds]).slice(1)).toEqual([
      ["Character 1", 0, 0, 1],
      ["Character 2", 0, 0, 0],
    ]);
  });

  test("crosses a dungeon's resistance, where the first Critical stones add nothing", () => {
    // Four stones make 40% against a resistance of 30%: 10% of hits deal tenfold, against 4 × 10% from Boss.
    const character = tableOf({ ...BARE, "critical resistance": 0.3, "critical damage": 10 });
    const kinds = tableOf({ stat: "crit", value: 0.1 }, { stat: "보뎀", value: 0.1 });
    expect(run(ELS.SOCKETS, [character, 4, kinds])[1]).toEqual(["Character 1", near(0.9), 4, 0]);
  });

  test("has no answer with no slots to fill", () => {
    expect(value(ELS.SOCKETS, tableOf(BARE))).toEqual(errorCell("#N/A", "slots"));
  });

  test("has the usual stones by default, and leaves out those that add nothing", () => {
    expect(run(ELS.SOCKETS, [tableOf(BARE), 1])).toEqual([
      ["Character", "Gain", "Critical", "Maximize", "Boss", "All skill", "Strength", "Bravery", "Both tiers"],
      ["Character 1", near(0.03), 1, 0, 0, 0, 0, 0, 0],
    ]);
    expect(run(ELS.SOCKETS, [tableOf(BARE), 60, tableOf({ stat: "polarize", value: 0.25 })])[1]).toEqual([
      "Character 1",
      near(0.6),
      3,
    ]);
  });

  test.each([
    [61, null, "slots", "60"],
    [null, [{ stat: "boss", value: 0.01, now: 61 }], "61", "60"],
    [null, [{ stat: "boss", value: 0.025, now: 4 }], "10% Boss damage", "more than Character 1 has"],
    [1, [{ stat: "attack", value: 0.01 }], "weapon attack"],
    [1, [{ stat: "bos damage", value: 0.01 }], "Boss damage"],
    [1, [{ stat: "boss", value: 2.5 }], "2.5%"],
  ])("refuses %j slots of %j", (slots, kinds, ...words) => {
    expect(value(ELS.SOCKETS, tableOf(BARE), slots, kinds && tableOf(...kinds))).toEqual(
      errorCell("#VALUE!", ...words),
    );
  });
});
