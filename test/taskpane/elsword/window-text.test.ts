import { readWindow, withWindow } from "../../../taskpane/games/elsword/today/window-text";
import { refusalOf } from "../support";

const valuesIn = (text) => Object.fromEntries(readWindow(text).values);
const remarksOn = (text) => readWindow(text).remarks.map(({ en }) => en);

const LINES = [
  ["Attack", "170,165"],
  ["Critical", "86.4%"],
  ["Damage above 50% HP", "45%"],
  ["Action speed", "20%"],
  ["Boss damage", "208.7%"],
];
const VALUES = { attack: 170_165, critical: 0.864, damageAboveHalfHp: 0.45, bossDamage: 2.087 };
const written = (between, end) => LINES.map((line) => line.join(between)).join(end);

test.each([
  ["typed", written(" ", "\n")],
  ["with colons and a title", `My stats\r\n\r\n${written(": ", "\r\n")}`],
  ["copied from cells", written("\t", "\n")],
  ["on one line", written(" ", ", ")],
  ["in two columns", written("\t", "\t")],
  ["with each figure under its label", written("\n", "\n")],
  ["as quoted CSV", `"${written('","', '"\n"')}"`],
  ["with decimal commas", "Attack;170 165\nCritical;86,4 %\nDamage above 50% HP;45%\nBoss damage;208,7%"],
  ["without signs", "attack 170165\ncrit 86.4\ndamage above half hp 45\nboss +208.7"],
  ["in full-width forms", "Ａｔｔａｃｋ　１７０１６５\n크확 ８６．４％\n체력 50% 초과 45%\n보뎀 208.7%"],
  [
    "as two rows of cells",
    [["Name", "Set 2"], ...LINES][0]
      .map((_, row) => [["Name", "Set 2"], ...LINES].map((line) => line[row]).join("\t"))
      .join("\r\n"),
  ],
  ["twice", `${written(" ", "\n")}\n${written(" ", "\n")}`],
])("a window is read %s", (_, text) => {
  expect([valuesIn(text), remarksOn(text)]).toEqual([VALUES, []]);
});

test("the Korean window is read whole, with the higher attack and the top of its range", () => {
  const text = `물리 공격력 49752 마법 공격력 124266
    크리티컬 확률 83.00% 크리티컬 데미지 199.40%
    양극화(타격/피격 데미지 증가) 60.00% 보스에게 받는 피해 감소 5.00%
    체력 50% 이하인 적 공격시 데미지 증가 40.00% 체력 100% 이하인 적 공격시 데미지 증가 48.50%
    강렬한 스킬 재사용 시간 감소 8.00% HP 1,200,000
    [마법 공격력 범위]
    79366~169166`;
  expect(valuesIn(text)).toEqual({
    attack: 124_266,
    maxAttack: 169_166,
    critical: 0.83,
    criticalDamage: 1.994,
    polarize: 0.6,
    damageBelowHalfHp: 0.4,
    damageAtAnyHp: 0.485,
  });
  expect(remarksOn(text)).toEqual([expect.stringContaining("highest")]);
});

test.each([
  ["Bos damage 20%", "no known label"],
  ["Boss damage 2.087", "Add the % sign"],
  ["Critical 80% 85%", "several figures"],
  ["Critical 80%\nCritical 85%", "different figures"],
  ["Critical 120%", "at most 100%"],
  ["Max attack 233.065", "thousands"],
  ["Weapon attack 12%", "not a percentage"],
])("%j is left out, with the reason", (line, reason) => {
  const text = `Attack 1000\n${line}`;
  expect([valuesIn(text), remarksOn(text)]).toEqual([{ attack: 1000 }, [expect.stringContaining(reason)]]);
});

test.each([
  ["Attack 150k", { attack: 150_000 }],
  ["Attack 152.3 K, Critical 80%", { attack: 152_300, critical: 0.8 }],
  ["공격력 15만", { attack: 150_000 }],
  ["마법 공격력 150,000 ~ 205,000", { attack: 150_000, maxAttack: 205_000 }],
  ["Critical .5%", { critical: 0.005 }],
  ["Critical 80% (with pet)", { critical: 0.8 }],
  ["보스 몬스터에게 주는 피해 증가 120%", { bossDamage: 1.2 }],
  [
    "HP 50% 초과 적 피해 40\nHP 50% 이하 적 피해 35\nHP 100% 이하 적 피해 45",
    { damageAboveHalfHp: 0.4, damageBelowHalfHp: 0.35, damageAtAnyHp: 0.45 },
  ],
])("%j is read whole", (text, values) => {
  expect([valuesIn(text), remarksOn(text)]).toEqual([values, []]);
});

test.each([
  "15O,000",
  "150,O00",
  "150 O00",
  "1 5O,000",
  "150 thousand",
  "15만 2000",
  "15만2천",
  "1.5m",
  "150,00",
  "15~20만",
  "150,000 ~ 2O5,000",
])("an attack of %s is left out, by name", (figure) => {
  const text = `Attack ${figure}\nCritical 80%`;
  expect([valuesIn(text), remarksOn(text)[0]]).toEqual([
    { critical: 0.8 },
    expect.stringMatching(/^"Attack .* is left out/),
  ]);
});

test("text that is no window is refused", () => {
  expect(refusalOf(() => readWindow("86% Critical\n65% Maximize\n60% Polarize"))).toContain("Put each label before");
  expect(refusalOf(() => readWindow("Attack 1\n".repeat(5_000)))).toContain("too long");
});

test("a text changes only the boxes that it names, and a list keeps its buffs", () => {
  const old = { name: "Me", debuff: "90", attack: "1", maxAttack: "2", polarize: ["60"], bossDamage: ["100", "2.5"] };
  expect(withWindow(old, readWindow("Attack 1000 Boss 150%").values)).toEqual({
    ...old,
    attack: "1000",
    bossDamage: ["150", "2.5"],
  });
});
