import { type Language, sayIn } from "../../../src/cells";
import examples from "../../../src/rct/examples.json";
import * as formulas from "../../../src/rct/formulas";
import type { FormRecord, GameModel, Inputs } from "../../contract";
import { TODAY } from "./dates";
import { PARKS_TABLE, RIDES_TABLE, SETTINGS, STEPS_TABLE } from "./fields";
import { OBJECTIVE_SETTINGS } from "./objective";
import { sheet } from "./sheet";
import { VIEWS } from "./views";
import { deciders, verdict } from "./views/verdict";

function rated(type: string, ratings: [number, number, number], age: number, length: number): FormRecord {
  const [excitement = "", intensity = "", nausea = ""] = ratings.map(String);
  return { type, excitement, intensity, nausea, age: String(age), length: length ? String(length) : "" };
}

/** A park that has just outgrown its capacity, with a year to go. */
function example(language: Language): Inputs {
  const name = sayIn(language)("My park", "내 공원");
  const upkeep = { handymen: "6", mechanics: "2", happyGuests: "440", litter: "12" };
  const park = { name, rating: "780", guests: "580", fee: "25", guestCash: "40", cash: "6000", stay: "20", ...upkeep };
  const rides = [
    rated("Giga Coaster", [8.2, 6.9, 3.4], 6, 1240),
    rated("Wooden Roller Coaster", [6.8, 7.1, 4.2], 14, 760),
    rated("Looping Roller Coaster", [5.9, 6.2, 3.1], 20, 540),
    rated("Log Flume", [4.1, 2.3, 1.2], 18, 410),
    { ...rated("Go-Karts", [3.4, 2.1, 0.9], 10, 260), status: "broken" },
    rated("Merry-Go-Round", [1.3, 0.6, 0.75], 24, 0),
    rated("Ferris Wheel", [1.6, 0.5, 0.55], 24, 0),
    ...["Food Stall", "Drink Stall", "Toilets"].map((type) => ({ type, count: "2" })),
  ];
  return { tables: { parks: [park], rides }, settings: { target: "900", months: "8" }, selected: 0 };
}

export const MODEL: GameModel = {
  id: "rct",
  tab: { en: "RCT2", ko: "롤코타 2" },
  title: { en: "RollerCoaster Tycoon 2", ko: "롤러코스터 타이쿤 2" },
  prefix: "RCT",
  formulas,
  examples,
  tables: [PARKS_TABLE, RIDES_TABLE, STEPS_TABLE],
  settings: { ...SETTINGS, ...TODAY, ...OBJECTIVE_SETTINGS },
  example,
  empty: () => ({ tables: { parks: [{}], rides: [] }, settings: {}, selected: 0 }),
  headline: verdict,
  deciders,
  views: VIEWS,
  sheetName: () => ({ en: "RCT2", ko: "롤코타" }),
  sheet,
};
