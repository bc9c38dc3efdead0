import { readText } from "../../../scripts/project";
import { loadEntries, matching } from "../../../taskpane/finder/search";
import { helpIn, MODELS } from "./support";

/** The function behind each view, read from the view's own code. */
const BEHIND = {
  elsword: {
    rotation: "ROTATION",
    skill: "CURVE",
    compare: "COMPARE",
    weights: "WEIGHTS",
    split: "OPTIMIZE",
    kills: "KILLPROB",
    clears: "CLEARPROB",
    roll: "ROLLCDF",
    diminishing: "STAT",
    modifier: "MODIF",
    steps: "EXPLAIN",
    stones: "SOCKETS",
    fight: "POWER",
    powers: "POWER",
    gains: "GAINS",
  },
  mtw: {
    melee: "MELEE",
    upgrades: "UPGRADES",
    counters: "MELEE",
    odds: "DUEL",
    modifiers: "EXPLAIN",
    matchups: "MELEE",
    army: "ARMY",
  },
  rct: {
    plan: "PLAN",
    budget: "PLAN",
    rating: "RATING",
    prices: "PRICES",
    forecast: "FORECAST",
    steps: "EXPLAIN",
    advice: "ADVICE",
    arrivals: "ARRIVALS",
    income: "BESTFEE",
    campaigns: "CAMPAIGNS",
  },
};

const ALL = helpIn("en").map(({ name }) => name);

describe("the finder", () => {
  let find;
  beforeAll(async () => {
    jest.spyOn(globalThis, "fetch").mockImplementation(async (file) => new Response(readText(`dist/${file}`)));
    const entries = await loadEntries(MODELS);
    find = (query) => matching(entries, query).map(({ name }) => name);
  });

  test.each([
    ["best split", ["ELS.OPTIMIZE", "ELS.SOCKETS"]],
    ["boss", ["ELS.KILLPROB", "ELS.HITS", "ELS.CLEARPROB", "ELS.GAINS"]],
    ["최적", ["ELS.OPTIMIZE", "ELS.SOCKETS", "MTW.UPGRADES", "RCT.BESTFEE", "RCT.PLAN"]],
    ["추뎀", ["ELS.DAMAGE", "ELS.OPTIMIZE", "ELS.CROSSOVER"]],
    ["How many hits to kill a boss?", ["ELS.HITS"]],
    ["입장료는 얼마", ["RCT.BESTFEE", "RCT.FEELIMIT"]],
    ["보스 ㅊ", ["ELS.KILLPROB"]],
    ["딜사ㅇ", ["ELS.ROTATION"]],
    ["딜사이클", ["ELS.ROTATION"]],
    ["전투력", ["ELS.POWER"]],
    ["can I win the scenario", ["RCT.GOALPROB", "RCT.PLAN"]],
    ["florins", ["MTW.COST", "MTW.UPGRADES"]],
    ["casualties", ["MTW.MELEE"]],
    ["mods", ["MTW.UNITFILE"]],
    ["ticket prices", ["RCT.PRICES"]],
  ])("%s finds %j among a few", (query, expected) => {
    expect(find(query)).toEqual(expect.arrayContaining(expected));
    expect(find(query).length).toBeLessThan(10);
  });

  test.each([
    ["어떤 세팅이 더 좋아", ["ELS.COMPARE", "ELS.POWER"]],
    ["which set is better?", ["ELS.COMPARE", "ELS.POWER"]],
    ["누가 이겨", ["MTW.MELEE", "ELS.COMPARE"]],
    ["who wins", ["MTW.MELEE"]],
    ["손님 몇 명", ["RCT.ARRIVALS", "RCT.SPAWNTHRESH"]],
    ["gems", ["ELS.SOCKETS"]],
  ])("%s finds %j first", (query, expected) => {
    expect(find(query).slice(0, expected.length + 2)).toEqual(expect.arrayContaining(expected));
  });

  test.each(MODELS)(
    "each view of $id finds its function by its own title, among the first three of its game",
    (game) => {
      const missed = game.views.flatMap(({ id, title }) =>
        [title.en, title.ko].flatMap((query) => {
          const wanted = `${game.prefix}.${BEHIND[game.id][id]}`;
          const found = find(query).filter((name) => name.startsWith(game.prefix));
          return found.slice(0, 3).includes(wanted) ? [] : `${id}, "${query}", finds ${found}, not ${wanted}`;
        }),
      );
      expect(missed).toEqual([]);
    },
  );

  test.each(["medieval", "미디블", "Total War"])("%s finds that game's functions and no other", (query) => {
    expect(find(query).sort()).toEqual(ALL.filter((name) => name.startsWith("MTW.")).sort());
  });

  test.each(["kill", "킬"])("%s does not find a skill", (query) => {
    expect(find(query)).toEqual(expect.arrayContaining(["ELS.KILLPROB", "MTW.KILLPROB", "MTW.CTK"]));
    expect(find(query).filter((name) => ["ELS.CURVE", "ELS.CROSSOVER", "ELS.DAMAGE"].includes(name))).toEqual([]);
  });

  test("each function comes first for its own name, alone or in a formula", () => {
    expect(ALL.map((name) => find(name.toLowerCase())[0])).toEqual(ALL);
    expect(ALL.map((name) => find(`=${name}(A1:C9,"boss")`)[0])).toEqual(ALL);
  });

  test("nothing typed lists all in order, and nonsense none", () => {
    expect([find(" "), find("zzyzx")]).toEqual([ALL, []]);
  });
});

test.each(MODELS)("the search words of $id are for functions that exist", ({ id, prefix }) => {
  const keys = Object.keys(JSON.parse(readText(`src/${id}/search.json`)));
  expect(keys.filter((key) => key !== prefix && !ALL.includes(key))).toEqual([]);
});
