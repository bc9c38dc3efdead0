// The reports behind a fight's first sheet.
import { SOLDIER_FIELDS } from "../../../../src/mtw/fields";
import { DUEL, EXPLAIN, MATCHUP, MELEE, UPGRADES } from "../../../../src/mtw/formulas";
import { counters } from "../../../../src/mtw/formulas/counters";
import { COST_HEADER, WIN_HEADER } from "../../../../src/mtw/formulas/headers";
import { hasMeleeMen } from "../../../../src/mtw/formulas/melee";
import { UPGRADE_COLUMNS } from "../../../../src/mtw/formulas/upgrades";
import type { FilledForm, Page, Reference, Section, SectionCell } from "../../../contract";
import { asCaption } from "../../../forms/form-field";
import { inputOf, under } from "../../../workbook/references";
import { SETTINGS, SOLDIERS_TABLE, UNITS_TABLE } from "../fields";
import { FLORINS_MEANING } from "../matchup-views";
import { groundOf, sidesOf, unitsOf } from "../sides";
import { shownName } from "../units";
import { DASH, ifAny } from "./tables";

const ALL: Reference = { section: SOLDIERS_TABLE.key };
const SOLDIER: Reference = { ...ALL, area: { columns: 2 } };
const ENEMY: Reference = { ...ALL, area: { column: 2, columns: 1 }, withLabels: true };

export function workingPages(form: FilledForm): (Page | false)[] {
  const { say, language } = form;
  const sides = sidesOf(form);
  const [terrain, units] = [inputOf(SETTINGS.terrain), ifAny(form, UNITS_TABLE)];
  const melee = (id: string, soldiers: Reference, heading: string, note?: string): Section => ({
    id,
    heading,
    note,
    calls: [{ formula: MELEE, args: [soldiers, ENEMY, terrain, inputOf(SETTINGS.frontage), units] }],
  });
  const explain = (id: string, heading: string, striker: Reference, target: Reference): Section => ({
    id,
    heading,
    calls: [{ formula: EXPLAIN, args: [striker, target, terrain, units] }],
  });
  const first = say("The first against the second", "첫 번째 대 두 번째");
  const ranking = say("The best trade first, as the sheet was made", "시트를 만들 때 이득이 컸던 순서");
  return [
    sides.slice(0, 2).every(hasMeleeMen) && {
      tab: say("Melees", "부대 전투"),
      title: say("Unit against unit", "부대 대 부대"),
      stacks: [
        [
          melee("melee", SOLDIER, first, FLORINS_MEANING[language]),
          sides.every(hasMeleeMen) && melee("melees", ALL, say("Each against the second", "각 부대 대 두 번째 부대")),
        ],
      ],
    },
    hasMeleeMen(sides[1]) && {
      tab: say("Best units", "좋은 유닛"),
      title: say("Every unit against the second", "모든 유닛 대 두 번째 부대"),
      stacks: [[melee("best", { section: "candidates" }, ranking)]],
    },
    {
      tab: say("Upgrades", "업그레이드"),
      title: say("Which upgrades pay for the first unit?", "첫 번째 부대는 어떤 업그레이드가 값을 할까?"),
      stacks: [
        [
          {
            id: "upgrades",
            note: say(
              "Each row wins more duels than every cheaper mix. A dash lacks a cost or men.",
              "각 행은 더 싼 어떤 조합보다도 결투를 많이 이깁니다. –는 비용이나 인원이 없는 경우입니다.",
            ),
            calls: [
              {
                formula: UPGRADES,
                args: [SOLDIER, ENEMY, terrain, units],
                ifNoAnswer: DASH,
                shape: UPGRADE_COLUMNS,
              },
            ],
          },
        ],
        [
          {
            heading: say("Duels won, by price", "가격에 따른 결투 승률"),
            chart: { kind: "line", x: under("upgrades", COST_HEADER), series: [{ y: under("upgrades", WIN_HEADER) }] },
          },
        ],
      ],
    },
    {
      tab: say("Duels", "결투"),
      title: say("Man against man", "일대일 결투"),
      stacks: [
        [
          { id: "duel", heading: first, calls: [{ formula: DUEL, args: [SOLDIER, ENEMY, terrain, units] }] },
          {
            id: "matchups",
            heading: say("Each row's chance to win against each column", "각 행이 각 열을 이길 확률"),
            calls: [{ formula: MATCHUP, args: [ALL, null, null, terrain, units] }],
          },
        ],
      ],
    },
    {
      tab: say("Points", "점수"),
      title: say("Where the points come from", "점수의 내역"),
      stacks: [
        [explain("strike", say("The first soldier's first strike", "첫 번째 병사의 첫 공격"), SOLDIER, ENEMY)],
        [explain("enemy strike", say("The second soldier's first strike", "두 번째 병사의 첫 공격"), ENEMY, SOLDIER)],
      ],
    },
    hasMeleeMen(sides[1]) && {
      tab: say("Line-up", "대형"),
      title: say("How the best units are drawn up", "좋은 유닛들의 대형"),
      stacks: [[candidatesSection(form)]],
    },
  ];
}

/** Every unit that can be bought, as it is drawn up. */
function candidatesSection(form: FilledForm): Section {
  const { language } = form;
  const rows = counters(unitsOf(form).all, sidesOf(form)[1], groundOf(form)).map(({ unit }): SectionCell[] =>
    [shownName(unit)[language], unit.soldier.supportingRanks, unit.soldier.chargeCycles].map((value) => ({
      value,
      style: "input",
    })),
  );
  const { unit, supportingRanks, chargeCycles } = SOLDIER_FIELDS;
  const headers = [unit, supportingRanks, chargeCycles].map(({ label }): SectionCell => ({
    value: asCaption(label[language]),
    style: "header",
  }));
  return { id: "candidates", cells: [headers, ...rows] };
}
