import { DUEL, EXPLAIN, MATCHUP, MELEE, UPGRADES } from "../../../src/mtw/formulas";
import { unknownFigure } from "../../../src/mtw/formulas/soldier";
import type { FilledForm } from "../../contract/form";
import type { Call, Reference, Section } from "../../contract/section";
import { textOf } from "../../state/inputs";
import { cellAt, roomFor, settingsSection, tableSection, titleSection } from "../../workbook/sections";
import { MEN, SETTINGS, SOLDIERS_TABLE, TITLE, UNITS_TABLE, PURCHASES } from "./fields";
import { sidesOf, unitsOf } from "./sides";
import { shownName } from "./units";

/** More rows than MTW.EXPLAIN has terms that can hold at once. */
const EXPLAIN_ROOM = 35;
/** A header and 44 mixes: below valour 4, one valour is cheaper than a weapon and an armour, and as good. */
const UPGRADES_ROOM = 45;

const DASH = "–";

export function sheet(form: FilledForm): Section[] {
  const { language, say } = form;
  const count = form.typed(SOLDIERS_TABLE).length;
  const hasUnits = form.typed(UNITS_TABLE).length > 0;
  const units = hasUnits ? { section: UNITS_TABLE.key } : null;
  const soldier: Reference = { section: "soldiers", area: { columns: 2 } };
  const enemy: Reference = { section: "soldiers", area: { column: 2, columns: 1 }, withLabels: true };
  const [terrain, frontage, measure] = [cellAt("settings", 0, 1), cellAt("settings", 1, 1), cellAt("settings", 2, 1)];
  const explain = (column: number, args: Reference[]): Call => ({
    formula: EXPLAIN,
    args: [...args, terrain, units],
    column,
    room: EXPLAIN_ROOM,
  });

  return [
    titleSection(TITLE, language),
    soldiersSection(form),
    settingsSection(form, [SETTINGS.terrain, SETTINGS.frontage, SETTINGS.measure]),
    {
      heading: say("The first unit against the second", "첫 번째 부대 대 두 번째 부대"),
      calls: [{ formula: MELEE, args: [soldier, enemy, terrain, frontage, units] }],
    },
    {
      heading: say("The first soldier against the second", "첫 번째 병사 대 두 번째 병사"),
      calls: [{ formula: DUEL, args: [soldier, enemy, terrain, units] }],
    },
    {
      heading: say("Matchups", "상성표"),
      note: say(
        "By the measure above. Florins and value are ratios, and a chance of 0.5 is 50%. A dash lacks a cost or men.",
        "위의 기준을 따릅니다. 플로린과 가성비는 비율이고, 확률 0.5는 50%입니다. –는 비용이나 인원이 없는 경우입니다.",
      ),
      // The measure may be changed, and only a plain number is right for all of them.
      calls: [
        {
          formula: MATCHUP,
          args: [{ section: "soldiers" }, null, measure, terrain, units],
          format: "precise",
          room: roomFor(count),
          ifNoAnswer: DASH,
        },
      ],
      chart: { kind: "column", area: { rows: 1 + count } },
    },
    {
      heading: say("The first soldier's upgrades, against the second", "첫 번째 병사의 업그레이드(상대: 두 번째 병사)"),
      note: say(
        "Each row wins more duels than every cheaper mix. A dash lacks a cost or men.",
        "각 행은 더 싼 어떤 조합보다도 결투를 많이 이깁니다. –는 비용이나 인원이 없는 경우입니다.",
      ),
      refusal: unknownFigure(sidesOf(form)[0], "cost")?.message(language),
      calls: [{ formula: UPGRADES, args: [soldier, enemy, terrain, units], room: UPGRADES_ROOM, ifNoAnswer: DASH }],
      chart: { kind: "line", area: { column: 3, columns: 2 } },
    },
    {
      heading: say(
        "First strikes: the first soldier's, then the second's",
        "첫 공격의 내역: 첫 번째 병사와 두 번째 병사",
      ),
      calls: [explain(0, [soldier, enemy]), explain(4, [enemy, soldier])],
    },
    ...(hasUnits ? [tableSection(UNITS_TABLE, form.typed(UNITS_TABLE), language)] : []),
  ];
}

/** The soldiers, with the labels that a player will want to try, and his own units in the drop-down lists. */
function soldiersSection(form: FilledForm): Section {
  const { language } = form;
  const keys = [MEN, ...PURCHASES].map(({ key }) => key);
  // A table takes a name without any figure for a heading.
  const records = form
    .typed(SOLDIERS_TABLE)
    .map((record) => (textOf(record, "unit") || textOf(record, "attack").trim() ? record : { ...record, attack: "0" }));
  const section = tableSection(SOLDIERS_TABLE, records, language, { keys });
  const choices = unitsOf(form).all.map((unit) => shownName(unit)[language]);
  // The row after the names is that of the units.
  const cells = section.cells?.map((line, row) =>
    line.map((cell) => (row === 1 && cell.choices ? { ...cell, choices } : cell)),
  );
  return { ...section, cells };
}
