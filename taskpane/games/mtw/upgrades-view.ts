import { type Column, inEachLanguage, type Language, pickColumns, sayIn } from "../../../src/cells";
import { UPGRADE_COLUMNS, upgradeAdvice, type UpgradeRow } from "../../../src/mtw/formulas/upgrades";
import type { Answer, FilledForm, LineChart, Point } from "../../contract";
import { shown, shownReport } from "../../number-formats";
import { withChanges } from "../../state/inputs";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";
import { groundOf, shownChance, sidesOf } from "./sides";

/** Of the 30 or so mixes, so that the table leaves the Apply button in reach. */
const ROWS_SHOWN = 6;
const UPGRADE_KEYS = ["valour", "weaponUpgrade", "armourUpgrade"] as const;

function mixOf({ valour, weaponUpgrade, armourUpgrade }: UpgradeRow, language: Language): string {
  const say = sayIn(language);
  const parts = [
    valour > 0 && say(`valour ${valour}`, `용맹 ${valour}`),
    weaponUpgrade > 0 && say(`weapon +${weaponUpgrade}`, `무기 +${weaponUpgrade}`),
    armourUpgrade > 0 && say(`armour +${armourUpgrade}`, `방어구 +${armourUpgrade}`),
  ];
  return parts.filter(Boolean).join(", ") || say("the plain unit", "업그레이드 없음");
}

export function upgradesView(form: FilledForm): Answer {
  const { say, language } = form;
  const [soldier, enemy] = sidesOf(form);
  const budget = form.setting(SETTINGS.budget);
  const advice = upgradeAdvice(soldier, enemy, groundOf(form), budget);
  if (!advice) {
    const price = shown(soldier.soldier.cost, "whole");
    return {
      sentence: say(
        `The budget is below the ${price} florins that ${soldier.name} cost without upgrades.`,
        `예산이 업그레이드 없는 ${soldier.name}의 가격 ${price}플로린보다 적습니다.`,
      ),
    };
  }

  const { rows, pick, isEnough, meleeWin } = advice;
  const aim =
    meleeWin === undefined
      ? say("wins most duels", "결투의 절반 넘게 이기는")
      : say("wins 4 melees in 5", "부대 전투를 다섯 번에 네 번 이기는");
  let lead = say(`No mix ${aim}. The strongest`, `${aim} 조합은 없습니다. 가장 강한 조합`);
  if (budget > 0) lead = say("The strongest mix within the budget", "예산 안에서 가장 강한 조합");
  else if (isEnough) lead = say(`The cheapest mix that ${aim}`, `${aim} 가장 싼 조합`);
  const [mix, cost, win] = [mixOf(pick, language), shown(pick.cost, "whole"), shown(pick.win, "chance")];
  const chance = meleeWin === undefined ? "" : shownChance(meleeWin);
  const ofTheUnit =
    chance && say(`The whole unit's chance to win is then ${chance}.`, `이때 부대 전체가 이길 확률은 ${chance}입니다.`);
  const point = ({ cost, win }: UpgradeRow): Point => [cost, win];
  const chart: LineChart = {
    kind: "lines",
    title: say("Wins against florins", "플로린에 따른 승률"),
    x: { title: say("Price, in florins", "가격(플로린)"), format: "whole", isLogarithmic: budget === 0 },
    y: { title: say("Duels won", "결투 승률"), format: "chance", min: 0, max: 1 },
    series: [
      { name: soldier.name, color: 0, points: rows.map(point) },
      { name: mix, color: "good", style: "dots", points: [point(pick)] },
    ],
  };
  const level = (count: number): string[] | undefined => (count > 0 ? [String(count)] : undefined);
  const [valour, weaponUpgrade, armourUpgrade] = UPGRADE_KEYS.map((key) => level(pick[key]));
  const isBought = UPGRADE_KEYS.every((key) => soldier.soldier[key] === pick[key]);
  const action = {
    label: say(`Apply: ${mix}`, `적용: ${mix}`),
    done: inEachLanguage((each) => `${soldier.name}: ${mixOf(pick, each)}.`),
    inputs: withChanges(form.inputs, SOLDIERS_TABLE.key, 0, { valour: valour?.[0], weaponUpgrade, armourUpgrade }),
  };
  return {
    sentence: say(
      `${lead} against ${enemy.name} is ${mix}. At ${cost} florins, that wins ${win} of duels. ${ofTheUnit}`,
      `${lead}(상대: ${enemy.name}): ${mix}, ${cost}플로린, 결투 승률 ${win}. ${ofTheUnit}`,
    ).trim(),
    subject: soldier.name,
    charts: [chart],
    table: tableAround(pick, rows, language),
    actions: isBought ? undefined : [action],
    footnote: say(
      "The advice goes by whole units where it can. Each other row wins more duels than every cheaper mix; Create sheet lists them all. Florins is the florins destroyed for each one lost in a duel. Prices are those of a custom battle.",
      "추천은 가능하면 부대 전투를 기준으로 합니다. 나머지 행은 더 싼 어떤 조합보다도 일대일 결투를 많이 이깁니다. 전체 목록은 시트 만들기로 볼 수 있습니다. 플로린 열은 결투에서 1플로린을 잃을 때 적이 잃는 플로린입니다. 가격은 사용자 지정 전투 기준입니다.",
    ),
  };
}

function tableAround(pick: UpgradeRow, rows: readonly UpgradeRow[], language: Language): string[][] {
  const first = Math.max(0, Math.min(rows.indexOf(pick) - 1, rows.length - ROWS_SHOWN));
  const columns: Column<UpgradeRow>[] = [
    { key: "valour", header: { en: "Upgrades", ko: "업그레이드" }, of: (row) => mixOf(row, language) },
    ...pickColumns(UPGRADE_COLUMNS, ["cost", "win", "florins"]),
  ];
  return shownReport(language, columns, rows.slice(first, first + ROWS_SHOWN));
}
