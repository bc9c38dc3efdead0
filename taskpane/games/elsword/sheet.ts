import { LIMITS } from "../../../src/cells";
import type { Asking } from "../../answers/asking";
import {
  type Argument,
  cellAt,
  lacking,
  namesRow,
  type Section,
  type SectionCell,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { skillSteps } from "./comparison";
import { climbsOf, hitSteps } from "./kills";

const BINS = 20;

export async function sheet(asking: Asking): Promise<Section[]> {
  const { say } = asking;
  const count = asking.records("builds").length;
  const builds: Argument = { section: "builds" };
  const report = (heading: string, formula: string, ...args: Argument[]): Section => ({
    heading,
    calls: [{ formula, args: [builds, ...args] }],
  });
  const hasTarget = asking.hasSetting("hp");

  return [
    titleSection(asking),
    tableSection(asking, "builds"),
    settingsSection(asking, hasTarget ? ["pool", "hp"] : ["pool"]),
    report(say("Side by side", "나란히 비교"), "ELS.COMPARE"),
    ...(count > 1
      ? [
          {
            heading: say("Where the first two builds tie", "처음 두 빌드가 같아지는 지점"),
            note: say("If they never cross, this is #N/A.", "역전되지 않으면 #N/A가 나옵니다."),
            cells: [[{ value: say("Skill", "스킬"), style: "label" as const }]],
            calls: [{ formula: "ELS.CROSSOVER", args: [builds], column: 1 }],
          },
        ]
      : []),
    report(say("Gain from 100 more points", "수치 100을 더할 때의 이득"), "ELS.WEIGHTS"),
    report(say("Best split", "최적 배분"), "ELS.OPTIMIZE", cellAt("settings", 0, 1)),
    {
      ...report(say("Damage against skill", "스킬 퍼뎀에 따른 데미지"), "ELS.CURVE", [skillSteps(asking, 15)]),
      chart: { kind: "line" },
    },
    await killSection(asking, count),
    {
      ...report(say("Distribution of one hit", "1타의 데미지 분포"), "ELS.DISTRIBUTION", 1, BINS),
      chart: { kind: "column", area: { column: 1 } },
    },
    report(say("The steps", "계산 과정"), "ELS.EXPLAIN"),
  ];
}

async function killSection(asking: Asking, builds: number): Promise<Section> {
  const { say } = asking;
  const heading = say("Kill chance against hits", "타수에 따른 처치 확률");
  if (!asking.hasSetting("hp")) return lacking(asking, heading, "hp");
  const hits = hitSteps(await climbsOf(asking), Math.min(15, Math.floor(LIMITS.slowResults / builds)));
  return {
    id: "kills",
    heading,
    cells: [
      namesRow(say("Hits", "타수"), "builds", builds),
      ...hits.map((value): SectionCell[] => [{ value, style: "input" }]),
    ],
    calls: [
      {
        formula: "ELS.KILLPROB",
        args: [{ section: "builds" }, cellAt("settings", 1, 1), { section: "kills", area: { row: 1, columns: 1 } }],
        row: 1,
        column: 1,
      },
    ],
    chart: { kind: "line" },
  };
}
