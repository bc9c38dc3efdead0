import { type Language, sayIn } from "../../../src/cells";
import examples from "../../../src/elsword/examples.json";
import * as formulas from "../../../src/elsword/formulas";
import type { Inputs } from "../../state/inputs";
import type { GameModel } from "../model";
import { againstSkill, headline, sideBySide, steps } from "./comparison";
import { BUILDS, SETTINGS, TITLE } from "./fields";
import { killChances } from "./kills";
import { modifierFinder, rollDistribution } from "./roll";
import { sheet } from "./sheet";
import { bestSplits, diminishing, weights } from "./stats";

function example(language: Language): Inputs {
  const say = sayIn(language);
  const common = { attack: "17373", weaponAttack: "12000", skill: "1452", targetDefense: "40" };
  const builds = [
    { name: say("Crit build", "크리 빌드"), ...common, critical: "80", maximize: "40", additional: "10" },
    { name: say("Add build", "추뎀 빌드"), ...common, critical: "20", maximize: "30", additional: "80" },
  ];
  return { tables: { builds }, settings: { hp: "5000000", observed: "200000" }, selected: 0 };
}

export const MODEL: GameModel = {
  id: "elsword",
  tab: TITLE,
  title: TITLE,
  prefix: "ELS",
  formulas,
  examples,
  tables: [BUILDS],
  settings: SETTINGS,
  example,
  headline,
  views: [
    { id: "skill", title: { en: "Damage against skill", ko: "스킬 퍼뎀에 따른 데미지" }, answer: againstSkill },
    { id: "compare", title: { en: "Side by side", ko: "나란히 비교" }, answer: sideBySide },
    { id: "weights", title: { en: "Stat weights", ko: "능력치 효율" }, answer: weights },
    { id: "split", title: { en: "Best split", ko: "최적 배분" }, settings: [SETTINGS.pool], answer: bestSplits },
    {
      id: "kills",
      title: { en: "Kill chance against hits", ko: "타수에 따른 처치 확률" },
      settings: [SETTINGS.hp],
      answer: killChances,
    },
    { id: "roll", title: { en: "The weapon's roll", ko: "무기 데미지의 분포" }, answer: rollDistribution },
    { id: "diminishing", title: { en: "Diminishing returns", ko: "점감 곡선" }, answer: diminishing },
    {
      id: "modifier",
      title: { en: "Modifier finder", ko: "보정 배수 찾기" },
      settings: [SETTINGS.observed],
      answer: modifierFinder,
    },
    { id: "steps", title: { en: "The steps", ko: "계산 과정" }, answer: steps },
  ],
  sheetName: { en: "Elsword builds", ko: "엘소드 빌드" },
  sheet,
};
