import examples from "../../../src/mtw/examples.json";
import * as formulas from "../../../src/mtw/formulas";
import type { GameModel } from "../../contract";
import { view } from "../../forms/modes";
import { recordsIn } from "../../state/inputs";
import { armyHeadline, armyView } from "./army-view";
import { modifiers, odds } from "./duel-views";
import { EMPTY, EXAMPLE, startedFrom } from "./example";
import { ENEMIES_TABLE, FACTION_TABLE, SETTINGS, SOLDIERS_TABLE, UNITS_TABLE } from "./fields";
import { bestUnits, heatMap } from "./matchup-views";
import { fightHeadline, melee } from "./melee-view";
import { inMode, isArmy, isFight, withOtherMode } from "./modes";
import { armySheet } from "./sheets/army";
import { fightSheet } from "./sheets/fight";
import { deciders } from "./sides";
import { unchangedAmong } from "./units";
import { upgradesView } from "./upgrades-view";

const BUDGETED = { settings: [SETTINGS.budget] };

const VIEWS = [
  view("melee", "Unit against unit", "부대 대 부대", isFight, melee),
  { ...view("upgrades", "Which upgrades pay", "값을 하는 업그레이드", isFight, upgradesView), ...BUDGETED },
  {
    ...view("counters", "Best units against this enemy", "이 적에게 좋은 유닛", isFight, bestUnits),
    ...BUDGETED,
    isSlow: true,
  },
  view("odds", "Man against man", "일대일 결투", isFight, odds),
  view("modifiers", "Where the points come from", "점수의 내역", isFight, modifiers),
  { ...view("matchups", "Heat map of matchups", "상성표", isFight, heatMap), isSlow: true },
  { ...view("army", "What to buy", "무엇을 살까", isArmy, armyView), isLead: true, isSlow: true },
];

export const MODEL: GameModel = {
  id: "mtw",
  tab: { en: "Medieval", ko: "미디블" },
  title: { en: "Medieval: Total War", ko: "미디블: 토탈 워" },
  prefix: "MTW",
  tables: [SOLDIERS_TABLE, ENEMIES_TABLE, FACTION_TABLE, UNITS_TABLE],
  settings: SETTINGS,
  formulas,
  examples,
  example: (_, current) => startedFrom(EXAMPLE, current),
  empty: (_, current) => startedFrom(EMPTY, current),
  forLink: (inputs) => withOtherMode(unchangedAmong(inputs, []), EMPTY),
  fromLink: (opened, own) => withOtherMode(unchangedAmong(opened, recordsIn(own, UNITS_TABLE.key)), own),
  showing: (inputs, { when }) => (when ? inMode(inputs, when === isArmy) : inputs),
  headline: (form) => (isArmy(form.inputs) ? armyHeadline(form) : fightHeadline(form)),
  withOtherMode,
  deciders,
  views: VIEWS,
  sheetName: (inputs) =>
    isArmy(inputs) ? { en: "Medieval army", ko: "미디블 군대" } : { en: "Medieval fight", ko: "미디블 전투" },
  sheet: (form) => (isArmy(form.inputs) ? armySheet(form) : fightSheet(form)),
};
