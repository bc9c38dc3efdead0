import type { NumberFormat } from "../../../../src/cells";
import { SOLDIER_FIELDS } from "../../../../src/mtw/fields";
import { COST } from "../../../../src/mtw/formulas";
import { ENEMY_LOSSES_HEADER, LOSE_HEADER, LOSSES_HEADER, WIN_HEADER } from "../../../../src/mtw/formulas/headers";
import { hasMeleeMen } from "../../../../src/mtw/formulas/melee";
import { figureHeader } from "../../../../src/mtw/formulas/units";
import type { FilledForm, Live, Page, Reference, Section, SectionCell } from "../../../contract";
import { asCaption } from "../../../forms/form-field";
import { excelFormat } from "../../../number-formats";
import { formatted, fx, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { SETTINGS, SOLDIERS_TABLE, UNITS_TABLE } from "../fields";
import { CLEAR_FAVOURITE } from "../melee-view";
import { sidesOf } from "../sides";
import { DASH, ifAny, soldiersSection, unitPages } from "./tables";
import { workingPages } from "./workings";

/** The figures that the table can override, each shown as the unit has it. */
const OWN_FIGURES = ["attack", "defense", "men", "morale"] as const;
const LABELS = [...OWN_FIGURES, "valour", "supportingRanks", "formation", "direction", "chargeCycles"];

const SIDES = [0, 1];

/** A label, and a live figure for each side. */
function line(label: string, figures: readonly (Reference | Live)[], format: NumberFormat = "auto"): SectionCell[] {
  return [
    { value: label, style: "label" },
    ...figures.map((figure): SectionCell => ({
      formulaOf: fx`IFERROR(${figure},${DASH})`,
      value: 0,
      format: excelFormat(format),
      style: "result",
    })),
  ];
}

export function fightSheet(form: FilledForm): (Page | false)[] {
  const { say, language } = form;
  const sides = sidesOf(form).slice(0, 2);
  const isMelee = sides.every(hasMeleeMen);
  const report = isMelee ? "melee" : "duel";
  const [ours, theirs] = [under(report, 0, 0), under(report, 1, 0)];
  const [win, lose] = [under(report, WIN_HEADER, 0), under(report, LOSE_HEADER, 0)];
  const [losses, enemyLosses] = [under("melee", LOSSES_HEADER, 0), under("melee", ENEMY_LOSSES_HEADER, 0)];
  const format = isMelee ? "roughChance" : "chance";
  const header: SectionCell[] = [
    { style: "header" },
    ...[ours, theirs].map((name, at): SectionCell => ({
      formulaOf: fx`IFERROR(${name}&"",${DASH})`,
      value: sides[at]!.name,
      style: "header",
      align: "right",
    })),
  ];

  const [winner, loser] = [fx`IF(${win}>${lose},${ours},${theirs})`, fx`IF(${win}>${lose},${theirs},${ours})`];
  const [best, his, enemy] = [fx`MAX(${win},${lose})`, win, lose].map((chance) => formatted(chance, format)) as [
    Live,
    Live,
    Live,
  ];
  const [clear, close] =
    language === "en"
      ? [
          sentence`${winner} should beat ${loser} (${best}).`,
          sentence`Either may win: ${ours} ${his}, ${theirs} ${enemy}.`,
        ]
      : [
          sentence`${winner} 쪽이 ${loser} 쪽을 이깁니다(${best}).`,
          sentence`어느 쪽이든 이길 수 있습니다: ${ours} ${his}, ${theirs} ${enemy}.`,
        ];

  const outcome: Section = {
    id: "outcome",
    heading: isMelee ? say("Unit against unit", "부대 대 부대") : say("Man against man", "일대일 결투"),
    cells: [
      header,
      line(say("Chance to win", "이길 확률"), [win, lose], format),
      [{ value: say("Price", "가격"), style: "label" }],
      ...(isMelee ? [line(say("Men lost", "잃는 인원"), [losses, enemyLosses], "tenths")] : []),
    ],
    calls: [
      {
        formula: COST,
        args: [{ section: SOLDIERS_TABLE.key, area: { columns: 3 } }, ifAny(form, UNITS_TABLE)],
        row: 2,
        column: 1,
        ifNoAnswer: DASH,
      },
    ],
  };
  const own: Section = {
    heading: say("Each unit's own figures", "각 유닛의 원래 수치"),
    cells: [
      header,
      ...OWN_FIGURES.map((key) =>
        line(
          asCaption(SOLDIER_FIELDS[key].label[language]),
          SIDES.map((side) => under("figures", figureHeader(key), side)),
        ),
      ),
    ],
  };
  const across = (row: number): Reference => ({ section: "outcome", area: { row, rows: 1, column: 1, columns: 2 } });
  const chartTitle = say("Chance to win", "이길 확률");
  return [
    {
      title: say("Who wins this fight?", "이 싸움은 누가 이길까?"),
      answer: fx`IF(MAX(${win},${lose})<${CLEAR_FAVOURITE},${close},${clear})`,
      figures: [
        { caption: say("Likelier to win", "유리한 쪽"), live: winner },
        { caption: say("Their chance", "그 쪽의 승률"), live: fx`MAX(${win},${lose})`, format },
        isMelee && {
          caption: say("Men that they lose", "그 쪽이 잃는 인원"),
          live: fx`IF(${win}>${lose},${losses},${enemyLosses})`,
          format: "tenths",
        },
      ],
      stacks: [
        [
          outcome,
          settingsSection(form, [SETTINGS.terrain, SETTINGS.frontage]),
          { heading: chartTitle, chart: { kind: "bar", x: across(0), series: [{ y: across(1), name: chartTitle }] } },
        ],
        [own, soldiersSection(form, SOLDIERS_TABLE, LABELS)],
      ],
    },
    ...workingPages(form),
    ...unitPages(form, SOLDIERS_TABLE),
  ];
}
