import { widthInLetters } from "../../../../src/cells";
import { ARMY } from "../../../../src/mtw/formulas";
import { ARMY_COLUMNS, MOST_ENEMIES } from "../../../../src/mtw/formulas/army";
import { HEADERS } from "../../../../src/mtw/formulas/headers";
import type { FilledForm, FormRecord, Page, Section } from "../../../contract";
import { shortNames } from "../../../forms/names";
import { textOf } from "../../../state/inputs";
import { cellAt, formatted, fx, inputOf, pageOf, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { ENEMIES_TABLE, FACTION_TABLE, SETTINGS, UNITS_TABLE } from "../fields";
import { hasSwaps, SWAP_KEYS } from "../units";
import { DASH, ifAny, soldiersSection, tablePage, unitPages } from "./tables";

/** More would push the chart or the budget off the first screen, so then the enemies get a sheet of their own. */
const MOST_BESIDE = { enemies: 6, letters: 18 };

export function armySheet(form: FilledForm): (Page | false)[] {
  const { say, language } = form;
  const [budget, terrain] = [inputOf(SETTINGS.armyBudget), inputOf(SETTINGS.terrain)];
  const args = [{ section: ENEMIES_TABLE.key }, budget, ifAny(form, FACTION_TABLE), terrain, ifAny(form, UNITS_TABLE)];
  const chances = under("army", HEADERS.win);
  const fights = fx`COUNT(${chances})`;
  const cost = fx`IF(${fights}=0,NA(),SUM(${under("army", HEADERS.cost)}))`;
  const wins = fx`IF(${fights}=0,NA(),SUM(${chances}))`;
  const [spent, won] = [formatted(cost, "whole"), formatted(wins, "tenths")];
  const verdict =
    language === "en"
      ? sentence`For ${spent} florins, this army can expect to win ${won} of its ${fights} ${fx`IF(${fights}=1,"melee","melees")`}. Missiles and manoeuvre are not counted.`
      : sentence`${spent}플로린으로 부대 전투 ${fights}번 가운데 평균 ${won}번을 이깁니다. 사격과 기동은 따지지 않았습니다.`;
  const none = say(
    "No army can face them all. Raise the budget, offer more kinds of unit, or correct the enemy's army.",
    "모든 적을 상대할 군대를 만들 수 없습니다. 예산이나 유닛 종류를 늘리거나, 적의 군대 표를 고치세요.",
  );
  const enemies = form.typed(ENEMIES_TABLE);
  const letters = Math.max(...shortNames(ENEMIES_TABLE, enemies, language).map(widthInLetters));
  const isBeside = enemies.length <= MOST_BESIDE.enemies && letters <= MOST_BESIDE.letters && !hasSwaps(enemies);
  const settings = settingsSection(form, [SETTINGS.armyBudget, SETTINGS.terrain]);
  const purchases: Section = {
    id: "army",
    heading: say("What to buy", "살 유닛"),
    calls: [{ formula: ARMY, args, room: 1 + MOST_ENEMIES, ifNoAnswer: DASH, shape: ARMY_COLUMNS }],
  };
  const chart: Section = {
    heading: say("Chance to win against each", "적마다 이길 확률"),
    chart: { kind: "bar", x: under("army", HEADERS.enemy), series: [{ y: chances }] },
  };
  const withSwaps = { ...enemiesSection(form, SWAP_KEYS), heading: undefined };
  return [
    {
      title: say("What should I buy against this army?", "이 군대를 상대로 무엇을 살까?"),
      answer: fx`IF(${cellAt("army", 0, 0)}=${DASH},${none},${verdict})`,
      figures: [
        { caption: say("Melees won", "이기는 전투"), live: sentence`${won} / ${fights}` },
        { caption: say("Florins spent", "쓰는 플로린"), live: cost, format: "whole" },
        { caption: say("Florins left", "남는 플로린"), live: fx`${budget}-ROUND(${cost},0)`, format: "whole" },
      ],
      stacks: [
        isBeside ? [purchases, chart] : [settings, purchases],
        isBeside ? [settings, enemiesSection(form)] : [chart],
      ],
    },
    !isBeside && pageOf(say("Enemy", "적"), ENEMIES_TABLE.title[language], withSwaps),
    tablePage(form, FACTION_TABLE, say("Faction", "내 세력")),
    ...unitPages(form, ENEMIES_TABLE),
  ];
}

/** Where the enemies are plain units, it leaves out the columns that would only push the others off the screen. */
function enemiesSection(form: FilledForm, keys: readonly string[] = []): Section {
  const section = soldiersSection(form, ENEMIES_TABLE, ["valour", ...keys]);
  const idle = ["name", "attack", "defense"];
  const isPlain = (enemy: FormRecord): boolean => !!textOf(enemy, "unit") && !idle.some((key) => textOf(enemy, key));
  const headers = section.cells![0]!;
  const cells = section.cells!.map((row) => row.filter((_, column) => !idle.includes(headers[column]!.key ?? "")));
  return form.typed(ENEMIES_TABLE).every(isPlain) ? { ...section, cells } : section;
}
