import fc from "fast-check";
import { RIDES_TABLE } from "../../../taskpane/games/rct/fields";
import { MODEL } from "../../../taskpane/games/rct/model";
import { recordsOfPlan, withOwn, withOwnChanged, withPlansChanged } from "../../../taskpane/games/rct/ownership";
import { withAdded, withChanges, withRemoved, withSettings } from "../../../taskpane/state/inputs";
import { answerOf, headlineOf, inputsOf, refusalOf, seriesOf } from "../support";

const plain = (table) => table.map((row) => row.map((cell) => cell.replaceAll("\u00a0", " ")));

describe("the cheapest way", () => {
  // Over its capacity the park gets 43.75 guests a month, and so reaches 675 ± 13. Only free food, at $50 for 12.5
  // guests a week, and the dearer adverts are on offer, and Crooked Houses would not bring it under its capacity.
  const park = {
    name: "P",
    rating: "850",
    guests: "500",
    stay: "never",
    pricing: "rides",
    cash: "400",
    buildable: ["Crooked House"],
  };
  const inputs = inputsOf(
    { parks: [park], rides: [{ type: "Giga Coaster" }, { type: "Food Stall" }] },
    { target: "780", months: "4" },
  );
  const answer = answerOf(MODEL, "plan", inputs);

  test("is given with its cost, and drawn beside the park as it is", () => {
    // Nine weeks give 787 ± 17, short of 80%, and ten give 800.
    expect(answer.sentence).toMatch(/chance to about 90%, with about 800 guests/);
    expect(answer.table).toEqual([
      ["When", "Step", "Cost"],
      ["In 6 weeks", 'Run "Free food" for 10 weeks, and renew it whenever it ends', "$500"],
    ]);
    const series = seriesOf(answer);
    expect([series["As it is"].at(-1), series["With the plan"].at(-1)]).toEqual([
      [4, expect.closeTo(675, 1)],
      [4, expect.closeTo(800, 1)],
    ]);
  });

  test("is dated where today is known", () => {
    // Six weeks after 1 October are half a month into the next year.
    const dated = withSettings(inputs, { year: "2", month: "October", day: "1" });
    expect(plain(answerOf(MODEL, "plan", dated).table)[1][0]).toBe("16 Mar, year 3");
  });

  test("once taken as the player's steps, wins, and is still priced", () => {
    const taken = answer.actions[0].inputs;
    expect(taken.tables.actions).toEqual([{ week: "6", action: "campaign", what: "Free food", amount: "10" }]);
    expect(headlineOf(MODEL, taken)).toMatch(/^P, with your steps, will probably win/);
    const again = answerOf(MODEL, "plan", taken);
    expect([again.sentence, again.actions]).toEqual(["Your steps are enough.", []]);
    expect(again.table[1][2]).toBe("$500");
  });

  test("kept as a new plan, is compared with the old on one chart", () => {
    const compared = answerOf(MODEL, "forecast", answer.actions[1].inputs);
    expect(compared.table.map(([name, , , chance, cost]) => [name, chance, cost]).slice(1)).toEqual([
      ["P", "under 10%", "$0"],
      ["Plan 2", "about 90%", "$500"],
    ]);
    expect(Object.keys(seriesOf(compared))).toEqual(["P", "Plan 2", "Low", "High", "Target"]);
  });

  test("is nothing where the park wins anyway, and is explained where nothing wins", () => {
    const sentenceFor = (target) => answerOf(MODEL, "plan", withSettings(inputs, { target })).sentence;
    expect(sentenceFor("600")).toMatch(/^You need do nothing/);
    expect(sentenceFor("5000")).toMatch(/^No plan reaches 5,000 guests/);
  });

  test("where nothing wins, is the best one, with its steps and the figure at which its line ends", () => {
    const best = answerOf(MODEL, "plan", withSettings(inputs, { target: "5000" }));
    const [, end] = seriesOf(best)["With the plan"].at(-1);
    expect(best.sentence).toContain(`${Math.round(end).toLocaleString("en")} on average`);
    // Sixteen weeks of the Park advert, at $350.
    expect(best.table).toContainEqual(["Now", expect.stringMatching(/^Run "Park advert" for 16 weeks/), "$5,600"]);
    expect(best.table.at(-1)[0]).toBe("Total");
  });

  test("in a difficult park, offers the long coasters that would do", () => {
    const parks = [{ rating: "850", guests: "1100", stay: "never", difficult: "yes", noMarketing: "yes" }];
    const full = inputsOf({ parks, rides: [{ type: "Giga Coaster", count: "9" }] }, { target: "1500", months: "4" });
    const [offer] = answerOf(MODEL, "plan", full).actions;
    expect([offer.label, offer.inputs.tables.actions[0].action]).toEqual(["Add the long coasters", "build long"]);
    expect(answerOf(MODEL, "plan", offer.inputs).sentence).not.toMatch(/^No plan/);
    // What such a coaster costs is unknown, and is never shown as nothing.
    expect(answerOf(MODEL, "plan", offer.inputs).table[1].at(-1)).toBe("?");
    expect(answerOf(MODEL, "budget", offer.inputs).sentence).toContain("Keep money back for the tracks");
  });

  test.each([
    [{ action: "build", what: "Giga Coaster", amount: "9" }, "not researched"],
    [{ action: "campaign", what: "Free food", amount: "1" }, "at least 2 weeks"],
  ])("marks the step %j, which the game would not offer", (step, why) => {
    const tried = withAdded(withSettings(inputs, { target: "600" }), "actions", step);
    const { sentence, table, marks } = answerOf(MODEL, "plan", tried);
    expect([sentence, table[1][1], marks]).toEqual([
      expect.stringMatching(/^The game will not offer/),
      expect.stringContaining(why),
      { 1: "bad" },
    ]);
    expect(headlineOf(MODEL, tried)).toContain("That does not hold yet");
    expect(answerOf(MODEL, "forecast", withAdded(tried, "parks", { ...park, name: "Q" })).marks[1]).toBe("bad");
  });

  test("gives no chance where it rests on a better rating, and says what that lacks", () => {
    // 500 guests give 38 of 153 points, and 250 happy ones 300 of 500. Two unrated rides give 200 for their uptime only.
    const poor = withChanges(inputs, "parks", 0, { rating: "538", happyGuests: "250" });
    const { sentence } = answerOf(MODEL, "plan", poor);
    expect(sentence).toContain(
      "holds only once the rating is 600, and it is 538 now. It loses most on happy guests (200) and amount (200).",
    );
    expect(sentence).not.toMatch(/%/);
  });

  test.each([
    [{ cash: "500" }, /^Yes: your cash covers all/],
    // Nothing is due today, and four weeks of free food are $200.
    [{ cash: "400" }, /^You can start.* up to \$200 a month\. In all, these steps would cost \$500\.$/],
  ])("is set against %j", (changes, words) => {
    expect(answerOf(MODEL, "budget", withChanges(inputs, "parks", 0, changes)).sentence).toMatch(words);
  });

  test("has no costs in a park without money", () => {
    const free = withChanges(inputs, "parks", 0, {
      pricing: "none",
      buildable: ["Giga Coaster", "Twist", "Wooden Roller Coaster"],
    });
    const { sentence, table, notes } = answerOf(MODEL, "plan", free);
    expect([table[0], table[1][1]]).toEqual([["When", "Step"], expect.stringMatching(/^Build/)]);
    expect(sentence + notes).not.toMatch(/\$|cost/);
  });

  test("does not charge for a campaign that is already running", () => {
    const running = withAdded(
      withChanges(inputs, "parks", 0, { campaign: ["Free food"], campaignWeeks: "2" }),
      "actions",
      {
        action: "campaign",
        what: "Free food",
        amount: "12",
      },
    );
    expect(answerOf(MODEL, "plan", running).sentence).toMatch(/^You need do nothing/);
  });
});

describe("a what-if belongs to its own plan", () => {
  const two = {
    ...inputsOf({ parks: [{ rating: "850" }, { rating: "850" }], rides: [{ type: "Giga Coaster", value: "5" }] }),
    selected: 1,
  };
  const limitsOf = (inputs) =>
    [0, 1].map((selected) =>
      /Capacity is (\S+) and the fee limit (\S+)\. /
        .exec(answerOf(MODEL, "steps", { ...inputs, selected }).sentence)
        .slice(1),
    );

  test.each([
    ["a new ride", withOwn(two, RIDES_TABLE, [{ type: "Toilets" }]), ["125", "$10.00"]],
    ["a closed ride", withOwnChanged(two, RIDES_TABLE, [0], { status: "closed" }), ["0", "$0.00"]],
    ["a removed ride", withOwnChanged(two, RIDES_TABLE, [0], undefined), ["0", "$0.00"]],
    ["a typed fee limit", withChanges(two, "parks", 1, { feeLimit: "3" }), ["120", "$3.00"]],
  ])("%s", (_, inputs, limits) => {
    expect(limitsOf(inputs)).toEqual([["120", "$10.00"], limits]);
  });

  test("a typed fee limit, where there are no rides", () => {
    expect(limitsOf(inputsOf({ parks: [{ rating: "850" }, { rating: "850", feeLimit: "3" }] }))).toEqual([
      ["unlimited", "unlimited"],
      ["unlimited", "$3.00"],
    ]);
  });

  test("one whose plan is gone is refused, not dropped", () => {
    expect(refusalOf(() => headlineOf(MODEL, withAdded(two, "rides", { type: "Toilets", park: "Gone" })))).toMatch(
      /"Gone"/,
    );
  });

  test("whatever is copied, renamed, removed and edited, each plan has the rides that it would have on its own", () => {
    const kinds = fc.constantFrom("copy", "drop", "rename", "add", "change", "remove");
    const edits = fc.array(fc.tuple(kinds, fc.nat(), fc.nat(), fc.constantFrom("", "A", "a", "A (2)", "Plan 2", "0")), {
      maxLength: 14,
    });
    fc.assert(
      fc.property(edits, (list) => {
        let inputs = inputsOf({ parks: [{}], rides: [{ name: "first" }] });
        const apart = [["first"]];
        for (const [turn, [kind, pick, other, name]] of list.entries()) {
          const selected = pick % apart.length;
          const before = { ...inputs, selected };
          const own = apart[selected];
          const index = before.tables.rides.indexOf(recordsOfPlan(before, RIDES_TABLE, selected)[other % own.length]);
          const plans = (after) => (inputs = withPlansChanged(before, after));
          if (kind === "copy") {
            plans(withAdded(before, "parks", { name }));
            apart.push([...own]);
          }
          if (kind === "drop" && apart.length > 1) {
            plans(withRemoved(before, "parks", selected));
            apart.splice(selected, 1);
          }
          if (kind === "rename") plans(withChanges(before, "parks", selected, { name }));
          if (kind === "add") {
            inputs = withOwn(before, RIDES_TABLE, [{ name: `ride ${turn}` }]);
            own.push(`ride ${turn}`);
          }
          if (index < 0 || !["change", "remove"].includes(kind)) continue;
          const renamed = kind === "change" ? [`changed ${turn}`] : [];
          inputs = withOwnChanged(before, RIDES_TABLE, [index], renamed[0] && { name: renamed[0] });
          own.splice(other % own.length, 1, ...renamed);
        }
        expect(apart.map((_, plan) => recordsOfPlan(inputs, RIDES_TABLE, plan).map(({ name }) => name))).toEqual(apart);
      }),
      { numRuns: 150 },
    );
  });
});
