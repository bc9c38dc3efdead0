import { badInput } from "../../cells";
import { reaches, ROUNDING } from "../../math/rounding";
import { type Build, workingsOf } from "../rules/build";
import { toHundredths } from "./figures";

const NO_WEAPON_ATTACK = badInput({
  en: "weapon attack is needed, because only the weapon rolls and Maximize's worth depends on it. Read it from the weapon's own tooltip in the game.",
  ko: "무기 공격력(weapon attack)이 필요합니다. 무기 몫만 변동하므로 극대화의 효율이 이 값에 달려 있습니다. 무기 툴팁에 나오는 공격력을 입력하세요.",
}).at("weaponAttack");

/** For an answer that weighs Maximize against other stats. Rolling the whole attack would overstate it. */
export function requireWeapon({ name, weaponAttack }: Build): void {
  if (weaponAttack === 0) throw NO_WEAPON_ATTACK.within(name);
}

/** Builds with the same Maximize in effect can be compared without their weapons. */
export function requireWeaponsToCompare(builds: readonly Build[]): void {
  const maximizes = builds.map((build) => workingsOf(build).stats.maximize);
  if (maximizes.some((maximize) => Math.abs(maximize - maximizes[0]!) > ROUNDING)) builds.forEach(requireWeapon);
}

/** `name` is the weapon attack's, which differs between a table and a signature. */
export function checkWeaponAttack(weaponAttack: number, baseAttack: number, name: string): void {
  if (reaches(baseAttack, weaponAttack)) return;
  const [weapon, base] = [weaponAttack, toHundredths(baseAttack)];
  throw badInput({
    en: `${name} is ${weapon}, more than the base attack of ${base} that it is part of. Lower it, or check the attack.`,
    ko: `무기 공격력(${name}) ${weapon}이(가) 기본 공격력 ${base}보다 큽니다. 무기 공격력은 기본 공격력의 일부이니 두 값을 확인하세요.`,
  }).at("weaponAttack");
}
