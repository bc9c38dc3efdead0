import examples from "../../../src/mtw/examples.json";
import * as formulas from "../../../src/mtw/formulas";
import type { GameModel, View } from "../../contract";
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

const settings = [SETTINGS.budget];

const FIGHT_VIEWS: View[] = [
  { id: "melee", title: { en: "Unit against unit", ko: "부대 대 부대" }, answer: melee },
  { id: "upgrades", title: { en: "Which upgrades pay", ko: "값을 하는 업그레이드" }, settings, answer: upgradesView },
  {
    id: "counters",
    title: { en: "Best units against this enemy", ko: "이 적에게 좋은 유닛" },
    settings,
    isSlow: true,
    answer: bestUnits,
  },
  { id: "odds", title: { en: "Man against man", ko: "일대일 결투" }, answer: odds },
  { id: "modifiers", title: { en: "Where the points come from", ko: "점수의 내역" }, answer: modifiers },
  { id: "matchups", title: { en: "Heat map of matchups", ko: "상성표" }, isSlow: true, answer: heatMap },
];

const ARMY_VIEW = {
  id: "army",
  title: { en: "What to buy", ko: "무엇을 살까" },
  isLead: true,
  isSlow: true,
  answer: armyView,
};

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
  views: [...FIGHT_VIEWS.map((view) => ({ ...view, when: isFight })), { ...ARMY_VIEW, when: isArmy }],
  sheetName: (inputs) =>
    isArmy(inputs) ? { en: "Medieval army", ko: "미디블 군대" } : { en: "Medieval fight", ko: "미디블 전투" },
  sheet: (form) => (isArmy(form.inputs) ? armySheet(form) : fightSheet(form)),
};
