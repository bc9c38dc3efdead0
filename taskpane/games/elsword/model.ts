import examples from "../../../src/elsword/examples.json";
import * as formulas from "../../../src/elsword/formulas";
import type { GameModel, Inputs } from "../../contract";
import { view } from "../../forms/modes";
import { recordsIn } from "../../state/inputs";
import { decidersOf2016, headlineOf2016, sideBySide, wholeRotation } from "./comparison";
import { BUILDS, SETTINGS, SKILLS } from "./fields";
import { clearChances, killChances } from "./kills";
import { hasOneSkill, hasRotation, is2016, isToday, MODES, withOtherMode } from "./modes";
import { againstSkill, modifierFinder, rollDistribution, steps } from "./one-hit";
import { sheetOf2016 } from "./sheet";
import { empty, EMPTY_2016, example, switched } from "./starts";
import { bestSplits, diminishing, weights } from "./stats";
import { powers, todaysDeciders, todaysHeadline } from "./today/comparison";
import { CHARACTERS, PICKS, STONES, TODAYS_SETTINGS } from "./today/fields";
import { todaysSheet } from "./today/sheet";
import { gains, inAFight } from "./today/stats";
import { bestStones } from "./today/stones";

const TITLE = { en: "Elsword", ko: "엘소드" };

const hasCharacters = (inputs: Inputs): boolean => isToday(inputs) && recordsIn(inputs, CHARACTERS.key).length > 1;

const { pool, hp, hits, rounds, observed } = SETTINGS;

const VIEWS = [
  view("rotation", "Whole rotation", "사이클 전체", hasRotation, wholeRotation),
  view("skill", "Damage against skill", "스킬 퍼뎀에 따른 데미지", is2016, againstSkill),
  view("compare", "Side by side", "나란히 비교", hasOneSkill, sideBySide),
  view("weights", "Stat weights", "능력치 효율", is2016, weights),
  { ...view("split", "Best split", "최적 배분", is2016, bestSplits), settings: [pool] },
  {
    ...view("kills", "Kill chance against hits", "타수에 따른 처치 확률", hasOneSkill, killChances),
    settings: [hp, hits],
  },
  { ...view("clears", "Chance to kill", "처치 확률", hasRotation, clearChances), settings: [hp, rounds], isSlow: true },
  view("roll", "The weapon's roll", "무기 데미지의 분포", is2016, rollDistribution),
  view("diminishing", "Diminishing returns", "점감 곡선", is2016, diminishing),
  { ...view("modifier", "Modifier finder", "보정 배수 찾기", is2016, modifierFinder), settings: [observed] },
  view("steps", "The steps", "계산 과정", is2016, steps),

  { ...view("stones", "Best stones", "최적 마법석", isToday, bestStones), settings: [TODAYS_SETTINGS.slots] },
  view("fight", "Stats in a fight", "실전 스탯", isToday, inAFight),
  view("powers", "Side by side", "나란히 비교", hasCharacters, powers),
  { ...view("gains", "Gain by stat", "스탯별 효율", isToday, gains), settings: [TODAYS_SETTINGS.amount] },
];

export const MODEL: GameModel = {
  id: "elsword",
  tab: TITLE,
  title: TITLE,
  prefix: "ELS",
  formulas,
  examples,
  tables: [BUILDS, SKILLS, CHARACTERS, STONES],
  settings: { ...SETTINGS, ...TODAYS_SETTINGS, ...PICKS, mode: MODES.setting },
  example,
  empty,
  forLink: (inputs) => withOtherMode(inputs, EMPTY_2016),
  fromLink: withOtherMode,
  withOtherMode,
  showing: (inputs, table) => switched(inputs, table.when === isToday),
  headline: (form) => (isToday(form.inputs) ? todaysHeadline(form) : headlineOf2016(form)),
  deciders: (form) => (isToday(form.inputs) ? todaysDeciders(form) : decidersOf2016(form)),
  views: VIEWS,
  sheetName: (inputs) =>
    isToday(inputs) ? { en: "Elsword today", ko: "엘소드 현재" } : { en: "Elsword builds", ko: "엘소드 빌드" },
  sheet: (form) => (isToday(form.inputs) ? todaysSheet(form) : sheetOf2016(form)),
};
