import examples from "../../../src/mtw/examples.json";
import * as formulas from "../../../src/mtw/formulas";
import { recordsIn } from "../../state/inputs";
import type { GameModel, View } from "../../contract/model";
import { modifiers, odds } from "./duel-views";
import { emptyInputs, exampleInputs } from "./example";
import { SETTINGS, SOLDIERS_TABLE, TITLE, UNITS_TABLE } from "./fields";
import { counters, heatMap } from "./matchup-views";
import { headline, melee } from "./melee-view";
import { sheet } from "./sheet";
import { unchangedAmong } from "./units";
import { upgradesView } from "./upgrades-view";

const { frontage, budget, measure } = SETTINGS;

const VIEWS: View[] = [
  { id: "melee", title: { en: "Unit against unit", ko: "부대 대 부대" }, settings: [frontage], answer: melee },
  {
    id: "upgrades",
    title: { en: "Which upgrades pay", ko: "값을 하는 업그레이드" },
    settings: [budget],
    answer: upgradesView,
  },
  {
    id: "counters",
    title: { en: "Best units against this enemy", ko: "이 적에게 좋은 유닛" },
    settings: [measure, budget],
    answer: counters,
  },
  { id: "odds", title: { en: "Man against man", ko: "일대일 결투" }, answer: odds },
  { id: "modifiers", title: { en: "Where the points come from", ko: "점수의 내역" }, answer: modifiers },
  { id: "matchups", title: { en: "Heat map of matchups", ko: "상성표" }, settings: [measure], answer: heatMap },
];

export const MODEL: GameModel = {
  id: "mtw",
  tab: { en: "Medieval", ko: "미디블" },
  title: TITLE,
  prefix: "MTW",
  tables: [SOLDIERS_TABLE, UNITS_TABLE],
  settings: SETTINGS,
  formulas,
  examples,
  example: (_, current) => exampleInputs(current),
  empty: (_, current) => emptyInputs(current),
  forLink: (inputs) => unchangedAmong(inputs, []),
  fromLink: (opened, own) => unchangedAmong(opened, recordsIn(own, UNITS_TABLE.key)),
  headline,
  views: VIEWS,
  sheetName: { en: "Medieval duel", ko: "미디블 결투" },
  sheet,
};
