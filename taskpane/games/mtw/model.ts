import examples from "../../../src/mtw/examples.json";
import * as formulas from "../../../src/mtw/formulas";
import type { FormRecord, Inputs } from "../../state/inputs";
import type { GameModel } from "../model";
import { headline } from "./duel";
import { SETTINGS, SOLDIERS_TABLE, TITLE } from "./fields";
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

export const MODEL: GameModel = {
  id: "mtw",
  tab: { en: "Medieval", ko: "미디블" },
  title: TITLE,
  prefix: "MTW",
  tables: [SOLDIERS_TABLE],
  settings: SETTINGS,
  formulas,
  examples,
  example,
  headline,
  views: VIEWS,
  sheetName: { en: "Medieval duel", ko: "미디블 결투" },
  sheet,
};
