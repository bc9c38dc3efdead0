import { type Formula, isTotalName } from "../../../src/cells";
import { ARGUMENTS, MOST_HITS } from "../../../src/elsword/fields";
import * as ELS from "../../../src/elsword/formulas";
import { BUILD as NAME, EXPECTED, GAIN, TOTAL } from "../../../src/elsword/formulas/columns";
import type { Argument, Call, FilledForm, FormRecord, FormTable, Page, Section, SectionCell } from "../../contract";
import { shown } from "../../number-formats";
import { textOf } from "../../state/inputs";
import { inputOf, pageOf, under } from "../../workbook/references";
import { leftOutSection, namesRow, settingsSection, tableSection } from "../../workbook/sections";
import { weaponNote } from "./comparison";
import { BUILD, BUILDS, SETTINGS, SKILLS } from "./fields";
import { hasRotation } from "./modes";
import { skillSteps } from "./one-hit";
import { liveVerdict, MEASURES } from "./verdict";

const CHANCES = [0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99];

/** The argument that makes a formula use the rotation, if there is one. */
const skillsOf = ({ inputs }: FilledForm): Argument[] => (hasRotation(inputs) ? [{ section: SKILLS.key }] : []);

function callOf(formula: Formula, ...args: Argument[]): Call {
  return { formula, args: [{ section: BUILDS.key }, ...args] };
}

export function sheetOf2016(form: FilledForm): (Page | false)[] {
  const { say } = form;
  const [isOneHit, more] = [!hasRotation(form.inputs), ARGUMENTS.morePoints.default];
  const details = isOneHit ? say("One hit, side by side", "1타 나란히 비교") : say("Damage by skill", "스킬별 데미지");
  const compare = { id: "compare", calls: [callOf(isOneHit ? ELS.COMPARE : ELS.ROTATION, ...skillsOf(form))] };
  const weights = { calls: [callOf(ELS.WEIGHTS, more, ...skillsOf(form))] };
  const steps = { calls: [callOf(ELS.EXPLAIN)] };
  return [
    firstPage(form),
    pageOf(say("Details", "상세"), details, compare),
    splitPage(form),
    pageOf(say("Weights", "효율"), say(`Gain from ${more} more points`, `수치 ${more}을 더할 때의 이득`), weights),
    killsPage(form),
    isOneHit && skillPage(form),
    isOneHit &&
      pageOf(say("Steps", "계산 과정"), say("From the stat window to the damage", "상태창에서 데미지까지"), steps),
  ];
}

function firstPage(form: FilledForm): Page {
  const { say, language } = form;
  const isOneHit = !hasRotation(form.inputs);
  const [names, damage] = [under("compare", NAME.header), under("compare", (isOneHit ? EXPECTED : TOTAL).header)];
  const { verdict, keyFigures } = liveVerdict(names, damage, MEASURES[isOneHit ? "hit" : "rotation"], language);
  const heading = isOneHit ? say("Damage of one hit", "1타 데미지") : say("Damage of a rotation", "사이클 데미지");
  const rotation = say("Rotation, in place of each build's skill", "스킬 사이클 (빌드의 스킬 대신 적용)");
  return {
    title: say("Elsword 2016: which build is stronger?", "엘소드 2016년: 어느 빌드가 더 강할까?"),
    answer: verdict,
    figures: form.typed(BUILDS).length > 1 ? keyFigures : [],
    stacks: [
      [
        { heading, columns: [names, damage, under("compare", GAIN.header)] },
        { heading, chart: { kind: "bar", x: names, series: [{ y: damage }] } },
      ],
      [
        { ...inputsOf(form, BUILDS, ["weaponAttack"]), note: weaponNote(form) },
        !isOneHit && { ...inputsOf(form, SKILLS, ["hits", "uses"]), heading: rotation },
      ],
    ],
  };
}

function splitPage(form: FilledForm): Page {
  const { say } = form;
  const tab = say("Best split", "최적 배분");
  // Otherwise the setting would be left on a sheet of its own.
  if (weaponNote(form)) return { tab, stacks: [[leftOutSection(form, tab, BUILD.weaponAttack)]] };

  const note = say("If it is blank, each build splits its own points.", "비우면 빌드마다 가진 수치를 나눕니다.");
  const pool = { ...settingsSection(form, [SETTINGS.pool]), note };
  const split = { id: "split", heading: tab, calls: [callOf(ELS.OPTIMIZE, inputOf(SETTINGS.pool), ...skillsOf(form))] };
  return pageOf(tab, say("Where should the points go?", "수치를 어디에 넣을까?"), pool, split);
}

function killsPage(form: FilledForm): Page {
  const { say, language } = form;
  const [tab, heading] = [say("Kills", "처치"), say("Chance to kill", "처치 확률")];
  if (!form.has(SETTINGS.hp)) return { tab, stacks: [[leftOutSection(form, heading, SETTINGS.hp)]] };

  const isOneHit = !hasRotation(form.inputs);
  const [count, formula] = isOneHit ? [SETTINGS.hits, ELS.KILLPROB] : [SETTINGS.rounds, ELS.CLEARPROB];
  const [hp, label] = [inputOf(SETTINGS.hp), count.field.label[language]];
  const header = (corner: string): SectionCell[] => namesRow(corner, BUILDS.key, form.typed(BUILDS).length);
  const chance: Section = {
    id: "chance",
    heading,
    cells: [header(""), [{ value: say(`In the ${label} above`, `위의 ${label} 기준`), style: "label" }]],
    calls: [{ ...callOf(formula, ...skillsOf(form), hp, inputOf(count)), row: 1, column: 1 }],
  };
  // The chances are given and the hits worked out, so that these follow the HP and the builds.
  const hits: Section = {
    id: "hits",
    heading: say("Hits for each chance to kill", "처치 확률별로 필요한 타수"),
    cells: [
      header(say("Chance", "확률")),
      ...CHANCES.map((value): SectionCell[] => [{ value, style: "input", format: "0%" }]),
    ],
    calls: [{ ...callOf(ELS.HITS, hp, under("hits", 0)), row: 1, column: 1, ifNoAnswer: `>${shown(MOST_HITS)}` }],
  };
  const settings = settingsSection(form, [SETTINGS.hp, count]);
  return pageOf(tab, say("Will it kill the target?", "대상을 처치할 수 있을까?"), settings, chance, isOneHit && hits);
}

function skillPage(form: FilledForm): Page {
  const { say } = form;
  const [builds, title] = [form.records(BUILDS), say("Damage against skill", "스킬 퍼뎀에 따른 데미지")];
  const tie: Section = {
    id: "tie",
    cells: [[{ value: say("The first two tie at", "처음 두 빌드의 역전 지점"), style: "label" }]],
    calls: [{ ...callOf(ELS.CROSSOVER), column: 1, ifNoAnswer: say("no skill", "없음") }],
  };
  const curve: Section = { id: "curve", calls: [callOf(ELS.CURVE, [skillSteps(builds, 15)])] };
  const series = builds.map((_, index) => ({ y: under("curve", index + 1) }));
  const chart: Section = { heading: title, chart: { kind: "line", x: under("curve", 0), series } };
  // The curve is last, where it can gain a column for each build that is typed in.
  return { tab: say("By skill", "퍼뎀별"), title, stacks: [[builds.length > 1 && tie, chart], [curve]] };
}

/** A table of inputs, with lines for `keys` even if they are empty. */
export function inputsOf(form: FilledForm, table: FormTable, keys: string[], records = form.typed(table)): Section {
  // A formula refuses a last record that is named like a total, so such a name says what it is.
  const named = records.map((record): FormRecord => {
    const name = textOf(record, "name");
    return isTotalName(name) ? { ...record, name: `${name} (${table.noun[form.language]})` } : record;
  });
  return tableSection(table, named, form.language, { keys });
}
