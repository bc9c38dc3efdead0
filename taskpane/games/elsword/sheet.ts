import type { Formula } from "../../../src/cells";
import * as ELS from "../../../src/elsword/formulas";
import { MOST_HITS } from "../../../src/elsword/fields";
import type { FilledForm, FormField } from "../../contract/form";
import type { Argument, Section, SectionCell } from "../../contract/section";
import {
  cellAt,
  leftOutSection,
  namesRow,
  roomFor,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { skillSteps } from "./comparison";
import { BUILDS, SETTINGS, SKILLS, TITLE } from "./fields";
import { hasRotation } from "./modes";

const BINS = 20;
const SPARE_SKILLS = 2;
const CHANCES = [0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99];

const [POOL, HP, COUNT] = [0, 1, 2].map((row) => cellAt("settings", row, 1)) as [Argument, Argument, Argument];
const ALL_BUILDS = { section: BUILDS.key };
const ALL_SKILLS = { section: SKILLS.key };

function reportSection(heading: string, formula: Formula, ...args: Argument[]): Section {
  return { heading, calls: [{ formula, args: [ALL_BUILDS, ...args] }] };
}

/** A report with a row for each build. */
function buildsSection(form: FilledForm, heading: string, formula: Formula, ...args: Argument[]): Section {
  return { heading, calls: [{ formula, args: [ALL_BUILDS, ...args], room: roomFor(form.typed(BUILDS).length) }] };
}

export function sheetOf2016(form: FilledForm): Section[] {
  const { language } = form;
  return [
    titleSection(TITLE, language),
    tableSection(BUILDS, form.typed(BUILDS), language),
    ...(hasRotation(form.inputs) ? rotationSections(form) : oneSkillSections(form)),
  ];
}

function rotationSections(form: FilledForm): Section[] {
  const { say, language } = form;
  return [
    {
      ...tableSection(SKILLS, form.typed(SKILLS), language, { spare: SPARE_SKILLS, keys: ["skill", "hits", "uses"] }),
      note: say("These take the place of each build's skill.", "빌드의 스킬 대신 이 스킬들로 계산합니다."),
    },
    settingsOf(form, SETTINGS.rounds),
    {
      ...buildsSection(form, say("Whole rotation", "사이클 전체"), ELS.ROTATION, ALL_SKILLS),
      chart: { kind: "column", area: { rows: 1 + form.typed(BUILDS).length, columns: 2 } },
    },
    ...statSections(form, ALL_SKILLS),
    killSection(form, SETTINGS.rounds, ELS.CLEARPROB, ALL_SKILLS),
  ];
}

function oneSkillSections(form: FilledForm): Section[] {
  const { say } = form;
  const builds = form.records(BUILDS);
  const tie: Section = {
    heading: say("Where the first two builds tie", "처음 두 빌드가 같아지는 지점"),
    cells: [[{ value: say("Skill", "스킬"), style: "label" }]],
    calls: [{ formula: ELS.CROSSOVER, args: [ALL_BUILDS], column: 1, ifNoAnswer: say("never", "없음") }],
  };
  return [
    settingsOf(form, SETTINGS.hits),
    buildsSection(form, say("Side by side", "나란히 비교"), ELS.COMPARE),
    ...(builds.length > 1 ? [tie] : []),
    ...statSections(form),
    {
      ...reportSection(say("Damage against skill", "스킬 퍼뎀에 따른 데미지"), ELS.CURVE, [skillSteps(builds, 15)]),
      chart: { kind: "line" },
    },
    killSection(form, SETTINGS.hits, ELS.KILLPROB),
    ...(form.has(SETTINGS.hp) ? [hitsSection(form)] : []),
    {
      ...reportSection(say("Distribution of one hit", "1타의 데미지 분포"), ELS.DISTRIBUTION, 1, BINS),
      chart: { kind: "column", area: { column: 1 } },
    },
    reportSection(say("The steps", "계산 과정"), ELS.EXPLAIN),
  ];
}

/** `count` is the setting that says how many hits or rounds there are. */
function settingsOf(form: FilledForm, count: FormField): Section {
  return settingsSection(form, form.has(SETTINGS.hp) ? [SETTINGS.pool, SETTINGS.hp, count] : [SETTINGS.pool]);
}

function statSections(form: FilledForm, ...skills: Argument[]): Section[] {
  const { say } = form;
  return [
    buildsSection(form, say("Gain from 100 more points", "수치 100을 더할 때의 이득"), ELS.WEIGHTS, 100, ...skills),
    buildsSection(form, say("Best split", "최적 배분"), ELS.OPTIMIZE, POOL, ...skills),
  ];
}

function killSection(form: FilledForm, count: FormField, formula: Formula, ...skills: Argument[]): Section {
  const heading = form.say("Chance to kill", "처치 확률");
  if (!form.has(SETTINGS.hp)) return leftOutSection(form, heading, SETTINGS.hp);
  const label = count.field.label[form.language];
  return {
    heading,
    cells: [
      namesRow("", BUILDS.key, form.records(BUILDS).length),
      [{ value: form.say(`In the ${label} set above`, `위에 입력한 ${label} 기준`), style: "label" }],
    ],
    calls: [{ formula, args: [ALL_BUILDS, ...skills, HP, COUNT], row: 1, column: 1 }],
  };
}

/** The chances are given and the hits worked out, so that these follow the HP and the builds. */
function hitsSection(form: FilledForm): Section {
  const { say } = form;
  const chances = { section: "hits", area: { row: 1, columns: 1 } };
  return {
    id: chances.section,
    heading: say("Hits for each chance to kill", "처치 확률별로 필요한 타수"),
    note: say(`Past ${MOST_HITS} hits, a cell shows #N/A.`, `${MOST_HITS}타를 넘으면 #N/A가 나옵니다.`),
    cells: [
      namesRow(say("Chance", "확률"), BUILDS.key, form.records(BUILDS).length),
      ...CHANCES.map((value): SectionCell[] => [{ value, style: "input", format: "0%" }]),
    ],
    calls: [{ formula: ELS.HITS, args: [ALL_BUILDS, HP, chances], row: 1, column: 1 }],
    chart: { kind: "line" },
  };
}
