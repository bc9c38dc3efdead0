// The expected points are those of the guide and the totalwar.org wiki, as docs/mtw.md tabulates them.
import * as MTW from "../../src/mtw/formulas";
import { rowsOf, value } from "../support/formulas";
import { tableOf } from "./soldiers";

const exponent = (striker, target, terrain) =>
  rowsOf(MTW.EXPLAIN, tableOf(striker), tableOf(target), terrain).at(-1).Points;

/** What `his` fields add to his attack and to his defense, against the same enemy. */
function worth(his, enemy = {}, terrain = "open") {
  return [
    exponent(his, enemy, terrain) - exponent({}, enemy, terrain),
    exponent(enemy, {}, terrain) - exponent(enemy, his, terrain),
  ];
}

describe("a soldier's state", () => {
  test.each([
    ["wedge", "쐐기", { formation: "wedge" }, +3, -3],
    ["hold", "진형 유지", { formation: "hold" }, -2, +2],
    ["quite tired", "조금 지침", { fatigue: "quite tired" }, -2, 0],
    ["very tired", "매우 지침", { fatigue: "very tired" }, -3, -1],
    ["exhausted", "탈진", { fatigue: "exhausted" }, -4, -2],
    ["totally exhausted", "완전 탈진", { fatigue: "totally exhausted" }, -6, -3],
    ["flank", "측면", { direction: "flank" }, +5, 0],
    ["rear", "후방", { direction: "rear" }, +7, 0],
    ["pushing", "밀어냄", { pushing: true }, +6, 0],
    ["squeezed", "끼임", { squeezed: true }, 0, -5],
  ])("%s", (english, korean, fields, attack, defense) => {
    expect(worth(fields)).toEqual([attack, defense]);
    for (const word of [english, korean]) {
      expect(value(MTW.MODIFIER, word)).toBe(attack);
      expect(value(MTW.MODIFIER, "", word)).toBe(0 - defense);
    }
  });

  test("charging counts only beside flank or rear", () => {
    expect(worth({ charging: true })).toEqual([0, 0]);
    expect(worth({ charging: true, direction: "flank" })).toEqual([5 + 2, 0]);
    expect(value(MTW.MODIFIER, "charging")).toBe(0);
    expect(value(MTW.MODIFIER, "후방, 돌격")).toBe(7 + 2);
  });

  test("routing costs 8 defense and gives his enemy 4 attack", () => {
    const steps = rowsOf(MTW.EXPLAIN, tableOf({}), tableOf({ routing: true }));
    expect(steps.map(({ Step, Points }) => [Step, Points])).toEqual([
      ["Against a routing enemy", 4],
      ["Enemy routing", 8],
      ["Total", 12],
    ]);
    expect(value(MTW.MODIFIER, "routing", "패주")).toBe(12);
  });
});

describe("equipment", () => {
  test("a charge adds his charge bonus", () => {
    expect(worth({ charge: 6, charging: "yes" })).toEqual([6, 0]);
    expect(worth({ charge: 6 })).toEqual([0, 0]);
  });

  test("a shield is worth 2 if large and on foot, else 1, times its factor", () => {
    expect(worth({ shield: "large" })).toEqual([0, 2]);
    expect(worth({ shield: "small" })).toEqual([0, 1]);
    expect(worth({ shield: "large", mount: "horse" })).toEqual([0, 1]);
    expect(worth({ shield: "cavalry", "shield factor": 0.5 })).toEqual([0, 0.5]);
    expect(worth({ "shield factor": 2 })).toEqual([0, 0]);
  });

  test("supporting ranks help spears and pikes, but not in forest", () => {
    const ranked = (weapon, ranks, more = {}) => ({ weapon, "supporting ranks": ranks, ...more });
    expect(worth(ranked("spear", 1))).toEqual([0, 1]);
    expect(worth(ranked("spear", 5))).toEqual([1, 2]);
    expect(worth(ranked("pike", 3))).toEqual([1, 3]);
    expect(worth(ranked("pike", 5, { mount: "horse" }))).toEqual([2, 4]);
    expect(worth(ranked("pike", 3, { charging: true }))).toEqual([3, 3]);
    expect(worth(ranked("polearm", 3))).toEqual([0, 0]);
    expect(worth(ranked("pike", 4, { charging: true }), {}, "forest")).toEqual([0, 0]);
  });

  test("a camel in desert", () => {
    expect(worth({ mount: "camel" }, {}, "desert")).toEqual([1, 1]);
    expect(worth({ mount: "horse" }, {}, "desert")).toEqual([0, 0]);
  });

  test("mounted in forest", () => {
    for (const mount of ["horse", "camel"]) expect(worth({ mount }, {}, "forest")).toEqual([-2, -2]);
  });

  test("a camel against a horse", () => {
    expect(worth({ mount: "camel" }, { mount: "horse" })).toEqual([2, 4]);
    expect(worth({ mount: "camel" }, { mount: "camel" })).toEqual([0, 0]);
  });

  test("cavalry bonuses count against any mount", () => {
    const his = { "cavalry attack": 3, "cavalry defense": 1 };
    for (const mount of ["horse", "camel"]) expect(worth(his, { mount })).toEqual([3, 1]);
    expect(worth(his)).toEqual([0, 0]);
  });

  test("piercing comes in whole steps, and a mount is at least 1 of the armour", () => {
    // CBR's table, forums.totalwar.org thread 79215, from armour 1 up.
    const steps = (mount, count) =>
      Array.from({ length: count }, (_, at) => worth({ piercing: true }, { armour: at + 1, mount })[0]);
    expect(steps("none", 6)).toEqual([0, 0, 1, 1, 2, 2]);
    expect(steps("horse", 9)).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3]);
    expect(worth({ piercing: true }, { armour: 7, "horse armour": 3, mount: "horse" })).toEqual([1, 0]);
    expect(worth({ piercing: true }, { armour: 0 })).toEqual([0, 0]);
    expect(worth({}, { armour: 7 })).toEqual([0, 0]);
  });

  test("the rear of a footman with a large shield", () => {
    expect(worth({ direction: "rear" }, { shield: "large", "shield factor": 0.5 })).toEqual([7 + 2, 0]);
    expect(worth({ direction: "flank" }, { shield: "large" })).toEqual([5, 0]);
  });

  test("the rear of a mounted man, or of a footman with a small shield", () => {
    for (const enemy of [{ mount: "camel" }, { mount: "horse", shield: "large" }, { shield: "small" }]) {
      expect(worth({ direction: "rear" }, enemy)).toEqual([7 + 1, 0]);
    }
  });

  test("valour", () => {
    expect(worth({ valour: 3 })).toEqual([3, 3]);
  });

  test("height", () => {
    expect(worth({ uphill: 1.5, downhill: 2 })).toEqual([1.5, -2]);
  });
});
