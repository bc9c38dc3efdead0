import { badInput, type Entry, showNumber, showPercent, TableReader } from "../../../cells";
import { type CHARACTER_FIELDS, CHARACTERS } from "../../fields";
import {
  type Character,
  criticalMultiplier,
  type HiddenBuffs,
  POWER_STATS,
  type PowerStat,
  rawOf,
  type Stats,
  STONE_STATS,
  usualStrengthShare,
} from "../../rules/today/power";
import { compounded, sum } from "../figures";

export { type Character, usualStrengthShare };

export const charactersReader = new TableReader(CHARACTERS, (entry) => checked(characterOf(entry)));

function characterOf({ name, values, given, labelled }: Entry<typeof CHARACTER_FIELDS>): Character {
  const statOf = (stat: PowerStat): number => {
    if (stat === "attack") return 0;
    if (stat === "critical" || stat === "maximize") return rawOf(stat, values[stat]);
    return stat === "criticalDamage" ? values[stat] : sum(values[stat]);
  };
  const stats = Object.fromEntries(POWER_STATS.map((stat) => [stat, statOf(stat)])) as Stats;
  const held = STONE_STATS.filter((stat) => given.has(`${stat}Stones`));
  const usualShare = usualStrengthShare(stats.strengthSkillDamage, stats.braverySkillDamage);
  return {
    name,
    attack: values.attack,
    maxAttack: values.maxAttack,
    weaponAttack: values.weaponAttack,
    stats,
    buffs: {
      critical: buffsOf(values.criticalRawBuff, values.criticalScale, values.criticalBuff),
      maximize: buffsOf(values.maximizeRawBuff, values.maximizeScale, values.maximizeBuff),
      criticalDamage: buffsOf(values.criticalDamageBuff, values.criticalDamageScale, values.criticalFinal),
    },
    criticalResistance: values.criticalResistance,
    encouragement: values.encouragement,
    debuff: values.debuff,
    strengthShare: labelled.has("strengthShare") ? values.strengthShare : usualShare,
    stones: new Map(held.map((stat) => [stat, values[`${stat}Stones`]])),
  };
}

function buffsOf(raw: number[], scale: number[], final: number[]): HiddenBuffs {
  return { raw: sum(raw), scale: compounded(scale), final: sum(final) };
}

function checked(character: Character): Character {
  if (character.maxAttack <= character.attack) {
    const [most, attack] = [showNumber(character.maxAttack), showNumber(character.attack)];
    throw badInput({
      en: `max attack is ${most}, but must be more than the attack of ${attack}. Give the top of the attack's range.`,
      ko: `최대 공격력 ${most}은(는) 공격력 ${attack}보다 커야 합니다. 공격력 범위의 최댓값을 입력하세요.`,
    }).at("maxAttack");
  }
  const { raw, final } = character.buffs.criticalDamage;
  const multiplier = criticalMultiplier(character);
  if (multiplier > 0 && final > -1) return character;
  throw badInput({
    en: `The buffs bring critical damage down to ${showPercent(Math.min(0, multiplier))}, which leaves no hit. Check the negative ones.`,
    ko: `버프를 적용하면 크리티컬 데미지가 ${showPercent(Math.min(0, multiplier))}여서 데미지가 남지 않습니다. 음수인 버프를 확인하세요.`,
  }).at(final <= -1 ? "criticalFinal" : raw < 0 ? "criticalDamageBuff" : "criticalDamageScale");
}
