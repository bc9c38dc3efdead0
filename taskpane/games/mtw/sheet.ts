import { DUEL, EXPLAIN, MATCHUP } from "../../../src/mtw/formulas";
import type { FilledForm } from "../../forms/filled-form";
import {
  type Call,
  cellAt,
  type Reference,
  type Section,
  settingsSection,
  tableSection,
  titleSection,
} from "../../workbook/sections";
import { SETTINGS, SOLDIERS_TABLE, TITLE } from "./fields";

/** More rows than MTW.EXPLAIN has terms that can hold at once. */
const EXPLAIN_ROOM = 30;

/** A blank cell that is repeated shows as 0 otherwise. */
const HIDES_ZERO = "General;-General;;@";

export function sheet(form: FilledForm): Section[] {
  const { language, say } = form;
  const soldiers = tableSection(SOLDIERS_TABLE, form.typed(SOLDIERS_TABLE), language);
  const soldier: Reference = { section: "soldiers", area: { columns: 2 } };
  const enemy: Reference = { section: "enemy" };
  const [terrain, measure] = [cellAt("settings", 0, 1), cellAt("settings", 1, 1)];
  const explain = (column: number, args: Reference[]): Call => ({
    formula: EXPLAIN,
    args: [...args, terrain],
    column,
    room: EXPLAIN_ROOM,
  });

  return [
    titleSection(TITLE, language),
    soldiers,
    settingsSection(form, [SETTINGS.terrain, SETTINGS.measure]),
    {
      heading: say("The first soldier against the second", "첫 번째 병사 대 두 번째 병사"),
      calls: [{ formula: DUEL, args: [soldier, enemy, terrain] }],
    },
    {
      heading: say("Matchups", "상성표"),
      calls: [{ formula: MATCHUP, args: [{ section: "soldiers" }, null, measure, terrain] }],
      chart: { kind: "column" },
    },
    {
      heading: say(
        "First strikes: the first soldier's, then the second's",
        "첫 공격의 내역: 첫 번째 병사와 두 번째 병사",
      ),
      calls: [explain(0, [soldier, enemy]), explain(4, [enemy, soldier])],
    },
    {
      id: "enemy",
      heading: say("The second soldier, beside his labels", "두 번째 병사와 항목 이름"),
      note: say(
        "A live copy for the formulas above. Edit him in the table at the top.",
        "위 수식이 쓰는 사본입니다. 값은 맨 위의 표에서 고치세요.",
      ),
      cells: (soldiers.cells ?? []).map((line, row) =>
        [0, 2].map((column) => ({
          value: line[column]?.value,
          repeats: cellAt("soldiers", row, column),
          format: HIDES_ZERO,
          style: row === 0 ? "header" : "label",
        })),
      ),
    },
  ];
}
