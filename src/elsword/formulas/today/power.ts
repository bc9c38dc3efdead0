import { type Column, type Figure, type Formula, noAnswer, recordsOf, report, single } from "../../../cells";
import { ARGUMENTS, STAT_TITLES } from "../../fields";
import { type Character, type Fight, fightOf, POWER_STATS, powerOf, type PowerStat } from "../../rules/today/power";
import { CHARACTER, GAIN, namedColumns } from "../columns";
import { gainOver } from "../figures";
import { charactersReader } from "./characters";

export { fightOf, wasteOf, windowOf } from "../../rules/today/power";

export const OWN_POWER = { en: "the character's power", ko: "캐릭터의 실질 전투력" };
const FIRST_POWER = { en: "the first character's power", ko: "첫 캐릭터의 실질 전투력" };
const NO_WEAPON = noAnswer({
  en: "The worth of attack% depends on the weapon. Give the character a weapon attack.",
  ko: "공격력%의 효율은 무기에 따라 다릅니다. 캐릭터의 무기 공격력을 입력하세요.",
});

export const DAMAGE_KEPT = { en: "Damage kept", ko: "남는 데미지" };

type PowerRow = Fight & { name: string; power: number; gain: Figure };

export const POWER_COLUMN = { key: "power", header: { en: "Power", ko: "실질 전투력" }, format: "whole" } as const;

export const POWER_COLUMNS: Column<PowerRow>[] = [
  CHARACTER,
  POWER_COLUMN,
  GAIN,
  { key: "critical", header: STAT_TITLES.critical, format: "percent" },
  { key: "criticalDamage", header: STAT_TITLES.criticalDamage, format: "percent" },
  { key: "maximize", header: STAT_TITLES.maximize, format: "percent" },
  { key: "kept", header: DAMAGE_KEPT, format: "percent" },
];

export function comparePowers(characters: readonly Character[]): PowerRow[] {
  const first = powerOf(characters[0]!);
  return characters.map((character) => ({
    ...fightOf(character),
    name: character.name,
    power: powerOf(character),
    gain: gainOver(first, powerOf(character), FIRST_POWER),
  }));
}

export const POWER: Formula = (characters) => {
  const table = charactersReader.read(characters);
  return report(table.language, POWER_COLUMNS, comparePowers(recordsOf(table)));
};

function gainFrom(character: Character, stat: PowerStat, amount: number): Figure {
  if (stat === "attack" && character.weaponAttack === 0) return NO_WEAPON;
  const stats = { ...character.stats, [stat]: character.stats[stat] + amount };
  return gainOver(powerOf(character), powerOf({ ...character, stats }), OWN_POWER);
}

/** Greatest first, without the stats that have no figure. */
export function rankedGains(character: Character, amount: number): { stat: PowerStat; gain: number }[] {
  return POWER_STATS.flatMap((stat) => {
    const gain = gainFrom(character, stat, amount);
    return typeof gain === "number" ? { stat, gain } : [];
  }).sort((a, b) => b.gain - a.gain);
}

export const GAINS: Formula = (characters, amount) => {
  const table = charactersReader.read(characters);
  const [records, more] = [recordsOf(table), single(ARGUMENTS.amount, amount)];
  const rows = POWER_STATS.map((stat) => ({
    stat: STAT_TITLES[stat],
    figures: records.map((character) => gainFrom(character, stat, more)),
  }));
  const first = { key: "stat", header: { en: "Stat", ko: "스탯" } } as const;
  return report<(typeof rows)[number]>(table.language, [first, ...namedColumns(records, "gain")], rows);
};
