import type { Language } from "../../../src/cells";
import { sayIn } from "../../language";
import type { Inputs } from "../../state/inputs";
import type { Game } from "../game";
import { againstSkill, headline, sideBySide, steps } from "./comparison";
import { BUILDS_TABLE, SETTINGS } from "./fields";
import { ElswordForm } from "./form";
import { killChance } from "./kills";
import { modifierFinder, rollDistribution } from "./roll";
import { sheet } from "./sheet";
import { bestSplit, diminishing, weights } from "./stats";
import { formatOfStep } from "./step-formats";

function example(language: Language): Inputs {
  const say = sayIn(language);
  const common = { attack: "17373", weaponAttack: "12000", skill: "1452", targetDefense: "40" };
  const builds = [
    { name: say("Crit build", "크리 빌드"), ...common, critical: "80", maximize: "40", additional: "10" },
    { name: say("Add build", "추뎀 빌드"), ...common, critical: "20", maximize: "30", additional: "80" },
  ];
  return { tables: { builds }, settings: { hp: "5000000", observed: "200000" }, selected: 0 };
}

export const ELSWORD: Game = {
  id: "elsword",
  tab: { en: "Elsword", ko: "엘소드" },
  title: { en: "Elsword", ko: "엘소드" },
  prefix: "ELS",
  tables: { builds: BUILDS_TABLE },
  settings: SETTINGS,
  formats: {
    "ELS.MAXPROB": ["chance"],
    "ELS.ROLLCDF": ["chance"],
    "ELS.STAT": ["percent"],
    "ELS.COMPARE": ["auto", "whole", "gain", "whole", "whole", "chance", "percent"],
    "ELS.EXPLAIN": formatOfStep,
    "ELS.CURVE": ["percent", "whole"],
    "ELS.CROSSOVER": ["percent"],
    "ELS.OPTIMIZE": ["auto", "whole", "whole", "whole", "percent", "percent", "percent", "whole", "gain"],
    "ELS.WEIGHTS": ["auto", "gain"],
    "ELS.KILLPROB": ["chance"],
    "ELS.DISTRIBUTION": ["whole", "whole", "chance"],
  },
  example,
  Form: ElswordForm,
  headline,
  views: [
    { id: "skill", title: { en: "Damage against skill", ko: "스킬 퍼뎀에 따른 데미지" }, answer: againstSkill },
    { id: "compare", title: { en: "Side by side", ko: "나란히 비교" }, answer: sideBySide },
    { id: "weights", title: { en: "Stat weights", ko: "능력치 효율" }, answer: weights },
    { id: "split", title: { en: "Best split", ko: "최적 배분" }, settings: ["pool"], answer: bestSplit },
    {
      id: "kills",
      title: { en: "Kill chance against hits", ko: "타수에 따른 처치 확률" },
      settings: ["hp"],
      answer: killChance,
    },
    { id: "roll", title: { en: "The weapon's roll", ko: "무기 데미지의 분포" }, answer: rollDistribution },
    { id: "diminishing", title: { en: "Diminishing returns", ko: "점감 곡선" }, answer: diminishing },
    {
      id: "modifier",
      title: { en: "Modifier finder", ko: "보정 배수 찾기" },
      settings: ["observed"],
      answer: modifierFinder,
    },
    { id: "steps", title: { en: "The steps", ko: "계산 과정" }, answer: steps },
  ],
  sheetName: { en: "Elsword builds", ko: "엘소드 빌드" },
  sheet,
};
