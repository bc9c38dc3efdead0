import type { NumberFormat } from "../../../../src/cells";
import { SOLDIER_FIELDS } from "../../../../src/mtw/fields";
import { COST, DUEL, EXPLAIN, MATCHUP, MELEE, UPGRADES } from "../../../../src/mtw/formulas";
import { HEADERS } from "../../../../src/mtw/formulas/headers";
import { hasMeleeMen } from "../../../../src/mtw/formulas/melee";
import { figureHeader } from "../../../../src/mtw/formulas/units";
import { UPGRADE_COLUMNS } from "../../../../src/mtw/formulas/upgrades";
import type { FilledForm, Live, Page, Reference, Section, SectionCell } from "../../../contract";
import { asCaption } from "../../../forms/typed";
import { excelFormat } from "../../../number-formats";
import { figureUnder, formatted, fx, inputOf, pageOf, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { SETTINGS, SOLDIERS_TABLE, UNITS_TABLE } from "../fields";
import { FLORINS_MEANING } from "../matchup-views";
import { CLEAR_FAVOURITE } from "../melee-view";
import { sidesOf } from "../sides";
import { DASH, ifAny, soldiersSection, unitPages } from "./tables";

/** The figures that the table can override, each shown as the unit has it. */
const OWN_FIGURES = ["attack", "defense", "men", "morale"] as const;
const LABELS = [...OWN_FIGURES, "valour", "supportingRanks", "formation", "direction", "chargeCycles"];

const ALL: Reference = { section: SOLDIERS_TABLE.key };
const SOLDIER: Reference = { ...ALL, area: { columns: 2 } };
const ENEMY: Reference = { ...ALL, area: { column: 2, columns: 1 }, withLabels: true };

export function fightSheet(form: FilledForm): (Page | false)[] {
  const isMelee = sidesOf(form).slice(0, 2).every(hasMeleeMen);
  return [verdictPage(form, isMelee), ...reportPages(form, isMelee), ...unitPages(form, SOLDIERS_TABLE)];
}

/** A label, and a live figure for each side. */
function line(label: string, figures: readonly Live[], format: NumberFormat = "auto"): SectionCell[] {
  const cell = { value: 0, format: excelFormat(format), style: "result" } as const;
  const cells = figures.map((figure) => ({ ...cell, formulaOf: fx`IFERROR(${figure},${DASH})` }));
  return [{ value: label, style: "label" }, ...cells];
}

function verdictPage(form: FilledForm, isMelee: boolean): Page {
  const { say, language } = form;
  const [report, format] = isMelee ? (["melee", "roughChance"] as const) : (["duel", "chance"] as const);
  const [ours, theirs] = [figureUnder(report, 0), figureUnder(report, 1)];
  const [win, lose] = [figureUnder(report, HEADERS.win), figureUnder(report, HEADERS.lose)];
  const [losses, enemyLosses] = [figureUnder("melee", HEADERS.losses), figureUnder("melee", HEADERS.enemyLosses)];
  const [winner, loser] = [fx`IF(${win}>${lose},${ours},${theirs})`, fx`IF(${win}>${lose},${theirs},${ours})`];
  const best = fx`MAX(${win},${lose})`;
  const both = sentence`${ours} ${formatted(win, format)}, ${theirs} ${formatted(lose, format)}`;
  const close = sentence`${say("Either may win", "어느 쪽이든 이길 수 있습니다")}: ${both}.`;
  const clear =
    language === "en"
      ? sentence`${winner} should beat ${loser} (${formatted(best, format)}).`
      : sentence`${winner} 쪽이 ${loser} 쪽을 이깁니다(${formatted(best, format)}).`;

  const names = [ours, theirs].map((name, at): SectionCell => {
    const formulaOf = fx`IFERROR(${name}&"",${DASH})`;
    return { formulaOf, value: sidesOf(form)[at]!.name, style: "header", align: "right" };
  });
  const header: SectionCell[] = [{ style: "header" }, ...names];
  const chance = say("Chance to win", "이길 확률");
  const pair = { ...ALL, area: { columns: 3 } };
  const outcome: Section = {
    id: "outcome",
    heading: isMelee ? say("Unit against unit", "부대 대 부대") : say("Man against man", "일대일 결투"),
    cells: [
      header,
      line(chance, [win, lose], format),
      line(say("Price", "가격"), []),
      ...(isMelee ? [line(say("Men lost", "잃는 인원"), [losses, enemyLosses], "tenths")] : []),
    ],
    calls: [{ formula: COST, args: [pair, ifAny(form, UNITS_TABLE)], row: 2, column: 1, ifNoAnswer: DASH }],
  };
  const ownFigures = OWN_FIGURES.map((key) => {
    const figures = [0, 1].map((side) => figureUnder("figures", figureHeader(key), side));
    return line(asCaption(SOLDIER_FIELDS[key].label[language]), figures);
  });
  const across = (row: number): Reference => ({ section: "outcome", area: { row, rows: 1, column: 1, columns: 2 } });
  const winnersLosses = fx`IF(${win}>${lose},${losses},${enemyLosses})`;
  return {
    title: say("Who wins this fight?", "이 싸움은 누가 이길까?"),
    answer: fx`IF(${best}<${CLEAR_FAVOURITE},${close},${clear})`,
    figures: [
      { caption: say("Likelier to win", "유리한 쪽"), live: winner },
      { caption: say("Their chance", "그 쪽의 승률"), live: best, format },
      isMelee && { caption: say("Men that they lose", "그 쪽이 잃는 인원"), live: winnersLosses, format: "tenths" },
    ],
    stacks: [
      [
        outcome,
        settingsSection(form, [SETTINGS.terrain, SETTINGS.frontage]),
        { heading: chance, chart: { kind: "bar", x: across(0), series: [{ y: across(1), name: chance }] } },
      ],
      [
        { heading: say("Each unit's own figures", "각 유닛의 원래 수치"), cells: [header, ...ownFigures] },
        soldiersSection(form, SOLDIERS_TABLE, LABELS),
      ],
    ],
  };
}

/** The reports behind the first sheet. */
function reportPages(form: FilledForm, isMelee: boolean): (Page | false)[] {
  const { say, language } = form;
  const [terrain, units] = [inputOf(SETTINGS.terrain), ifAny(form, UNITS_TABLE)];
  const first = say("The first against the second", "첫 번째 대 두 번째");
  const melee = (id: string, heading: string, soldiers: Reference): Section => ({
    id,
    heading,
    calls: [{ formula: MELEE, args: [soldiers, ENEMY, terrain, inputOf(SETTINGS.frontage), units] }],
  });
  const melees = [
    { ...melee("melee", first, SOLDIER), note: FLORINS_MEANING[language] },
    sidesOf(form).every(hasMeleeMen) && melee("melees", say("Each against the second", "각 부대 대 두 번째 부대"), ALL),
  ];
  const upgrades: Section = {
    id: "upgrades",
    note: say(
      "Each row wins more duels than every cheaper mix. A dash lacks a cost or men.",
      "각 행은 더 싼 어떤 조합보다도 결투를 많이 이깁니다. –는 비용이나 인원이 없는 경우입니다.",
    ),
    calls: [{ formula: UPGRADES, args: [SOLDIER, ENEMY, terrain, units], ifNoAnswer: DASH, shape: UPGRADE_COLUMNS }],
  };
  const winsByPrice: Section = {
    heading: say("Duels won, by price", "가격에 따른 결투 승률"),
    chart: { kind: "line", x: under("upgrades", HEADERS.cost), series: [{ y: under("upgrades", HEADERS.win) }] },
  };
  const duel = { id: "duel", heading: first, calls: [{ formula: DUEL, args: [SOLDIER, ENEMY, terrain, units] }] };
  const matchups: Section = {
    heading: say("Each row's chance to win against each column", "각 행이 각 열을 이길 확률"),
    calls: [{ formula: MATCHUP, args: [ALL, null, null, terrain, units] }],
  };
  const strike = (heading: string, striker: Reference, target: Reference): Section[] => [
    { heading, calls: [{ formula: EXPLAIN, args: [striker, target, terrain, units] }] },
  ];
  return [
    isMelee && pageOf(say("Melees", "부대 전투"), say("Unit against unit", "부대 대 부대"), ...melees),
    {
      tab: say("Upgrades", "업그레이드"),
      title: say("Which upgrades pay for the first unit?", "첫 번째 부대는 어떤 업그레이드가 값을 할까?"),
      stacks: [[upgrades], [winsByPrice]],
    },
    pageOf(say("Duels", "결투"), say("Man against man", "일대일 결투"), duel, matchups),
    {
      tab: say("Points", "점수"),
      title: say("Where the points come from", "점수의 내역"),
      stacks: [
        strike(say("The first soldier's first strike", "첫 번째 병사의 첫 공격"), SOLDIER, ENEMY),
        strike(say("The second soldier's first strike", "두 번째 병사의 첫 공격"), ENEMY, SOLDIER),
      ],
    },
  ];
}
