import { type Formula, LIMITS } from "../../../src/cells";
import * as ELS from "../../../src/elsword/formulas";
import type { FilledForm } from "../../forms/filled-form";
import {
  type Argument,
  cellAt,
  leftOutSection,
  namesRow,
  type Section,
  type SectionCell,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { skillSteps } from "./comparison";
import { BUILDS, SETTINGS, TITLE } from "./fields";
import { climbOf, hitSteps } from "./kills";

const BINS = 20;

export function sheet(form: FilledForm): Section[] {
  const { say, language } = form;
  const count = form.records(BUILDS).length;
  const builds: Argument = { section: "builds" };
  const report = (heading: string, formula: Formula, ...args: Argument[]): Section => ({
    heading,
    calls: [{ formula, args: [builds, ...args] }],
  });

  return [
    titleSection(TITLE, language),
    tableSection(BUILDS, form.typed(BUILDS), language),
    settingsSection(form, form.has(SETTINGS.hp) ? [SETTINGS.pool, SETTINGS.hp] : [SETTINGS.pool]),
    report(say("Side by side", "나란히 비교"), ELS.COMPARE),
    ...(count > 1
      ? [
          {
            heading: say("Where the first two builds tie", "처음 두 빌드가 같아지는 지점"),
            note: say("If they never cross, this is #N/A.", "역전되지 않으면 #N/A가 나옵니다."),
            cells: [[{ value: say("Skill", "스킬"), style: "label" as const }]],
            calls: [{ formula: ELS.CROSSOVER, args: [builds], column: 1 }],
          },
        ]
      : []),
    report(say("Gain from 100 more points", "수치 100을 더할 때의 이득"), ELS.WEIGHTS),
    report(say("Best split", "최적 배분"), ELS.OPTIMIZE, cellAt("settings", 0, 1)),
    {
      ...report(say("Damage against skill", "스킬 퍼뎀에 따른 데미지"), ELS.CURVE, [
        skillSteps(form.records(BUILDS), 15),
      ]),
      chart: { kind: "line" },
    },
    killSection(form, count),
    {
      ...report(say("Distribution of one hit", "1타의 데미지 분포"), ELS.DISTRIBUTION, 1, BINS),
      chart: { kind: "column", area: { column: 1 } },
    },
    report(say("The steps", "계산 과정"), ELS.EXPLAIN),
  ];
}

function killSection(form: FilledForm, builds: number): Section {
  const { say } = form;
  const heading = say("Kill chance against hits", "타수에 따른 처치 확률");
  if (!form.has(SETTINGS.hp)) return leftOutSection(form, heading, SETTINGS.hp);
  const climbs = form.records(BUILDS).map((build) => climbOf(build, form.setting(SETTINGS.hp)));
  const hits = hitSteps(climbs, Math.min(15, Math.floor(LIMITS.slowResults / builds)));
  return {
    id: "kills",
    heading,
    cells: [
      namesRow(say("Hits", "타수"), "builds", builds),
      ...hits.map((value): SectionCell[] => [{ value, style: "input" }]),
    ],
    calls: [
      {
        formula: ELS.KILLPROB,
        args: [{ section: "builds" }, cellAt("settings", 1, 1), { section: "kills", area: { row: 1, columns: 1 } }],
        row: 1,
        column: 1,
      },
    ],
    chart: { kind: "line" },
  };
}
