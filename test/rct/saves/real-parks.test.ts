// THEORYCRAFT_SAVES names a folder of players' parks, with an expected.json that another parser wrote from them,
// and an expected-guests.json with what OpenRCT2 itself finds in them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EXPLAIN, PARK } from "../../../src/rct/formulas";
import { importSave, readSave } from "../../../src/rct/saves";
import { pricingOf } from "../../../src/rct/saves/records/record";
import { run } from "../../support/formulas";

const folder = process.env.THEORYCRAFT_SAVES;
const listed = (list) => (folder ? JSON.parse(readFileSync(join(folder, list), "utf8")).files : {});
const [files, loaded] = [Object.entries(listed("expected.json")), listed("expected-guests.json")];
const bytesOf = (name) => readFileSync(join(folder, name));

/** The lists also have figures that no forecast needs, and that the reader passes over. */
const UNREAD = ["engine", "gameVersion", "compression", "ticks", "storedType", "meanSpent", "stored"];
const withoutUnread = (figures) =>
  JSON.parse(JSON.stringify(figures), (key, value) => (UNREAD.includes(key) ? undefined : value));

/** A game in the words and units of expected.json. */
function described({ source, entranceFee, campaigns, rides, ...all }) {
  const game = structuredClone(all);
  for (const key of ["entities", "guestCash", "parkCash", "buildableTypes", "pathTiles", "casualtyPenalty"])
    delete game[key];
  delete game.flags.noMarketing;
  delete game.flags.harderRating;
  delete game.objective.amount;
  return {
    ...source,
    ...game,
    entranceFee: entranceFee / 10,
    entranceFeeApplies: ["both", "entry"].includes(pricingOf(game)),
    ridePricesApply: ["both", "rides"].includes(pricingOf(game)),
    campaigns: campaigns.map(({ target, ...campaign }) => ({
      ...campaign,
      rideId: [1, 5].includes(campaign.type) ? target : null,
      shopItem: campaign.type === 3 ? target & 0xff : null,
    })),
    rides: rides.map(({ ratings, segmentMetres, ...ride }) => ({
      ...ride,
      downtime: undefined,
      firstSegmentMetres: segmentMetres[0],
      ...Object.fromEntries(
        ["excitement", "intensity", "nausea"].map((key) => [key, ratings ? ratings[key] / 100 : null]),
      ),
      customName: ride.customName || null,
      defaultNumber: ride.customName ? null : ride.defaultNumber,
      vehicleObject: ride.vehicleObject ?? null,
      ageMonths: game.monthsElapsed - ride.buildDate,
      price: ride.price / 10,
      value: ride.value === undefined ? null : ride.value / 10,
    })),
  };
}

(folder ? describe : describe.skip)("real parks", () => {
  test("the folder has some whose stored figures can be recomputed", () => {
    expect(files.filter(([, { allThreeMatch }]) => allThreeMatch?.length > 0)).not.toEqual([]);
  });

  for (const [name, { allThreeMatch, ...expected }] of files) {
    test(`${name} reads as expected`, () => {
      expect(described(readSave(bytesOf(name)))).toEqual(withoutUnread(expected));
    });

    test(`${name} has the guests, cash and research that the game finds`, () => {
      const { entities, guestCash, parkCash, flags, buildableTypes } = readSave(bytesOf(name));
      const { guests } = entities;
      const mean = (key) =>
        Number(
          (guests.reduce((sum, guest) => sum + guest[key], 0) / guests.length / (key === "cash" ? 10 : 1)).toFixed(4),
        );
      const { buildableTypes: offered, ...found } = loaded[name];
      expect({
        guestCash: guestCash / 10,
        parkCash: parkCash / 10,
        marketingForbidden: flags.noMarketing,
        guests: {
          count: guests.length,
          meanTicksInPark: mean("ticksInPark"),
          meanCash: mean("cash"),
          meanHappiness: mean("happiness"),
          meanEnergy: mean("energy"),
          leaving: guests.filter(({ isLeaving }) => isLeaving).length,
        },
      }).toEqual(withoutUnread(found));
      // The game also asks its object files, which a save does not hold.
      const differing = [...offered, ...buildableTypes].filter(
        (id) => offered.includes(id) !== buildableTypes.includes(id),
      );
      expect(differing.length).toBeLessThanOrEqual(2);
    });

    if (!allThreeMatch?.length) continue;
    test.each(["en", "ko"])(`${name} gives the game's own figures (%s)`, (language) => {
      const { parks, rides } = importSave(bytesOf(name), language);
      const [, capacity, feeLimit, threshold] = run(PARK, [parks, rides])[1];
      const { suggestedGuestMaximum, totalRideValueForMoney, guestGenerationProbability } = expected.stored;
      expect([capacity, feeLimit]).toEqual([suggestedGuestMaximum, totalRideValueForMoney]);
      // The game stores its threshold before the hard stop, which is the last step.
      const isStopped = expected.flags.difficult && expected.guestsInPark > suggestedGuestMaximum + 150;
      expect(run(EXPLAIN, [parks, rides]).at(-2)[1]).toBe(guestGenerationProbability);
      expect(threshold).toBe(isStopped ? 0 : guestGenerationProbability);
    });
  }
});
