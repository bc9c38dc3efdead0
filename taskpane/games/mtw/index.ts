import type { FormRecord, Inputs } from "../../state/inputs";
import type { Game } from "../game";
import { headline } from "./duel";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { MedievalForm } from "./form";
import { sheet } from "./sheet";
import { VIEWS } from "./views";

function example(): Inputs {
  const others = ["Varangian Guard", "Byzantine Infantry", "Kataphraktoi", "Peasants"].map((unit) => ({ unit }));
  const soldiers: FormRecord[] = [
    { unit: "Feudal Knights", chargeCycles: "1", valour: "2", fatigue: "" },
    { unit: "Spearmen", formation: "hold", supportingRanks: "2" },
    ...others,
  ];
  return { tables: { soldiers }, settings: {}, selected: 0 };
}

export const MEDIEVAL: Game = {
  id: "mtw",
  tab: { en: "Medieval", ko: "미디블" },
  title: { en: "Medieval: Total War", ko: "미디블: 토탈 워" },
  prefix: "MTW",
  tables: { soldiers: SOLDIERS_TABLE },
  settings: SETTINGS,
  formats: {
    "MTW.CTK": ["chance"],
    "MTW.DAMAGETAKEN": ["percent"],
    "MTW.KILLPROB": ["chance"],
    "MTW.WINPROB": ["chance"],
    "MTW.DUEL": [
      "auto",
      "auto",
      "chance",
      "chance",
      "chance",
      "chance",
      "chance",
      "tenths",
      "whole",
      "percent",
      "points",
    ],
    "MTW.MATCHUP": ["auto", "chance"],
    "MTW.EXPLAIN": ["auto", "points", "chance"],
  },
  example,
  Form: MedievalForm,
  headline,
  views: VIEWS,
  sheetName: { en: "Medieval duel", ko: "미디블 결투" },
  sheet,
};
